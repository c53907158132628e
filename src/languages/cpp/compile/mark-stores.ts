// Rewrites a linked module so that every write to a watched block of memory is reported. That is how
// the recorder sees what `sort`, `scanf` or `memset` did, without knowing any of them.

import { BLOCK_SHIFT, STACK_BYTES } from "../layout.ts";
import {
  ADD,
  AND,
  CALL,
  CONST,
  END,
  GET,
  IF,
  immediatesOf,
  LinkedModule,
  LOAD_BYTE,
  Reader,
  Section,
  SHIFT_RIGHT,
  signed,
  TEE,
  unsigned,
} from "./wasm.ts";

const [I32, I64, F32, F64] = [0x7f, 0x7e, 0x7d, 0x7c];
const [BULK, LAST_CONVERSION, COPY, FILL] = [0xfc, 7, 10, 11];
const FIRST_STORE = 0x36;
/** What each store takes, in the order of their opcodes. */
const STORES = [I32, I64, F32, F64, I32, I32, I64, I64, I64];

function rewrite(body: Uint8Array, firstHelper: number): Uint8Array {
  const code = new Reader(body);
  code.skipNumbers(2 * code.number());
  // The shortest instruction that is replaced has 3 bytes, and none grows by more than 6.
  const output = new Uint8Array(3 * body.length);
  let [length, copied] = [0, 0];
  const replace = (start: number, instructions: readonly number[]) => {
    while (copied < start) output[length++] = body[copied++] as number;
    for (const byte of instructions) output[length++] = byte;
    copied = code.at;
  };
  while (!code.isDone) {
    const start = code.at;
    const opcode = code.byte();
    const store = opcode - FIRST_STORE;
    const bulk = opcode === BULK ? code.number() : -1;
    if (store >= 0 && store < STORES.length) {
      code.number();
      replace(start, [CONST].concat(signed(code.number() | 0), CALL, unsigned(firstHelper + store)));
    } else if (bulk === COPY || bulk === FILL) {
      code.skipNumbers(bulk === COPY ? 2 : 1);
      replace(start, [CALL].concat(unsigned(firstHelper + STORES.length + bulk - COPY)));
    } else if (bulk > LAST_CONVERSION) throw new Error(`unknown instruction ${opcode} ${bulk}`);
    else if (bulk < 0) code.skipNumbers(immediatesOf(opcode, code));
  }
  replace(body.length, []);
  return output.subarray(0, length);
}

/** Each takes the operands of the instruction that it replaces, and a store also its offset. */
function helpers(touched: number): { parameters: number[]; body: number[] }[] {
  const report = [CALL, ...unsigned(touched), END];
  const stores = STORES.map((type, index) => ({
    parameters: [I32, type, I32],
    body: [
      ...[0, GET, 0, GET, 2, ADD, TEE, 0, GET, 1, FIRST_STORE + index, 0, 0],
      ...[GET, 0, CONST, BLOCK_SHIFT, SHIFT_RIGHT, LOAD_BYTE, 0, ...unsigned(STACK_BYTES), CONST, 1, AND],
      ...[IF, 0x40, GET, 0, CONST, 1, ...report, END],
    ],
  }));
  const bulk = [
    [COPY, 0, 0],
    [FILL, 0],
  ].map((instruction) => ({
    parameters: [I32, I32, I32],
    body: [0, GET, 0, GET, 1, GET, 2, BULK, ...instruction, GET, 0, GET, 2, ...report],
  }));
  return [...stores, ...bulk];
}

/** The module must import `gaam_touched(address, bytes)`. */
export function markStores(wasm: Uint8Array, unwatched: ReadonlySet<string>): Uint8Array<ArrayBuffer> {
  const module = new LinkedModule(wasm);
  const added = helpers(module.imports.indexOf("gaam_touched"));
  const firstType = module.append(
    Section.Type,
    added.map(({ parameters }) => [0x60, parameters.length, ...parameters, 0]),
  );
  const firstHelper =
    module.imports.length +
    module.append(
      Section.Function,
      added.map((_, index) => unsigned(firstType + index)),
    );
  const names = module.takeNames().slice(module.imports.length);
  const bodies = module
    .items(Section.Code, (code) => code.counted())
    .map((body, index) => (unwatched.has(names[index] ?? "") ? body : rewrite(body, firstHelper)));
  return module.withBodies([...bodies, ...added.map(({ body }) => body)]);
}

// Rewrites a linked module so that every write to a watched block of memory is reported. That is how
// the recorder sees what `sort`, `scanf` or `memset` did, without knowing any of them.
import { concat } from "../../../trace/bytes.ts";
import { BLOCK_SHIFT, STACK_BYTES } from "../layout.ts";

const Section = { Type: 1, Import: 2, Function: 3, Code: 10 };
const [I32, I64, F32, F64] = [0x7f, 0x7e, 0x7d, 0x7c];
const [CALL, GET, TEE, CONST, ADD, AND, SHIFT_RIGHT, LOAD_BYTE, IF, END] = [
  0x10, 0x20, 0x22, 0x41, 0x6a, 0x71, 0x76, 0x2d, 0x04, 0x0b,
];
const [BULK, LAST_CONVERSION, COPY, FILL] = [0xfc, 7, 10, 11];
const FIRST_STORE = 0x36;
/** What each store takes, in the order of their opcodes. */
const STORES = [I32, I64, F32, F64, I32, I32, I64, I64, I64];

function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...unsigned(value >>> 7)];
}

function signed(value: number): number[] {
  return value >= -0x40 && value < 0x40 ? [value & 0x7f] : [0x80 | (value & 0x7f), ...signed(value >> 7)];
}

class Reader {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++] as number;
  }

  number(): number {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte >= 0x80; scale *= 0x80) {
      byte = this.byte();
      value += (byte & 0x7f) * scale;
    }
    return value;
  }

  /** Bytes that come after their count. */
  counted(): Uint8Array {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  skipNumbers(count: number): void {
    for (let done = 0; done < count; done++) this.number();
  }
}

/** How many variable-length numbers follow an opcode, for the features that the compiler is set to use. */
function immediatesOf(opcode: number, code: Reader): number {
  if ((opcode >= GET && opcode <= 0x26) || (opcode >= 0x3f && opcode <= 0x42)) return 1;
  if (opcode >= 0x45 && opcode <= 0xc4) return 0;
  if (opcode === 0x0e) return code.number() + 1;
  if (opcode === 0x1c) return code.number();
  if (opcode === 0x11 || (opcode >= 0x28 && opcode <= 0x35)) return 2;
  if ([0x02, 0x03, 0x04, 0x0c, 0x0d, CALL, 0xd0, 0xd2].includes(opcode)) return 1;
  if (opcode === 0x43 || opcode === 0x44) code.at += opcode === 0x43 ? 4 : 8;
  else if (opcode > 0xd2 || (opcode >= 0x06 && opcode <= 0x0a))
    throw new Error(`unknown instruction ${opcode}`);
  return 0;
}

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

const counted = (bytes: ArrayLike<number>) => [unsigned(bytes.length), bytes];

/** The module must import only functions, and `gaam_touched(address, bytes)` among them. */
export function markStores(wasm: Uint8Array): Uint8Array<ArrayBuffer> {
  const file = new Reader(wasm);
  file.at = 8;
  const sections = new Map<number, Uint8Array>();
  while (!file.isDone) sections.set(file.byte(), file.counted());
  const open = (id: number) => {
    const reader = new Reader(sections.get(id) as Uint8Array);
    return [reader.number(), reader] as const;
  };
  const append = (id: number, items: readonly number[][]) => {
    const [count, reader] = open(id);
    sections.set(id, concat([unsigned(count + items.length), reader.bytes.subarray(reader.at), ...items]));
    return count;
  };

  const [importCount, imports] = open(Section.Import);
  const names = Array.from({ length: importCount }, () => {
    imports.counted();
    const name = new TextDecoder().decode(imports.counted());
    imports.skipNumbers(2);
    return name;
  });
  const added = helpers(names.indexOf("gaam_touched"));
  const firstType = append(
    Section.Type,
    added.map(({ parameters }) => [0x60, parameters.length, ...parameters, 0]),
  );
  const firstHelper =
    importCount +
    append(
      Section.Function,
      added.map((_, index) => unsigned(firstType + index)),
    );
  const [bodyCount, code] = open(Section.Code);
  const bodies = Array.from({ length: bodyCount }, () => rewrite(code.counted(), firstHelper));
  const all = [...bodies, ...added.map(({ body }) => body)];
  sections.set(Section.Code, concat([unsigned(all.length), ...all.flatMap(counted)]));
  return concat([wasm.subarray(0, 8), ...[...sections].flatMap(([id, bytes]) => [[id], ...counted(bytes)])]);
}

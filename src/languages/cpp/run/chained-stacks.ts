// A browser's stack ends after some thousands of calls. With JavaScript Promise Integration each call from
// JavaScript gets a stack of its own, so a recursion that has grown deep goes on through one of those.
import {
  ADD,
  CALL,
  CONST,
  END,
  GET,
  IF,
  immediatesOf,
  LinkedModule,
  Reader,
  Section,
  signed,
  unsigned,
} from "../compile/wasm.ts";

const [CALL_INDIRECT, ELSE, GLOBAL_GET, GLOBAL_SET, GREATER, SUBTRACT, I32] = [
  0x11, 0x05, 0x23, 0x24, 0x4a, 0x6b, 0x7f,
];
const ZEROS: Record<number, number[]> = {
  127: [0x41, 0],
  126: [0x42, 0],
  125: [0x43, 0, 0, 0, 0],
  124: [0x44, ...Array(8).fill(0)],
};
/** A quarter of such a stack. The rest is for what the estimate of a frame misses, and for the recorder. */
const BYTES_PER_STACK = 250_000;

interface Jspi {
  Suspending: new (body: (operand: number) => unknown) => (operand: number) => void;
  promising(body: unknown): () => Promise<void>;
}

export const jspi = "Suspending" in WebAssembly ? (WebAssembly as unknown as Jspi) : undefined;

/** How many locals a function has, and what it calls: functions by their index, and types as `~index`. */
function survey(body: Uint8Array): { locals: number; callees: Set<number> } {
  const code = new Reader(body);
  const callees = new Set<number>();
  let locals = 0;
  for (let groups = code.number(); groups > 0; groups--, code.at++) locals += code.number();
  while (!code.isDone) {
    const opcode = code.byte();
    if (opcode === CALL) callees.add(code.number());
    else if (opcode === CALL_INDIRECT) {
      callees.add(~code.number());
      code.number();
    } else if (opcode === 0xfc) code.skipNumbers({ 10: 2, 11: 1 }[code.number()] ?? 0);
    else code.skipNumbers(opcode >= 0x36 && opcode <= 0x3e ? 2 : immediatesOf(opcode, code));
  }
  return { locals, callees };
}

function leadsToItself(start: number, next: (node: number) => Iterable<number>): boolean {
  const reached = new Set(next(start));
  for (const node of reached) for (const other of next(node)) reached.add(other);
  return reached.has(start);
}

/** Each function that can recur gets a guard, and an export `deeperN` by which `gaam_deeper(N)` calls it. */
export function withChainedStacks(wasm: Uint8Array): Uint8Array<ArrayBuffer> {
  const module = new LinkedModule(wasm);
  const first = module.imports.length;
  const signatures = module.items(Section.Type, (type) =>
    type.byte() ? [type.counted(), type.counted()] : [],
  );
  const types = module.items(Section.Function, (reader) => reader.number());
  const bodies: ArrayLike<number>[] = module.items(Section.Code, (code) => code.counted());
  const surveys = bodies.map((body) => survey(body as Uint8Array));
  const [pointedAt = []] = module.items(Section.Element, (segment) => {
    segment.skipNumbers(4);
    return Array.from({ length: segment.number() }, () => segment.number());
  });
  const next = (node: number) =>
    node < 0
      ? pointedAt.filter((each) => types[each - first] === ~node)
      : (surveys[node - first]?.callees ?? []);
  const addGlobal = (type: number) =>
    unsigned(module.append(Section.Global, [[type, 1, ...(ZEROS[type] ?? []), END]]));
  const used = addGlobal(I32);
  const plain = module.append(Section.Type, [[0x60, 0, 0]]);
  for (const [at, { locals }] of surveys.entries()) {
    if (!leadsToItself(first + at, next)) continue;
    const [parameters = [], results = []] = (signatures[types[at] as number] ?? []).map((list) => [...list]);
    const [given, returned] = [parameters.map(addGlobal), results.map(addGlobal)];
    const inner = first + module.append(Section.Function, [unsigned(types[at] as number), unsigned(plain)]);
    const name = new TextEncoder().encode(`deeper${at}`);
    module.append(Section.Export, [[name.length, ...name, 0, ...unsigned(inner + 1)]]);
    const each = (opcode: number, globals: number[][]) => globals.flatMap((global) => [opcode, ...global]);
    const operands = parameters.map((_, index) => [GET, ...unsigned(index)]);
    const count = (opcode: number) => [
      GLOBAL_GET,
      ...used,
      CONST,
      ...signed(128 + 8 * (locals + 2 * given.length)),
      opcode,
      GLOBAL_SET,
      ...used,
    ];
    const saved = unsigned(parameters.length);
    const guard = [
      ...[
        1,
        1,
        I32,
        ...count(ADD),
        GLOBAL_GET,
        ...used,
        CONST,
        ...signed(BYTES_PER_STACK),
        GREATER,
        IF,
        results[0] ?? 0x40,
      ],
      ...[GLOBAL_GET, ...used, GET + 1, ...saved, CONST, 0, GLOBAL_SET, ...used],
      ...operands.flatMap((operand, index) => [...operand, GLOBAL_SET, ...(given[index] ?? [])]),
      ...[CONST, ...signed(at), CALL, ...unsigned(module.imports.indexOf("gaam_deeper"))],
      ...[GET, ...saved, GLOBAL_SET, ...used, ...each(GLOBAL_GET, returned)],
      ...[ELSE, ...operands.flat(), CALL, ...unsigned(inner), END, ...count(SUBTRACT), END],
    ];
    bodies.push(bodies[at] as Uint8Array, [
      0,
      ...each(GLOBAL_GET, given),
      CALL,
      ...unsigned(inner),
      ...each(GLOBAL_SET, returned),
      END,
    ]);
    bodies[at] = guard;
  }
  return module.withBodies(bodies);
}

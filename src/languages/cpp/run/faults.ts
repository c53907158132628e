import { type Fault, failure, type Operands, type Outcome } from "../../../trace/format.ts";
import { type HANDLERS, LISTING_FILE } from "../hooks.ts";
import type { Memory } from "./memory.ts";
import { integerAt } from "./scalars.ts";

/** Thrown through the program to end it. A limit is named by its cause. */
export class Stop {
  constructor(readonly reason: Outcome | "memory" | "steps" | "output") {}
}

/** With no line, it belongs to the listing's last step. */
export const fault = (cause: Fault["cause"], operands: Operands = {}, line: number | null = null): Stop =>
  new Stop(failure(cause, line, operands));

export function indexFault(
  name: string | undefined,
  index: number | bigint,
  length: number,
  line: number | null = null,
): Stop {
  return fault(
    name ? "namedIndex" : "index",
    { index: `${index}`, length: `${length}`, name: name ?? "" },
    line,
  );
}

/** What the sanitizer knows of one check: its file, line and column, then the types of its operands. */
export class FaultSite {
  constructor(
    private readonly memory: Memory,
    private readonly address: number,
  ) {}

  /** Null inside a header. */
  get line(): number | null {
    const { memory, address } = this;
    return memory.text(memory.word(address)) === LISTING_FILE ? memory.word(address + 4) : null;
  }

  /** Without the names that it is an alias by. */
  typeName(index = 0): string {
    return /'([^']*)'\)?$/.exec(this.memory.text(this.type(index) + 4))?.[1] ?? "";
  }

  /** The length of an array, if its type states one. */
  lengthOr(otherwise: number): number {
    return Number(/^[^[]*\[(\d+)\]/.exec(this.typeName())?.[1] ?? otherwise);
  }

  bits(index = 0): number {
    return 2 ** (this.memory.data.getUint16(this.type(index) + 2, true) >> 1);
  }

  isSigned(index = 0): boolean {
    return this.memory.data.getUint16(this.type(index) + 2, true) % 2 === 1;
  }

  /** An operand of up to 32 bits is passed as itself, and a wider one by its address. */
  value(handle: number, index = 0): bigint {
    const [bits, isSigned] = [this.bits(index), this.isSigned(index)];
    if (bits > 32) return BigInt(integerAt(this.memory, handle, bits / 8, isSigned));
    return (isSigned ? BigInt.asIntN : BigInt.asUintN)(bits, BigInt(handle));
  }

  private type(index: number): number {
    return this.memory.word(this.address + 12 + 4 * index);
  }
}

const EXACTLY = {
  "+": (a: bigint, b: bigint) => a + b,
  "-": (a: bigint, b: bigint) => a - b,
  "*": (a: bigint, b: bigint) => a * b,
  "/": (a: bigint, b: bigint) => a / b,
};
type Operator = keyof typeof EXACTLY;

const spelled = (left: bigint, operator: string, right: bigint) =>
  `${left} ${operator} ${right < 0 ? `(${right})` : right}`;

function overflow(site: FaultSite, expression: string, exact: bigint): Stop {
  const [type, largest] = [site.typeName(), 2n ** BigInt(site.bits() - 1) - 1n];
  const operands = { expression, exact: `${exact}`, type, bound: `${exact < 0 ? -largest - 1n : largest}` };
  return fault(type === "long" ? "narrow" : "overflow", operands, site.line);
}

type Handlers = Record<(typeof HANDLERS)[number], (site: number, left: number, right: number) => void>;

/** `survive` throws a fault, unless the run is to go on past it. */
export function sanitizerHandlers(
  memoryOf: () => Memory,
  survive: (fault: Stop) => void,
  truncated: (line: number, operands: Operands) => void,
): Handlers {
  const siteAt = (address: number) => new FaultSite(memoryOf(), address);
  // Hashes wrap on purpose, millions of times, so each such place is looked at once.
  const harmless = new Set<number>();
  const arithmetic = (operator: Operator) => (address: number, first: number, second: number) => {
    if (harmless.has(address)) return;
    const site = siteAt(address);
    const [left, right] = [site.value(first), site.value(second)];
    if (right === 0n && operator === "/") throw fault("division", { left: `${left}` }, site.line);
    const [expression, exact] = [spelled(left, operator, right), EXACTLY[operator](left, right)];
    // A division that overflows traps on a judge too.
    if (operator === "/") throw overflow(site, expression, exact);
    if (site.isSigned()) return survive(overflow(site, expression, exact));
    if (site.typeName() !== "unsigned long" || site.line === null) return void harmless.add(address);
    // A negative `int` that is added to a size wraps back to the same sum anywhere.
    const sum =
      operator === "*" ? exact : EXACTLY[operator](BigInt.asIntN(32, left), BigInt.asIntN(32, right));
    if (sum !== BigInt.asUintN(32, sum)) throw fault("narrow", { expression }, site.line);
  };
  return {
    add_overflow: arithmetic("+"),
    sub_overflow: arithmetic("-"),
    mul_overflow: arithmetic("*"),
    divrem_overflow: arithmetic("/"),
    negate_overflow(address, operand) {
      const site = siteAt(address);
      if (site.isSigned()) survive(overflow(site, `-(${site.value(operand)})`, -site.value(operand)));
    },
    shift_out_of_bounds(address, _, count) {
      const site = siteAt(address);
      const operands = { count: `${site.value(count, 1)}`, type: site.typeName(), bits: `${site.bits()}` };
      survive(fault("shift", operands, site.line));
    },
    implicit_conversion(address, from, to) {
      if (harmless.has(address)) return;
      const site = siteAt(address);
      const [value, stored] = [site.value(from), site.value(to, 1)];
      // Characters, hashes and a size less one are cut on purpose.
      if (site.line !== null && site.bits(1) >= 32 && site.isSigned() && site.isSigned(1))
        truncated(site.line, { value: `${value}`, stored: `${stored}`, type: site.typeName(1) });
      harmless.add(address);
    },
    type_mismatch_v1_abort(address) {
      const site = siteAt(address);
      throw fault("nullPointer", { type: site.typeName() }, site.line);
    },
    missing_return() {
      throw fault("noReturn");
    },
  };
}

/** `mangled` is such as `St12out_of_range`. */
export function thrown(mangled: string, catches: boolean): Stop {
  const name =
    { i: "int", PKc: "const char*" }[mangled] ??
    /\d+(\D\w*?)(?:I.*)?E?$/.exec(mangled.replace("St3__2", ""))?.[1] ??
    mangled;
  return fault(catches ? "caught" : "uncaught", { name });
}

/** Where the library would have thrown an exception. */
export function libraryAbort(format: string, detail: string, catches: boolean): Stop {
  if (/bad_alloc|length_error|bad_array_new_length/.test(format)) return new Stop("memory");
  const name = format.replace(/ was thrown.*/s, "");
  if (catches && name !== format) return fault("caught", { name });
  const message = name.includes("%s")
    ? name.replace("%s", () => detail)
    : detail
      ? `${name}: ${detail}`
      : name;
  return fault(name === "out_of_range" ? "range" : "library", { message });
}

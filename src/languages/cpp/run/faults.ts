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

  /** An operand of up to 32 bits is passed as itself, and a wider one by its address. */
  value(handle: number, index = 0): bigint {
    const [bits, isSigned] = [
      this.bits(index),
      this.memory.data.getUint16(this.type(index) + 2, true) % 2 === 1,
    ];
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
  return fault(type === "long" ? "longOverflow" : "overflow", operands, site.line);
}

type Handlers = Record<(typeof HANDLERS)[number], (site: number, left: number, right: number) => void>;

/** `wrapped` hears of sizes that wrap round, which they would do at another number on a judge. */
export function sanitizerHandlers(
  memoryOf: () => Memory,
  wrapped: (line: number, operands: Operands) => void,
): Handlers {
  const siteAt = (address: number) => new FaultSite(memoryOf(), address);
  const signed = (operator: Operator) => (address: number, first: number, second: number) => {
    const site = siteAt(address);
    const [left, right] = [site.value(first), site.value(second)];
    if (right === 0n && operator === "/") throw fault("division", { left: `${left}` }, site.line);
    throw overflow(site, spelled(left, operator, right), EXACTLY[operator](left, right));
  };
  // Hashes wrap on purpose, millions of times, so each place is looked at once.
  const seen = new Set<number>();
  const unsigned = (operator: Operator) => (address: number, first: number, second: number) => {
    if (seen.has(address)) return;
    seen.add(address);
    const site = siteAt(address);
    if (site.typeName() !== "unsigned long" || site.line === null) return;
    const [left, right] = [site.value(first), site.value(second)];
    // A negative `int` that is added to a size wraps back to the same sum anywhere.
    const exact =
      operator === "*" ? left * right : EXACTLY[operator](BigInt.asIntN(32, left), BigInt.asIntN(32, right));
    const [here, there] = [BigInt.asUintN(32, exact), BigInt.asUintN(64, exact)];
    if (here === there) seen.delete(address);
    else
      wrapped(site.line, { expression: spelled(left, operator, right), here: `${here}`, there: `${there}` });
  };
  return {
    add_overflow_abort: signed("+"),
    sub_overflow_abort: signed("-"),
    mul_overflow_abort: signed("*"),
    divrem_overflow_abort: signed("/"),
    add_overflow: unsigned("+"),
    sub_overflow: unsigned("-"),
    mul_overflow: unsigned("*"),
    negate_overflow_abort(address, operand) {
      const site = siteAt(address);
      throw overflow(site, `-(${site.value(operand)})`, -site.value(operand));
    },
    shift_out_of_bounds_abort(address, _, count) {
      const site = siteAt(address);
      throw fault(
        "shift",
        { count: `${site.value(count, 1)}`, type: site.typeName(), bits: `${site.bits()}` },
        site.line,
      );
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

/** Where the library would have thrown an exception. */
export function libraryAbort(format: string, detail: string): Stop {
  if (/bad_alloc|length_error|bad_array_new_length/.test(format)) return new Stop("memory");
  const name = format.replace(/ was thrown.*/s, "");
  const message = name.includes("%s")
    ? name.replace("%s", () => detail)
    : detail
      ? `${name}: ${detail}`
      : name;
  return fault(name === "out_of_range" ? "range" : "library", { message });
}

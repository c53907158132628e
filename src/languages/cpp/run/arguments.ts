import type { Value } from "../call.ts";
import { Stop } from "./faults.ts";

const refuse = (value: Value | undefined, wanted: string) =>
  new Stop({
    status: "error",
    kind: "BadCall",
    message: `${JSON.stringify(value)} is not ${wanted}`,
    line: null,
  });

/** Hands a call's arguments to `support/call.h`, which asks for them in order as their types require. */
export class Arguments {
  /** The next is the last. */
  private readonly waiting: Value[];

  constructor(values: readonly Value[]) {
    this.waiting = [values];
  }

  integer(digits: number, isSigned: number): bigint {
    const value = this.waiting.pop();
    const number =
      typeof value === "string" && value.length === 1
        ? value.charCodeAt(0)
        : typeof value === "object" || typeof value === "string"
          ? Number.NaN
          : Number(value);
    const [least, most] = [isSigned ? -(2n ** BigInt(digits)) : 0n, 2n ** BigInt(digits) - 1n];
    if (Number.isInteger(number) && number >= least && number <= most) return BigInt(number);
    throw refuse(value, `a whole number from ${least} to ${most}`);
  }

  real(): number {
    const value = this.waiting.pop();
    if (typeof value !== "number") throw refuse(value, "a number");
    return value;
  }

  items(length: number): number {
    const value = this.waiting.pop();
    const items = typeof value === "string" ? [...new Int8Array(new TextEncoder().encode(value))] : value;
    if (typeof items !== "object" || (length >= 0 && items.length !== length))
      throw refuse(value, length < 0 ? "a list" : `a list of ${length}`);
    for (const item of items.toReversed()) this.waiting.push(item);
    return items.length;
  }
}

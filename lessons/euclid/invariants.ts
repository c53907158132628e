import { type Check, fail, type Now, onWrite } from "gaam";
import { type Input, isInLoop } from "./rounds.ts";

/** By halving and subtracting (Stein's method), which takes no remainder of one number by the other. */
function commonDivisor(a: number, b: number): number {
  if (a === 0 || b === 0) return a + b;
  if (a % 2 === 0 && b % 2 === 0) return 2 * commonDivisor(a / 2, b / 2);
  if (a % 2 === 0) return commonDivisor(a / 2, b);
  if (b % 2 === 0) return commonDivisor(a, b / 2);
  return commonDivisor(Math.abs(a - b), Math.min(a, b));
}

const isSide = (value: number) => Number.isSafeInteger(value) && value >= 0;

export const kept: Check<Input> = (now) => {
  const { r1, r2 } = now.variables("r1", "r2");
  if (!isSide(r1.number) || !isSide(r2.number)) return fail("notSides", {}, [r1, r2]);
  const [value, truth] = [commonDivisor(r1.number, r2.number), commonDivisor(now.input.a, now.input.b)];
  return value !== truth && fail("changed", { r1: r1.number, r2: r2.number, value, truth }, [r1, r2]);
};

export const combined: Check<Input> = (now) => {
  for (const row of [2, 1]) {
    const slots = ["r", "x", "y"].map((name) => now.variable(name + row));
    const [r, x, y] = slots.map((slot) => slot.integer);
    if (r === undefined || x === undefined || y === undefined) return fail("notWhole", { row }, slots);
    const value = x * BigInt(now.input.a) + y * BigInt(now.input.b);
    if (value !== r) return fail("unequal", { row, r, value }, slots);
  }
  return undefined;
};

export const shrinking: Check<Input> = (now) => {
  const { r1, r2 } = now.variables("r1", "r2");
  if (isInLoop(now) && !(r2.number < r1.number)) return fail("notSmaller", { r1: r1.text, r2: r2.text }, r2);
  const isLast = now.last.finished && now.stepsOf(onWrite("r2")).at(-1) === now.step;
  return isLast && r2.number !== 0 && fail("early", { r2: r2.text }, r2);
};

/** A common divisor that is a combination of the two numbers is the greatest, so the answer is its own proof. */
export function accepts({ input, result }: Now<Input>): boolean {
  const [a, b] = [BigInt(input.a), BigInt(input.b)];
  const [g, x, y] = result.items().map((item) => item.integer);
  if (result.kind !== "sequence" || result.length !== 3) return false;
  if (g === undefined || x === undefined || y === undefined) return false;
  if (g <= 0n || a % g !== 0n || b % g !== 0n || x * a + y * b !== g) return false;
  if (a === b) return x === 0n;
  // All the pairs lie on a line, along which their size is convex: it is enough to beat both neighbours.
  const abs = (value: bigint) => (value < 0n ? -value : value);
  const sizeAt = (shift: bigint) => abs(x + (shift * b) / g) + abs(y - (shift * a) / g);
  return sizeAt(0n) < sizeAt(1n) && sizeAt(0n) < sizeAt(-1n);
}

import { type Now, onLastStep, onPassEnd, type Rows } from "gaam";

export type Input = { text: string; queries: Rows; base: number; mod: number };

export const [entryEnd, queryEnd] = [onPassEnd("hash_windows", 1), onPassEnd("hash_windows", 2)];
export const windowEnd = onLastStep("window_hash");

/** How many passes of each loop have ended. */
export const entriesDone = (now: Now<Input>) => now.stepsSoFar(entryEnd).length;
export const queriesDone = (now: Now<Input>) => now.stepsSoFar(queryEnd).length;

export const digitOf = (letter: string) => letter.charCodeAt(0) - "a".charCodeAt(0) + 1;

/** The definition: the whole number that the letters spell, and only then its remainder. */
export function directHash(letters: string, { base, mod }: Input): number {
  const terms = [...letters].reverse().map((each, at) => BigInt(digitOf(each)) * BigInt(base) ** BigInt(at));
  return Number(terms.reduce((total, term) => total + term, 0n) % BigInt(mod));
}

/** The two windows of each query. */
export const windowsOf = ({ text, queries }: Input): string[][] =>
  queries.map(([a = 0, b = 0, length = 0]) => [a, b].map((start) => text.slice(start, start + length)));

export const directHashes = (input: Input): number[][] =>
  windowsOf(input).map((pair) => pair.map((letters) => directHash(letters, input)));

/** The entry that this pass of the first loop has filled. */
export function entryOf(now: Now<Input>) {
  const [{ text, base, mod }, next] = [now.input, entriesDone(now)];
  const [before = 0, hash = 0] = now.numbers("prefix").slice(next - 1);
  const [letter, digit] = [text.charAt(next - 1), digitOf(text.charAt(next - 1))];
  return { next, letter, digit, base, mod, before, hash, whole: before * base + digit };
}

/** The window that is being hashed, and the three entries that its hash is made of. */
export function windowOf(now: Now<Input>) {
  const [call, { prefix, power }] = [now.running("window_hash"), now.variables("prefix", "power")];
  const { start, length } = call.values("start", "length");
  const [end, { text, mod }] = [start + length, now.input];
  const [before, total, shift] = [prefix.at(start).number, prefix.at(end).number, power.at(length).number];
  const [letters, hash] = [text.slice(start, end), call.result.number];
  return { start, length, end, letters, before, total, shift, mod, hash };
}

/** The query that this pass of the second loop has answered. */
export function queryOf(now: Now<Input>) {
  const at = queriesDone(now) - 1;
  const [left = "", right = ""] = windowsOf(now.input)[at] ?? [];
  const [first = 0, second = 0] = now.variable("answers").at(at).numbers();
  const outcome = first !== second ? "different" : left === right ? "equal" : "collision";
  return { left, right, first, second, outcome };
}

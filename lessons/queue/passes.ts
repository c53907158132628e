import { type Now, onPassEnd } from "gaam";

export type Input = { capacity: number; requests: readonly number[] };

export const PASS = onPassEnd("serve", 1);

/** The queue after some requests, with no ring: one list of all who got in, of whom the first few have left. */
export function lineAfter({ capacity, requests }: Input, count = requests.length) {
  const admitted: number[] = [];
  let left = 0;
  for (const request of requests.slice(0, count)) {
    if (request === 0) left = Math.min(left + 1, admitted.length);
    else if (admitted.length - left < capacity) admitted.push(request);
  }
  return { served: admitted.slice(0, left), waiting: admitted.slice(left) };
}

/** The last steps of the passes so far. */
export const passesBy = (now: Now<Input>): number[] => now.stepsSoFar(PASS);

export type Outcome = "add" | "take" | "full" | "empty";

/** What the pass that ends now has done. `cell` is the one that it used, and `next` the one that its index moved to. */
export function passOf(now: Now<Input>) {
  const [passes, { head, tail, size }] = [passesBy(now), now.values("head", "tail", "size")];
  const [request = 0, previous] = [now.input.requests[passes.length - 1], passes.at(-2)];
  const old = (name: string) => (previous ? now.asOf(previous).number(name) : 0);
  const [done, undone] = request > 0 ? (["add", "full"] as const) : (["take", "empty"] as const);
  const outcome: Outcome = size === old("size") ? undone : done;
  const [cell, next] = request > 0 ? [old("tail"), tail] : [old("head"), head];
  const item = request > 0 ? request : now.variable("ring").at(cell).number;
  const values = { item, cell, next, size, capacity: now.input.capacity };
  return { outcome, values, isFirst: !previous, hadMet: old("head") === old("tail") };
}

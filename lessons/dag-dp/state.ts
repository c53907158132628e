import { type Edge, type Now, oncePerRun, onPassEnd, onWrite } from "gaam";
import type { Input } from "./chains.ts";

export const COUNTED = onWrite("taken");
export const TASK_DONE = onPassEnd("earliest_starts", 3);
export const EDGE_DONE = onPassEnd("earliest_starts", 4);

/** Tells a task being counted from the counter being set to 0. */
export const isTaking = (now: Now<Input>): boolean => now.variable("u").isSet;

const takings = oncePerRun((now: Now<Input>) =>
  now.stepsOf(onWrite("u")).map((step) => ({ step, task: now.asOf(step).number("u") })),
);

/** The tasks that have left the queue, in order. The one in hand is last. */
export const takenSoFar = (now: Now<Input>): number[] =>
  takings(now).flatMap(({ step, task }) => (step <= now.step ? [task] : []));

/** The edges of the task in hand that have had their turn, or are having it. */
export function edgesBegun(now: Now<Input>): Edge[] {
  const { u, v } = now.variables("u", "v");
  const over = now.stepsOf(EDGE_DONE).filter((step) => step > (u.writtenAt ?? now.step) && step < now.step);
  return now.input.edges.list
    .filter(([a]) => a === u.number)
    .slice(0, over.length + Number(v.isNewerThan(u)));
}

/** Python keeps `v` after its loop, so the last edge stays in hand until the next task is taken. */
export const edgeInHand = (now: Now<Input>): Edge | undefined =>
  now.variable("v").isNewerThan(now.variable("u")) && !now.finished ? edgesBegun(now).at(-1) : undefined;

export function offerAt(now: Now<Input>) {
  const [{ u, v, days }, start] = [now.values("u", "v", "days"), now.variable("start")];
  const [from, after] = [start.at(u).number, start.at(v).number];
  const before = start.at(v).asOf(now.variable("v").writtenAt ?? now.step).number;
  return { u, v, days, from, offer: from + days, before, after, left: now.variable("waits").at(v).number };
}

import { type Ask, say } from "gaam";
import type { Input } from "./chains.ts";
import { edgesBegun, offerAt, takenSoFar } from "./state.ts";

/** Asked where a task has more than one edge in, and so the offers compete. */
export const askStart: Ask<Input> = (now) => {
  const values = offerAt(now);
  const why = (given: number) =>
    say(given === Math.min(values.before, values.offer) ? "whyBoth" : "whyStart", values);
  const from = now.variable("v").writtenAt;
  return (
    values.before > 0 && { kind: "number", say: say("askStart", values), from, number: values.after, why }
  );
};

/** Asked once for each task taken, at its first edge. */
export const askFreed: Ask<Input> = (now) => {
  const [u, taken, { list }] = [now.number("u"), takenSoFar(now), now.input.edges];
  const awaitedBy = (task: number) => list.find(([a, b]) => b === task && !taken.includes(a))?.[0];
  const next = [...new Set(list.flatMap(([a, b]) => (a === u ? [b] : [])))];
  const spots = next.filter((task) => awaitedBy(task) === undefined).map(String);
  if (spots.length === 0 || edgesBegun(now).length > 1) return undefined;
  function why(names: readonly string[]) {
    const given = Number(names.find((name) => !spots.includes(name)) ?? Number.NaN);
    if (Number.isNaN(given)) return say("whyAll", { u });
    return say(next.includes(given) ? "whyWaiting" : "whyNoEdge", {
      given,
      u,
      awaited: awaitedBy(given) ?? u,
    });
  }
  const asked = say(spots.length > 1 ? "askFreedMany" : "askFreed", { u, count: spots.length });
  return { kind: "spots", say: asked, spots, why };
};

import { type EdgeList, type Failure, type Now, say } from "gaam";
import { type Input, OPEN, stackOf, successorsOf, verticesOf } from "./search.ts";

const blame = (now: Now<Input>, key: string, values: { u: number; v?: number }): Failure => ({
  say: say(key, values),
  culprits: [now.variable("state").at(values.v ?? values.u)],
});

const hasEdge = (edges: EdgeList, a: number, b: number | undefined) =>
  successorsOf(edges, a).includes(b ?? Number.NaN);

const isCycle = (edges: EdgeList, cycle: number[]) =>
  new Set(cycle).size === cycle.length &&
  cycle.every((vertex, at) => hasEdge(edges, vertex, cycle[(at + 1) % cycle.length]));

/** An order or a cycle is its own proof, so it is checked against the definition. */
export function isRight({ input: { edges }, result }: Now<Input>): boolean {
  const [order, cycle] = [result.at(0).numbers(), result.at(1).numbers()];
  if (result.length !== 2 || result.items().some(({ kind }) => kind !== "sequence")) return false;
  if (cycle.length > 0) return order.length === 0 && isCycle(edges, cycle);
  return (
    order.length === edges.vertexCount &&
    verticesOf(edges).every((vertex) => order.includes(vertex)) &&
    edges.list.every(([a, b]) => order.indexOf(a) < order.indexOf(b))
  );
}

/** At a call, before it has marked its own vertex. */
export function openIsPath(now: Now<Input>): Failure | undefined {
  const { edges } = now.input;
  const above = stackOf(now);
  const [v = Number.NaN, u] = [above.pop(), above.at(-1)];
  if (!verticesOf(edges).includes(v)) return { say: say("wrongVertex", { v: now.variable("u").text }) };
  const [state, finished] = [now.variable("state"), now.variable("finished").numbers()];
  if (above.includes(v) || finished.includes(v)) return blame(now, "wrongAgain", { u: v });
  if (u !== undefined && !hasEdge(edges, u, v)) return blame(now, "wrongEdge", { u, v });
  const stray = verticesOf(edges).find((each) => (state.at(each).number === OPEN) !== above.includes(each));
  if (stray !== undefined) return blame(now, above.includes(stray) ? "wrongShut" : "wrongOpen", { u: stray });
  const path = now.variable("path");
  return `${path.numbers()}` === `${above}` ? undefined : { say: say("wrongPath", { path: path.text }) };
}

/** At the end of a call. */
export function successorsFirst(now: Now<Input>): Failure | undefined {
  const { edges } = now.input;
  const stack = stackOf(now);
  const u = stack.at(-1) as number;
  const [finished, cycle] = [now.variable("finished").numbers(), now.variable("cycle").numbers()];
  if (!isCycle(edges, cycle)) return { say: say("wrongCycle", { cycle: now.variable("cycle").text }) };
  if (finished.at(-1) !== u) return blame(now, "wrongUnlisted", { u });
  for (const v of successorsOf(edges, u)) {
    if (stack.includes(v) && cycle.length === 0) return blame(now, "wrongNoCycle", { u, v });
    if (!stack.includes(v) && !finished.includes(v)) return blame(now, "wrongEarly", { u, v });
  }
  return undefined;
}

/** Once the search is over. */
export function allFinish(now: Now<Input>): Failure | undefined {
  const finished = now.variable("finished").numbers();
  for (const u of verticesOf(now.input.edges)) {
    const times = finished.filter((vertex) => vertex === u).length;
    if (times !== 1) return blame(now, times === 0 ? "wrongNever" : "wrongAgain", { u });
  }
  return undefined;
}

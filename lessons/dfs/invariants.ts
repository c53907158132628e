import { type Check, type EdgeList, fail, type Now, same, sorted, successorsOf, verticesOf } from "gaam";
import { type Input, OPEN, stackOf } from "./search.ts";

const blame = (now: Now<Input>, key: string, u: number, v = u) =>
  fail(key, { u, v }, now.variable("state").at(v));

const isCycle = (edges: EdgeList, cycle: number[]) =>
  new Set(cycle).size === cycle.length &&
  cycle.every((vertex, at) => successorsOf(edges, cycle.at(at - 1) ?? -1).includes(vertex));

/** An order or a cycle is its own proof, so it is checked against the definition. */
export function accepts({ input: { edges }, result }: Now<Input>): boolean {
  const [order = [], cycle = []] = result.rows();
  if (result.length !== 2 || result.items().some(({ kind }) => kind !== "sequence")) return false;
  if (cycle.length > 0) return order.length === 0 && isCycle(edges, cycle);
  return (
    same(sorted(order), verticesOf(edges)) &&
    edges.list.every(([a, b]) => order.indexOf(a) < order.indexOf(b))
  );
}

/** At a call, before it has marked its own vertex. */
export const openIsPath: Check<Input> = (now) => {
  const [{ edges }, above, { state, path }] = [now.input, stackOf(now), now.variables("state", "path")];
  const [v = Number.NaN, u] = [above.pop(), above.at(-1)];
  if (!verticesOf(edges).includes(v)) return fail("wrongVertex", { v: now.variable("u").text });
  if (above.includes(v) || now.numbers("finished").includes(v)) return blame(now, "wrongAgain", v);
  if (u !== undefined && !successorsOf(edges, u).includes(v)) return blame(now, "wrongEdge", u, v);
  const stray = verticesOf(edges).find((each) => (state.at(each).number === OPEN) !== above.includes(each));
  if (stray !== undefined) return blame(now, above.includes(stray) ? "wrongShut" : "wrongOpen", stray);
  return !same(path.numbers(), above) && fail("wrongPath", { path: path.text });
};

/** At the end of a call. */
export const successorsFirst: Check<Input> = (now) => {
  const [{ edges }, stack, finished, cycle] = [
    now.input,
    stackOf(now),
    now.numbers("finished"),
    now.variable("cycle"),
  ];
  const u = stack.at(-1) as number;
  if (!isCycle(edges, cycle.numbers())) return fail("wrongCycle", { cycle: cycle.text });
  if (finished.at(-1) !== u) return blame(now, "wrongUnlisted", u);
  for (const v of successorsOf(edges, u)) {
    if (stack.includes(v) && cycle.length === 0) return blame(now, "wrongNoCycle", u, v);
    if (!stack.includes(v) && !finished.includes(v)) return blame(now, "wrongEarly", u, v);
  }
};

/** Once the search is over. */
export const allFinish: Check<Input> = (now) => {
  for (const u of verticesOf(now.input.edges)) {
    const times = now.numbers("finished").filter((vertex) => vertex === u).length;
    if (times !== 1) return blame(now, times === 0 ? "wrongNever" : "wrongAgain", u);
  }
};

import { type Check, type Edge, type EdgeList, fail, joins, type Now, pathsFrom, same, shown } from "gaam";
import { degreeOf, type Input, oddVertexOf, passOf, unusedAt } from "./walk.ts";

/** Fleury's method: always take the last listed edge that leaves all the others within reach. */
function wantedTour(edges: EdgeList): number[] {
  if (oddVertexOf(edges) !== undefined) return [];
  const tour = [0];
  for (let left = edges.list; left.length > 0; ) {
    const u = tour.at(-1) as number;
    const across = ([a, b]: Edge) => (a === u ? b : a);
    const index = left.findLastIndex((edge, at) => {
      if (edge[0] !== u && edge[1] !== u) return false;
      const rest = left.toSpliced(at, 1);
      const reached = pathsFrom(across(edge), rest);
      return rest.every(([a]) => reached.has(a));
    });
    if (index < 0) return [];
    tour.push(across(left[index] as Edge));
    left = left.toSpliced(index, 1);
  }
  return tour;
}

export const accepts = ({ input: { edges }, result }: Now<Input>): boolean =>
  result.kind === "sequence" && same(result.numbers(), wantedTour(edges));

export const oddAreListed: Check<Input> = (now) => {
  const listed = now.numbers("odd");
  for (const u of [...listed, now.number("vertex")]) {
    const degree = degreeOf(now.input.edges, u);
    const isOdd = degree % 2 === 1;
    if (listed.includes(u) !== isOdd)
      return fail(isOdd ? "wrongUnlisted" : "wrongListed", { u: shown(u), degree }, now.variable("odd"));
  }
};

export const stackIsTrail: Check<Input> = (now) => {
  const [{ edges }, { kind, trail }, stack] = [now.input, passOf(now), now.variable("stack")];
  const odd = oddVertexOf(edges);
  if (odd !== undefined) return fail("wrongOdd", { u: odd });
  const isOver = kind === "finish" && stack.length === 0;
  if (!isOver && !same(stack.numbers(), [0, ...trail.map(({ to }) => to)]))
    return fail("wrongStack", { stack: stack.text });
  const leg = trail.at(-1);
  if (kind !== "walk" || !leg) return false;
  const [edge, values] = [edges.list[leg.edge], { u: shown(leg.from), v: shown(leg.to) }];
  const top = stack.at(stack.length - 1);
  if (!edge || !joins(edge, leg.from, leg.to)) return fail("wrongEdge", values, top);
  const unused = unusedAt(edges, passOf(now, now.step - 1), leg.from);
  if (!unused.includes(leg.edge)) return fail("wrongTwice", values, top);
  return unused.at(-1) !== leg.edge && fail("wrongChoice", values, top);
};

export const tourIsEnding: Check<Input> = (now) => {
  const [pass, { stack, tour }] = [passOf(now), now.variables("stack", "tour")];
  const right = [...pass.retired.map(({ to }) => to), ...(stack.length === 0 ? [0] : [])];
  if (!same(tour.numbers(), right)) return fail("wrongTour", { tour: tour.text });
  const isEarly = pass.kind === "finish" && unusedAt(now.input.edges, pass, pass.u).length > 0;
  if (isEarly) return fail("wrongEarly", { u: shown(pass.u) }, tour.at(tour.length - 1));
  const isBroken = pass.retired.some(({ from }, at) => from !== (right[at + 1] ?? from));
  return isBroken && fail("wrongTour", { tour: tour.text });
};

export const missedAreApart: Check<Input> = (now) => {
  const [{ list }, missed] = [now.input.edges, now.variable("missed")];
  const reached = pathsFrom(0, list);
  const truth = list.filter(([a]) => !reached.has(a)).length;
  return missed.number !== truth && fail("wrongMissed", { cell: missed.text, truth }, missed);
};

import { type Check, fail, type Now, same, shown, sorted, successorsOf, verticesOf } from "gaam";
import { classesIn, classesOf, type Input, membersOf, stackOf, startsOf } from "./search.ts";

export const accepts = ({ input: { edges }, result }: Now<Input>): boolean =>
  result.kind === "integer" && result.number === new Set(classesOf(edges).map(String)).size;

const blame = (now: Now<Input>, key: string, u: number, v: number) =>
  fail(key, { u: shown(u), v: shown(v) }, now.variable("component").at(v));

/** At the end of a call of the first search. */
export const finishesLast: Check<Input> = (now) => {
  const [stack, finished] = [stackOf(now, "explore"), now.numbers("finished")];
  const u = stack.at(-1) as number;
  if (finished.indexOf(u) < 0 || finished.indexOf(u) < finished.length - 1)
    return blame(now, "wrongPlace", u, u);
  const v = successorsOf(now.input.edges, u).find((each) => ![...stack, ...finished].includes(each));
  return v !== undefined && blame(now, "wrongEarly", u, v);
};

/** Between the two searches. */
export const sourcesFinishLater: Check<Input> = (now) => {
  const [{ edges }, finished, classes] = [now.input, now.numbers("finished"), classesIn(now)];
  if (!same(sorted(finished), verticesOf(edges)))
    return fail("wrongList", { finished: now.variable("finished").text });
  const finishOf = (v: number) => finished.findLastIndex((each) => classes[v]?.includes(each));
  const against = edges.list.find(([u, v]) => finishOf(u) < finishOf(v));
  return against && blame(now, "wrongOrder", against[0], against[1]);
};

/** At the end of an outermost call of the second search. */
export const groupIsWhole: Check<Input> = (now) => {
  const [leader = 0] = stackOf(now, "collect");
  const [group, right = []] = [membersOf(now, startsOf(now) - 1), classesIn(now)[leader]];
  const stranger = group.find((v) => !right.includes(v));
  if (stranger !== undefined) return blame(now, "wrongStranger", leader, stranger);
  const missing = right.find((v) => !group.includes(v));
  return missing !== undefined && blame(now, "wrongMissing", leader, missing);
};

/** After each vertex of the last loop. */
export const countIsTrue: Check<Input> = (now) => {
  const [right, count] = [startsOf(now), now.variable("count")];
  if (right === 0) return fail("wrongIdle");
  return count.number !== right && fail("wrongCount", { found: count.text, right }, count);
};

/** The last sentence claims that the labels are the components, in topological order. */
export const conclusion: Check<Input> = (now) => {
  const [{ edges }, labels] = [now.input, now.numbers("component")];
  const labelOf = (v: number) => labels[v] ?? -1;
  const isRight = (v: number) => labelOf(v) >= 0 && same(membersOf(now, labelOf(v)), classesIn(now)[v]);
  const isSorted = edges.list.every(([u, v]) => labelOf(u) <= labelOf(v));
  return !(isSorted && verticesOf(edges).every(isRight)) && fail("wrongLabels");
};

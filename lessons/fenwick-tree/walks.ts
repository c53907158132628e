import { type Now, oncePerRun, onPassEnd, onWrite, type Rows, sum, upTo } from "gaam";

export type Input = { values: readonly number[]; operations: Rows };

export const [ADD, SUM] = [1, 2];
export const [placeEnd, operationEnd] = [onPassEnd("solve", 1), onPassEnd("solve", 2)];

/** More than any input needs. Only an edited listing goes past it. */
const MOST_VISITS = 400;

export const isBuilt = (now: Now<Input>): boolean => now.variable("answers").isSet;

/** How many places a cell covers: the largest power of two that divides its index. */
export const lengthOf = (index: number): number =>
  index > 0 && index % 2 === 0 ? 2 * lengthOf(index / 2) : 1;

export const firstOf = (index: number): number => index + 1 - lengthOf(index);

/** The plain array after some of the operations, and their answers, by walking over it. */
export function replay({ values, operations }: Input, count = operations.length) {
  const [items, answers] = [[...values], [] as number[]];
  for (const [kind, a = 1, b = 0] of operations.slice(0, count)) {
    if (kind === ADD) items[a - 1] = (items[a - 1] ?? 0) + b;
    else answers.push(sum(items.slice(a - 1, b)));
  }
  return { items, answers };
}

/** Each cell that `add` wrote or `prefix_sum` read, in the whole run, with the step of that call. */
export const visitsOf = oncePerRun((now: Now<Input>) => {
  const visits = (variable: string, name: string, touch: "justWritten" | "justRead") =>
    now
      .stepsOf(onWrite(variable))
      .slice(0, MOST_VISITS)
      .flatMap((step) => {
        const [call, tree] = [now.asOf(step).frame(name), now.asOf(step).variable("tree")];
        const index = upTo(now.input.values.length + 1, 1).find((at) => tree.at(at)[touch]);
        return call && index ? [{ step, index, calledAt: call.calledAt }] : [];
      });
  return [...visits("tree", "add", "justWritten"), ...visits("total", "prefix_sum", "justRead")];
});

/** The cells of one call, in order, as far as a step. */
export const walkOf = (now: Now<Input>, calledAt: number | undefined, until = now.step): number[] =>
  visitsOf(now)
    .filter((visit) => visit.calledAt === calledAt && visit.step <= until)
    .map(({ index }) => index);

export const isVisit = (now: Now<Input>): boolean => visitsOf(now).some(({ step }) => step === now.step);

/** The running call of `add` or `prefix_sum`, and the cell that it has come to. */
export function visitOf(now: Now<Input>, name: "add" | "prefix_sum") {
  const call = now.running(name);
  const [place, walk] = [call.argument("i").number, walkOf(now, call.calledAt)];
  const [index = place, previous = place] = walk.toReversed();
  return {
    place,
    index,
    previous,
    jump: Math.abs(index - previous),
    first: firstOf(index),
    count: walk.length,
    value: now.variable("tree").at(index).number,
    calledAt: call.calledAt,
  };
}

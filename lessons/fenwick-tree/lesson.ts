import {
  closing,
  defineLesson,
  integerList,
  type Now,
  onCall,
  onLastStep,
  onWrite,
  rowList,
  rowsOf,
  same,
  say,
  upTo,
  type Values,
} from "gaam";
import { answered, covering, tiling } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askCell, askClimb, askTake } from "./questions.ts";
import { ADD, type Input, isBuilt, isVisit, operationEnd, replay, SUM, visitOf } from "./walks.ts";

const VALUES = [5, 3, 7, 2, 6, 1, 4, 8];
const OPERATIONS = rowsOf("2 1 7, 1 3 4, 2 3 6, 1 5 -2, 2 6 8");

const within = (size: number, operation: readonly number[]) =>
  operation.map((part, at) => (at === 1 || (at === 2 && operation[0] === SUM) ? Math.min(part, size) : part));

function refuse({ values, operations }: Input) {
  const refusal = (key: string, facts: Values) => ({ field: "operations", say: say(key, facts) });
  for (const [kind = 0, a = 0, b = 0] of operations) {
    if (kind !== ADD && kind !== SUM) return refusal("badKind", { kind });
    const place = (kind === ADD ? [a] : [a, b]).find((each) => each < 1 || each > values.length);
    if (place !== undefined) return refusal("outside", { place, size: values.length });
    if (kind === SUM && a > b) return refusal("backwards", { a, b });
  }
  return undefined;
}

function tellClimb(now: Now<Input>) {
  const facts = { ...visitOf(now, "add"), delta: now.number("delta") };
  return say(facts.count === 1 ? "firstClimb" : "climb", facts);
}

function tellTake(now: Now<Input>) {
  const facts = { ...visitOf(now, "prefix_sum"), total: now.number("total") };
  return say(facts.first === 1 ? "lastTake" : "take", { ...facts, rest: facts.first - 1 });
}

function tellAnswer(now: Now<Input>) {
  const { a, b, upper } = now.values("a", "b", "upper");
  const answer = now.numbers("answers").at(-1) ?? 0;
  return say(a === 1 ? "fromStart" : "answer", { a, b, upper, lower: upper - answer, answer });
}

const sizesOf = ({ values, operations }: Input) => ({ size: values.length, count: operations.length });

export default defineLesson<Input>({
  needs: ["prefix-sums"],
  entry: "solve",
  reads: ["i", "delta", "kind", "a", "b", "upper", "answers"],
  inputs: {
    values: integerList({ initial: VALUES, min: -999, max: 999, maxLength: 32 }),
    operations: {
      ...rowList({ initial: OPERATIONS, width: 3, min: -999, max: 999, maxLength: 10 }),
      // When the array is shortened, the places shrink with it.
      fit: (operations, { values: { length } }: Pick<Input, "values">) =>
        length > 0 ? operations.map((operation) => within(length, operation)) : [],
    },
  },
  refuse,
  sketch: { input: "values", as: "bars" },
  examples: {
    best: { values: VALUES, operations: rowsOf("1 8 5, 2 1 8") },
    worst: { values: VALUES, operations: rowsOf("1 1 5, 2 7 7") },
    uneven: { values: [2, -4, 6, 1, -3, 5, 0], operations: rowsOf("1 5 9, 2 2 7, 1 2 4, 2 1 3") },
    ones: { values: upTo(16).map(() => 1), operations: rowsOf("2 1 13, 1 5 1") },
    single: { values: [7], operations: rowsOf("1 1 -7, 2 1 1") },
    empty: { values: [], operations: [] },
  },
  random(pick) {
    const values = upTo(pick(7, 9)).map(() => pick(1, 9));
    const query = (a: number) => [SUM, a, pick(a + 1, values.length)];
    const update = () => [ADD, pick(1, values.length), pick(1, 9)];
    return { values, operations: [update(), query(pick(1, 4)), update(), query(pick(2, 6))] };
  },
  describe: (input) => say("input", sizesOf(input)),
  opening: (input) => say("opening", sizesOf(input)),
  picture,
  events: {
    placed: {
      at: onLastStep("add"),
      when: (now) => !isBuilt(now),
      key: (now) => visitOf(now, "add").place === now.input.values.length,
      say: (now) => say(visitOf(now, "add").count === 1 ? "placedOnce" : "placed", visitOf(now, "add")),
      ask: askCell,
    },
    climb: {
      at: onWrite("tree"),
      when: (now) => isBuilt(now) && isVisit(now),
      key: (now) => visitOf(now, "add").count === 1,
      say: tellClimb,
      ask: askClimb,
    },
    take: { at: onWrite("total"), when: isVisit, say: tellTake, ask: askTake },
    answer: {
      at: operationEnd,
      when: (now) => now.input.operations[now.stepsSoFar(operationEnd).length - 1]?.[0] === SUM,
      key: true,
      say: tellAnswer,
    },
    done: closing(({ input: { values } }) =>
      values.length > 0 ? say("done", { levels: values.length.toString(2).length }) : say("nothing"),
    ),
  },
  remarks: [
    { at: onWrite("tree"), when: (now) => !now.frame("add"), say: () => say("start") },
    { at: onWrite("tree"), when: isVisit, say: tellClimb },
    { at: onCall("add"), say: (now) => say("add", now.values("i", "delta")) },
    { at: onCall("prefix_sum"), say: (now) => say(now.number("i") ? "prefix" : "empty", now.values("i")) },
  ],
  invariants: {
    covering: { at: onLastStep("add"), check: covering },
    tiling: { at: onLastStep("prefix_sum"), check: tiling },
    answered: { at: operationEnd, check: answered },
  },
  accepts: ({ input, result }) =>
    result.kind === "sequence" &&
    result.items().every(({ kind }) => kind === "integer") &&
    same(result.numbers(), replay(input).answers),
  bug: { python: ["while i <= n", "while i < n"], cpp: ["; i <= n", "; i < n"] },
  callTree: {
    labels: {
      solve: () => "solve",
      add: (call) => `add(${call.argument("i").text}, ${call.argument("delta").text})`,
      prefix_sum: (call) => `prefix_sum(${call.argument("i").text})`,
    },
  },
});

import { closing, defineLesson, integerList, type Now, onCall, onLastStep, same, say, sum, upTo } from "gaam";
import { APPEND, accountOf, COPY, copiesFor, fillOf, type Input } from "./coins.ts";
import { cheap, halfFull, kept, paid } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askAppend, askDearCost } from "./questions.ts";

const counting = (count: number) => ({ values: upTo(count).map((index) => 10 + index) });

function tellAppend(now: Now<Input>) {
  const [{ costs, needy }, { size, capacity }] = [accountOf(now), fillOf(now)];
  const values = { value: now.number("value"), older: needy[0] ?? 0, cost: costs.at(-1) ?? 1 };
  if (size === 1) return say("first", values);
  return say(values.cost > 1 ? "afterMove" : size === capacity ? "fills" : "append", values);
}

function tellDone(now: Now<Input>) {
  const { costs } = accountOf(now);
  const [count, total] = [costs.length, sum(costs)];
  return say(count > 0 ? "done" : "nothing", { count, total, copies: total - count, bound: 3 * count });
}

export default defineLesson<Input>({
  needs: ["counting-steps"],
  entry: "append_all",
  reads: ["cells", "size", "copies", "value", "bigger", "i"],
  inputs: {
    values: integerList({
      initial: [31, 41, 59, 26, 53, 58, 97, 93, 23, 84],
      maxLength: 32,
      min: -99,
      max: 99,
    }),
  },
  sketch: { input: "values", as: "bars" },
  examples: {
    best: counting(8),
    worst: counting(9),
    long: counting(32),
    single: { values: [7] },
    empty: { values: [] },
  },
  random: (pick) => ({ values: upTo(pick(5, 14)).map(() => pick(10, 99)) }),
  describe: ({ values }) => say("input", { count: values.length }),
  opening: ({ values }) => say("opening", { count: values.length }),
  picture,
  events: {
    append: { at: APPEND, say: tellAppend, ask: askAppend },
    full: {
      at: onCall("grow"),
      key: true,
      say: (now) => say("full", { ...fillOf(now), cost: now.number("size") + 1 }),
      ask: askDearCost,
    },
    copy: {
      at: COPY,
      say: (now) => say("copy", { index: now.number("i"), left: accountOf(now).coins.size }),
    },
    moved: {
      at: onLastStep("grow"),
      key: true,
      say: (now) => say("moved", { size: now.number("size"), capacity: now.running("grow").result.length }),
    },
    done: closing(tellDone),
  },
  invariants: {
    kept: { at: APPEND, check: kept },
    paid: { at: COPY, check: paid },
    halfFull: { at: APPEND, check: halfFull },
    cheap: { at: APPEND, check: cheap },
  },
  accepts: ({ input: { values }, result }) =>
    result.length === 2 &&
    result.at(0).kind === "sequence" &&
    same(result.at(0).numbers(), values) &&
    result.at(1).number === copiesFor(values.length),
  bug: { python: ["2 * size", "size + 2"], cpp: ["2 * size", "size + 2"] },
});

import {
  closing,
  defineLesson,
  integer,
  integerList,
  type Now,
  onLastStep,
  onWrite,
  same,
  say,
  sorted,
  upTo,
} from "gaam";
import { afterPop, afterPush, almostOrdered } from "./invariants.ts";
import { picture } from "./picture.ts";
import { levelsToRise, nextCell, replacement } from "./questions.ts";
import { climbOf, FIRST_FORETOLD, type Input, moverOf, rivalsOf } from "./state.ts";

const VALUES = [40, 70, 90, 50, 20, 80, 60, 30, 50];

const isFirstPop = (now: Now<Input>) => now.calls("pop").length === 1;
const isEmpty = (now: Now<Input>) => now.variable("heap").length === 0;

/** A swap writes two cells; the event is the write of the moving item. */
const isSwap = (isRising: boolean) => (now: Now<Input>) => {
  const mover = moverOf(now);
  return mover?.isRising === isRising && mover.from !== undefined && now.cell[0] === mover.cell;
};

function tell(now: Now<Input>, key: string, keyIfAlone = key) {
  const [heap, { isRising = true, cell = 0, from = cell } = {}] = [now.numbers("heap"), moverOf(now)];
  const rivals = rivalsOf({ isRising, cell }, heap.length).map((rival) => heap[rival] ?? 0);
  const values = { cell, value: heap[cell] ?? 0, other: heap[from] ?? 0, top: now.number("top") };
  return say(rivals.length > 0 ? key : keyIfAlone, { ...values, rival: Math.min(...rivals) });
}

function tellAppend(now: Now<Input>) {
  const climb = climbOf(now);
  if (climb.cell < FIRST_FORETOLD) return tell(now, "append", "first");
  return say(climb.count > 0 ? "willRise" : "willStay", climb);
}

export default defineLesson<Input>({
  entry: "smallest",
  reads: ["parent", "child", "top", "taken"],
  inputs: {
    values: integerList({ initial: VALUES, min: -999, max: 999, maxLength: 31 }),
    count: integer({ initial: 3, min: 0, max: ({ values }: Pick<Input, "values">) => values.length }),
  },
  sketch: { input: "values", as: "bars" },
  examples: {
    rising: { values: [10, 20, 30, 40, 50, 60, 70], count: 1 },
    falling: { values: [70, 60, 50, 40, 30, 20, 10], count: 1 },
    sort: { values: [31, -4, 15, 92, -65, 35], count: 6 },
    equal: { values: [7, 7, 7, 7, 7], count: 2 },
    single: { values: [42], count: 1 },
  },
  random: (pick) => ({ values: upTo(pick(7, 11)).map(() => pick(10, 99)), count: pick(3, 5) }),
  describe: ({ values, count }) => say("input", { size: values.length, count }),
  opening: ({ values }) => say(values.length > 0 ? "opening" : "empty", { size: values.length }),
  picture,
  events: {
    append: {
      at: onWrite("heap"),
      when: (now) => now.frame("push")?.variable("i").kind === "unset" && now.cell[0] === moverOf(now)?.cell,
      say: tellAppend,
      ask: levelsToRise,
    },
    rise: {
      at: onWrite("heap"),
      when: isSwap(true),
      key: (now) => now.cell[0] === 0,
      say: (now) => tell(now, "rise"),
      ask: nextCell,
    },
    pushed: {
      at: onLastStep("push"),
      key: (now) => now.calls("push").length === now.input.values.length,
      say: (now) => tell(now, "underParent", "atRoot"),
      ask: nextCell,
    },
    take: {
      at: onWrite("i"),
      when: (now) => now.frame("pop") !== undefined && now.number("i") === 0,
      key: isFirstPop,
      say: (now) => tell(now, "take", isEmpty(now) ? "takeLast" : "take"),
      ask: replacement,
    },
    sink: {
      at: onWrite("heap"),
      when: isSwap(false),
      key: isFirstPop,
      say: (now) => tell(now, "sink"),
      ask: nextCell,
    },
    popped: {
      at: onLastStep("pop"),
      when: (now) => !isEmpty(now),
      key: isFirstPop,
      say: (now) => tell(now, "overChildren", "atLeaf"),
      ask: nextCell,
    },
    done: closing(({ input: { values, count } }) => {
      const key = count === 0 ? "built" : count === values.length ? "sorted" : "done";
      return say(values.length === 0 ? "empty" : key, { count });
    }),
  },
  invariants: {
    almostOrdered: { at: onWrite("i"), check: almostOrdered },
    afterPush: { at: onLastStep("push"), check: afterPush },
    afterPop: { at: onLastStep("pop"), check: afterPop },
  },
  accepts: ({ input, result }) =>
    result.kind === "sequence" && same(result.numbers(), sorted(input.values).slice(0, input.count)),
  bug: {
    python: ["heap[right] < heap[child]", "heap[right] < heap[i]"],
    cpp: ["heap[right] < heap[child]", "heap[right] < heap[i]"],
  },
  callTree: {
    labels: {
      smallest: () => "smallest",
      push: (call) => `push ${call.argument("value").text}`,
      pop: () => "pop",
    },
  },
});

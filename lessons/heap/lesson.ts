import { defineLesson, integer, integerList, type Now, onFinish, onLastStep, onWrite, say } from "gaam";
import { accepts, invariants } from "./invariants.ts";
import { picture } from "./picture.ts";
import { nextCell, replacement } from "./questions.ts";
import { type Input, moverOf, rivalsOf } from "./state.ts";

const isFirstPop = (now: Now<Input>) => now.calls("pop").length === 1;

/** A swap writes two cells; the event is the write of the moving item. */
const isSwap = (isRising: boolean) => (now: Now<Input>) => {
  const mover = moverOf(now);
  return mover?.isRising === isRising && mover.from !== undefined && now.cell[0] === mover.cell;
};

function tell(now: Now<Input>, key: string, keyIfAlone = key) {
  const heap = now.variable("heap").numbers();
  const { isRising = true, cell = 0, from = cell } = moverOf(now) ?? {};
  const rivals = rivalsOf({ isRising, cell }, heap.length).map((rival) => heap[rival] ?? 0);
  return say(rivals.length > 0 ? key : keyIfAlone, {
    cell,
    value: heap[cell] ?? 0,
    other: heap[from] ?? 0,
    rival: Math.min(...rivals),
    top: now.number("top"),
  });
}

const isEmpty = (now: Now<Input>) => now.variable("heap").length === 0;

export default defineLesson<Input>({
  chapter: "structures",
  place: 1,
  entry: "smallest",
  reads: ["parent", "child", "top", "taken"],
  inputs: {
    values: integerList({
      initial: [40, 70, 90, 50, 20, 80, 60, 30, 50],
      min: -999,
      max: 999,
      maxLength: 31,
    }),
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
  random: (pick) => ({ values: Array.from({ length: pick(7, 11) }, () => pick(10, 99)), count: pick(3, 5) }),
  describe: ({ values, count }) => say("input", { size: values.length, count }),
  picture,
  events: {
    append: {
      at: onWrite("heap"),
      when: (now) => now.frame("push")?.variable("i").kind === "unset" && now.cell[0] === moverOf(now)?.cell,
      say: (now) => tell(now, "append", "first"),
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
    done: {
      at: onFinish(),
      key: true,
      say: ({ input: { values, count } }) =>
        say(
          values.length === 0 ? "empty" : count === 0 ? "built" : count === values.length ? "sorted" : "done",
          { count },
        ),
    },
  },
  invariants,
  accepts,
  bug: {
    python: ["heap[right] < heap[child]", "heap[right] < heap[i]"],
    cpp: ["heap[right] < heap[child]", "heap[right] < heap[i]"],
  },
  callTree: {
    labels: {
      smallest: () => "smallest",
      push: (frame) => `push ${frame.argument("value").text}`,
      pop: () => "pop",
    },
  },
});

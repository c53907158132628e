import { defineLesson, integerList, type Now, onFinish, onPassEnd, onWrite, say } from "gaam";
import { invariants } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askLanding } from "./question.ts";
import { type Input, insertion, inversionsIn } from "./state.ts";

const besideHole = (now: Now<Input>, offset: number) =>
  now.variable("values").at(now.number("hole") + offset).number;

export default defineLesson<Input>({
  chapter: "searching",
  place: 3,
  entry: "insertion_sort",
  reads: ["values", "i", "item"],
  inputs: { values: integerList({ initial: [6, 3, 8, 4, 1, 9, 6], min: -999, max: 999, maxLength: 40 }) },
  sketch: { input: "values", as: "bars" },
  examples: {
    best: { values: [1, 2, 3, 4, 5, 6, 7] },
    worst: { values: [7, 6, 5, 4, 3, 2, 1] },
    nearly: { values: [2, 1, 3, 5, 4, 6, 8, 7] },
    ties: { values: [2, -1, 2, 0, -1, 2] },
    one: { values: [5] },
  },
  random: (pick) => ({ values: Array.from({ length: pick(6, 8) }, () => pick(1, 20)) }),
  describe: ({ values }) => say("input", { count: values.length, inversions: inversionsIn(values) }),
  picture,
  events: {
    lift: {
      at: onWrite("hole"),
      when: (now) => now.number("hole") === now.number("i"),
      key: (now) => insertion(now).larger > 1,
      say: (now) => say(insertion(now).larger > 0 ? "lift" : "liftLargest", insertion(now)),
      ask: askLanding,
    },
    shift: {
      at: onPassEnd("insertion_sort", 2),
      say: (now) => say("shift", { item: now.number("item"), value: besideHole(now, 1) }),
    },
    place: {
      at: onPassEnd("insertion_sort", 1),
      key: (now) => insertion(now).larger > 0,
      say(now) {
        const [item, value] = [now.number("item"), besideHole(now, -1)];
        const count = now.number("i") + 1;
        if (now.number("hole") === 0) return say("front", { item, count });
        return say(value === item ? "equal" : "place", { item, value, count });
      },
    },
    done: {
      at: onFinish(),
      key: true,
      say({ input: { values } }) {
        const count = inversionsIn(values);
        return say(values.length < 2 ? "trivial" : count === 0 ? "untouched" : "done", { count });
      },
    },
  },
  remarks: [{ at: onWrite("item"), say: (now) => say("copy", { item: now.number("item") }) }],
  invariants,
  accepts: ({ input, result }) =>
    result.kind === "sequence" && `${result.numbers()}` === `${[...input.values].sort((a, b) => a - b)}`,
  bug: { python: ["> item:", "> values[i]:"], cpp: ["> item)", "> values[i])"] },
});

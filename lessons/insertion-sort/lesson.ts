import {
  closing,
  defineLesson,
  integerList,
  inversionsOf,
  type Now,
  onPassEnd,
  onWrite,
  same,
  say,
  sorted,
  upTo,
} from "gaam";
import { nothingLost, passesLarger, sortedPrefix } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askLanding } from "./question.ts";
import { type Input, insertion } from "./state.ts";

const [placed, shifted] = [onPassEnd("insertion_sort", 1), onPassEnd("insertion_sort", 2)];

const besideHole = (now: Now<Input>, offset: number) =>
  now.variable("values").at(now.number("hole") + offset).number;

function tellPlace(now: Now<Input>) {
  const [{ item, hole, i }, value] = [now.values("item", "hole", "i"), besideHole(now, -1)];
  return say(hole === 0 ? "front" : value === item ? "equal" : "place", { item, value, count: i + 1 });
}

export default defineLesson<Input>({
  needs: ["counting-steps"],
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
  random: (pick) => ({ values: upTo(pick(6, 8)).map(() => pick(1, 20)) }),
  describe: ({ values }) => say("input", { count: values.length, inversions: inversionsOf(values) }),
  opening: ({ values }) => say("opening", { count: values.length }),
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
      at: shifted,
      say: (now) => say("shift", { item: now.number("item"), value: besideHole(now, 1) }),
    },
    place: { at: placed, key: (now) => insertion(now).larger > 0, say: tellPlace },
    done: closing(({ input: { values } }) => {
      const count = inversionsOf(values);
      return say(values.length < 2 ? "trivial" : count === 0 ? "untouched" : "done", { count });
    }),
  },
  remarks: [{ at: onWrite("item"), say: (now) => say("copy", { item: now.number("item") }) }],
  invariants: {
    sortedPrefix: { at: placed, check: sortedPrefix },
    nothingLost: { at: placed, check: nothingLost },
    passesLarger: { at: shifted, check: passesLarger },
  },
  accepts: ({ input, result }) => result.kind === "sequence" && same(result.numbers(), sorted(input.values)),
  bug: { python: ["> item:", "> values[i]:"], cpp: ["> item)", "> values[i])"] },
});

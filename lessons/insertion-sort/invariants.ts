import { type Lesson, onPassEnd, say } from "gaam";
import type { Input } from "./state.ts";

const timesIn = (values: readonly number[], wanted: number) =>
  values.filter((value) => value === wanted).length;

export const invariants: Lesson<Input>["invariants"] = {
  sortedPrefix: {
    at: onPassEnd("insertion_sort", 1),
    check(now) {
      const prefix = now
        .variable("values")
        .items()
        .slice(0, now.number("i") + 1);
      const index = prefix.findIndex((slot, at) => slot.number > (prefix[at + 1]?.number ?? slot.number));
      const [first, second] = [prefix[index], prefix[index + 1]];
      if (!first || !second) return undefined;
      return {
        say: say("unsorted", { index, first: first.text, second: second.text }),
        culprits: [first, second],
      };
    },
  },
  nothingLost: {
    at: onPassEnd("insertion_sort", 1),
    check(now) {
      const [given, slots] = [now.input.values, now.variable("values").items()];
      const held = now.variable("values").numbers();
      const lost = given.find((value) => timesIn(held, value) < timesIn(given, value));
      const culprits = slots.filter(({ number }) => timesIn(held, number) > timesIn(given, number));
      if (lost !== undefined) return { say: say("lost", { lost }), culprits };
      return held.length > given.length ? { say: say("grown"), culprits } : undefined;
    },
  },
  passesLarger: {
    at: onPassEnd("insertion_sort", 2),
    check(now) {
      const item = now.variable("item");
      const passed = now
        .variable("values")
        .items()
        .slice(now.number("hole") + 1, now.number("i") + 1);
      const culprit = passed.find(({ number }) => !(number > item.number));
      return culprit && { say: say("passed", { item: item.text, value: culprit.text }), culprits: [culprit] };
    },
  },
};

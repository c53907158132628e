import { type Failure, type Lesson, type Now, onLastStep, onPassEnd, say } from "gaam";
import { bestSubset, type Input, isOptimal, loadOf, optimum } from "./subsets.ts";

type Spend = (work: number) => void;

const subsetCount = ({ items }: Input, count = items.length) => 2 ** Math.min(count || 0, items.length);

function checkCell(now: Now<Input>, i: number, w: number, spend: Spend): Failure | undefined {
  spend(2 * subsetCount(now.input, i));
  const [cell, truth] = [now.variable("best").at(i, w), bestSubset(now.input, i, w)];
  if (cell.number === truth) return undefined;
  return { say: say("wrongCell", { i, w, cell: cell.text, truth }), culprits: [cell] };
}

export const invariants: Lesson<Input>["invariants"] = {
  bestSubset: {
    at: onPassEnd("fill_table", 2),
    check: (now, spend) => checkCell(now, now.number("i"), now.number("w"), spend),
  },
  wholeTable: {
    at: onLastStep("fill_table"),
    check(now, spend) {
      for (let i = 0; i <= now.input.items.length; i++) {
        for (let w = 0; w <= now.input.capacity; w++) {
          const failure = checkCell(now, i, w, spend);
          if (failure) return failure;
        }
      }
      return undefined;
    },
  },
  extendsToBest: {
    at: onPassEnd("walk_back", 1),
    check(now, spend) {
      const { input } = now;
      spend(4 * subsetCount(input));
      const [i, w, taken] = [now.number("i"), now.variable("w"), now.variable("taken")];
      const { weight, value } = loadOf(input, taken.numbers());
      const room = input.capacity - weight;
      const culprits = [now.variable("best").at(i - 1, w.number)];
      if (!(room >= 0)) return { say: say("overfull", { taken: taken.text }), culprits };
      if (w.number !== room) return { say: say("wrongRoom", { w: w.text, room }), culprits };
      const [reach, truth] = [value + bestSubset(input, i - 1, room), optimum(input)];
      return reach === truth ? undefined : { say: say("lost", { i, reach, truth }), culprits };
    },
  },
  bestLoad: {
    at: onLastStep("walk_back"),
    check(now, spend) {
      spend(4 * subsetCount(now.input));
      const taken = now.frame("walk_back")?.result;
      if (!taken || isOptimal(now.input, taken.numbers())) return undefined;
      return { say: say("wrongLoad", { taken: taken.text, truth: optimum(now.input) }) };
    },
  },
};

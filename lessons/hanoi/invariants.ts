import { type Lesson, onCall, onLastStep, say } from "gaam";
import {
  discsOf,
  type Input,
  movesSoFar,
  PEGS,
  parentTask,
  runningCall,
  slotsOf,
  startOf,
  taskOf,
  tower,
} from "./towers.ts";

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export const invariants: Lesson<Input>["invariants"] = {
  ordered: {
    at: onLastStep("move_disc"),
    check(now) {
      for (const [peg, discs] of slotsOf(now).entries()) {
        for (const [level, upper] of discs.entries()) {
          const lower = discs[level - 1];
          if (lower && !(upper.number < lower.number))
            return {
              say: say("crushed", { peg, upper: upper.text, lower: lower.text }),
              culprits: [upper, lower],
            };
        }
      }
      return undefined;
    },
  },
  ready: {
    at: onCall("move_tower"),
    check(now) {
      const call = runningCall(now);
      const task = taskOf(call);
      const { size, source, target, spare } = task;
      const { input } = now;
      const isThePuzzle = same(
        [size, source, target, discsOf(now)],
        [input.n, input.source, input.target, startOf(input)],
      );
      if (!parentTask(call) && !isThePuzzle) return { say: say("otherPuzzle", input) };
      if (size === 0) return undefined;
      if (!(size > 0 && size <= input.n))
        return { say: say("noTower", { size: call.argument("size").text }) };
      const culprits = slotsOf(now)[source]?.slice(-size) ?? [];
      if (!PEGS.every((peg) => [source, target, spare].includes(peg)))
        return { say: say("samePeg", task), culprits };
      return same(discsOf(now)[source]?.slice(-size), tower(size))
        ? undefined
        : { say: say("notOnTop", task), culprits };
    },
  },
  carried: {
    at: onLastStep("move_tower"),
    check(now) {
      const call = runningCall(now);
      const task = taskOf(call);
      const before = discsOf(now.asOf(call.calledAt));
      const carried = tower(Math.min(task.size, now.input.n));
      const wanted = before.map((discs, peg) => [
        ...discs.filter((disc) => !carried.includes(disc)),
        ...(peg === task.target ? carried : []),
      ]);
      if (same(discsOf(now), wanted)) return undefined;
      const culprits = slotsOf(now).flatMap((discs, peg) =>
        discs.filter((disc, level) => disc.number !== wanted[peg]?.[level]),
      );
      return { say: say("notCarried", task), culprits };
    },
  },
  counted: {
    at: onLastStep("move_tower"),
    check(now, spend) {
      const call = runningCall(now);
      const size = Math.max(0, Math.min(taskOf(call).size, now.input.n)) || 0;
      const moves = movesSoFar(now);
      spend(moves.length);
      const [made, fewest] = [moves.filter(({ step }) => step > call.calledAt).length, 2 ** size - 1];
      if (made !== fewest) return { say: say("wasteful", { size, made, fewest }) };
      // A reader's `move_tower` may keep its count elsewhere and return nothing.
      return call.result.kind !== "integer" || call.result.number === made
        ? undefined
        : { say: say("miscounted", { made, result: call.result.text }) };
    },
  },
};

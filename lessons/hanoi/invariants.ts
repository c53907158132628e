import { type Check, fail, same } from "gaam";
import { discsOf, type Input, movesSoFar, PEGS, slotsOf, startOf, taskNow, tower } from "./towers.ts";

export const ordered: Check<Input> = (now) => {
  for (const [peg, discs] of slotsOf(now).entries())
    for (const [level, lower] of discs.entries()) {
      const upper = discs[level + 1];
      if (upper && !(upper.number < lower.number))
        return fail("crushed", { peg, upper: upper.text, lower: lower.text }, [upper, lower]);
    }
};

export const ready: Check<Input> = (now) => {
  const [{ input }, task, call] = [now, taskNow(now), now.running("move_tower")];
  const { size, source, target, spare } = task;
  const isThePuzzle = same(
    [size, source, target, discsOf(now)],
    [input.n, input.source, input.target, startOf(input)],
  );
  if (call.caller?.name !== call.name && !isThePuzzle) return fail("otherPuzzle", input);
  if (size === 0) return undefined;
  if (!(size > 0 && size <= input.n)) return fail("noTower", { size: call.argument("size").text });
  const culprits = slotsOf(now)[source]?.slice(-size);
  if (!PEGS.every((peg) => [source, target, spare].includes(peg))) return fail("samePeg", task, culprits);
  return !same(discsOf(now)[source]?.slice(-size), tower(size)) && fail("notOnTop", task, culprits);
};

export const carried: Check<Input> = (now) => {
  const [task, before] = [taskNow(now), discsOf(now.asOf(now.running("move_tower").calledAt))];
  const load = tower(Math.min(task.size, now.input.n));
  const wanted = before.map((discs, peg) =>
    discs.filter((disc) => !load.includes(disc)).concat(peg === task.target ? load : []),
  );
  const culprits = slotsOf(now).flatMap((discs, peg) =>
    discs.filter((disc, level) => disc.number !== wanted[peg]?.[level]),
  );
  return !same(discsOf(now), wanted) && fail("notCarried", task, culprits);
};

export const counted: Check<Input> = (now, spend) => {
  const [{ calledAt, result }, moves] = [now.running("move_tower"), movesSoFar(now)];
  spend(moves.length);
  const size = Math.max(0, Math.min(taskNow(now).size, now.input.n)) || 0;
  const [made, fewest] = [moves.filter(({ step }) => step > calledAt).length, 2 ** size - 1];
  if (made !== fewest) return fail("wasteful", { size, made, fewest });
  // A reader's `move_tower` may keep its count elsewhere and return nothing.
  return (
    result.kind === "integer" && result.number !== made && fail("miscounted", { made, result: result.text })
  );
};

import { type Now, type Question, type Saying, say } from "gaam";
import { cellsOf, isFilled, isLShape, nameOf, placedCells, square, tileNow } from "./board.ts";
import type { Input } from "./picture.ts";

/** Why three cells cannot be the tile that the running call has just laid. */
function objection(now: Now<Input>, from: number, given: readonly string[]): Saying {
  const { top, left, size } = square(now);
  const cells = cellsOf(now.asOf(from), { top, left, size });
  const picked = cells.filter((cell) => given.includes(nameOf(cell)));
  const taken = picked.find(({ slot }) => isFilled(slot));
  if (taken) return say("whyFilled", { cell: nameOf(taken) });
  if (!isLShape(picked)) return say("whyShape");
  const half = size / 2;
  const filled = [...picked, ...cells.filter(({ slot }) => isFilled(slot))];
  const quarters = filled.map(({ row, col }) => 2 * Number(row >= top + half) + Number(col >= left + half));
  const crowded = quarters.find((quarter, at) => quarters.indexOf(quarter) < at) ?? 0;
  return say(`whyQuarter${crowded}`, { count: quarters.filter((quarter) => quarter === crowded).length });
}

export function nextTile(now: Now<Input>): Question | undefined {
  const { size } = square(now);
  // A 2 × 2 square leaves no choice, so only the first is asked about. It gets tile k.
  if (size === 2 && tileNow(now) !== now.input.k) return undefined;
  const from = now.frame("tile")?.calledAt ?? 1;
  return {
    kind: "spots",
    say: say(size > 2 ? "askCentre" : "askBase", { size }),
    from,
    spots: placedCells(now).map(nameOf),
    why: (given: readonly string[]) => objection(now, from, given),
  };
}

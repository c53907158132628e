import { type Ask, say } from "gaam";
import { cellsOf, type Input, isFilled, isLShape, nameOf, placedCells, square } from "./board.ts";

export const nextTile: Ask<Input> = (now) => {
  const [{ top, left, size }, from] = [square(now), now.running("tile").calledAt];
  // A 2 × 2 square leaves no choice, so only the first is asked about. It gets tile k.
  if (size === 2 && now.number("t") !== now.input.k) return undefined;

  function why(given: readonly string[]) {
    const cells = cellsOf(now.asOf(from), { top, left, size });
    const [picked, filled] = [
      cells.filter((cell) => given.includes(nameOf(cell))),
      cells.filter(({ slot }) => isFilled(slot)),
    ];
    const taken = picked.find((cell) => filled.includes(cell));
    if (taken) return say("whyFilled", { cell: nameOf(taken) });
    if (!isLShape(picked)) return say("whyShape");
    const quarters = [...picked, ...filled].map(
      ({ row, col }) => 2 * Number(row >= top + size / 2) + Number(col >= left + size / 2),
    );
    const crowded = quarters.find((quarter, at) => quarters.indexOf(quarter) < at) ?? 0;
    return say(`whyQuarter${crowded}`, { count: quarters.filter((quarter) => quarter === crowded).length });
  }

  return {
    kind: "spots",
    say: say(size > 2 ? "askCentre" : "askBase", { size }),
    from,
    spots: placedCells(now).map(nameOf),
    why,
  };
};

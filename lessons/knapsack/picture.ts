import { type Picture, stacked, sum, table, textWidth, upTo } from "gaam";
import { bags, candidates, packing } from "./bags.ts";
import { filling, roomAt, rowReached } from "./state.ts";
import type { Input } from "./subsets.ts";

export const picture: Picture<Input> = (now, { text, culprits }) => {
  const [{ items, capacity }, choices, row] = [now.input, filling(now), rowReached(now)];
  const [{ i, w, leave, take }, isFilling] = [
    now.variables("i", "w", "leave", "take"),
    now.frame("fill_table") !== undefined,
  ];
  const taken = now.numbers("taken").filter((number) => items[number - 1] && number > (row ?? 0));
  const walked = upTo(items.length + 1, row ?? items.length + 1).map(
    (at) => [at, roomAt(now.input, taken, at)] as const,
  );
  const pitch = Math.max(40, textWidth(`${sum(items.map(([, value = 0]) => value))}`, 15) + 16);
  const columnOf = (field: number) => ["", ...items.map((item) => `${item[field]}`)];
  const cells = table(now.variable("best"), {
    final: { rows: items.length + 1, columns: capacity + 1, pitch },
    rowLabels: ["weight", "value"].map((key, field) => ({
      heading: text(key),
      width: 48,
      texts: columnOf(field),
    })),
    rowPointer: i.number > 0 ? { name: "i", index: i.number } : undefined,
    columnPointer: choices || row ? { name: "w", index: w.number } : undefined,
    readAt: [leave, take].flatMap((slot) => (choices && slot.isNewerThan(w) && slot.writtenAt) || []),
    isGiven: (at) => at === 0 || !isFilling,
    path: choices ? [[choices.i, choices.w]] : walked.reverse(),
    hasSpots: true,
    culprits,
  });
  const below = choices ? candidates(now, choices) : isFilling ? [] : packing(now, taken, row ?? 0);
  return stacked(
    [cells, bags(below, text, cells.width, cells.width - (capacity + 0.5) * pitch - 1.5, pitch)],
    6,
  );
};

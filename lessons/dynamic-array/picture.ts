import {
  bars,
  type Cell,
  caption,
  centreOf,
  type Now,
  type Picture,
  type PictureContext,
  Sheet,
  type Slot,
  stacked,
  sum,
} from "gaam";
import { type Account, APPEND, accountOf, allCosts, COPY, type Input } from "./coins.ts";

const [WIDTH, COLUMNS, HEADING, ROW, MOST_CELLS] = [416, 16, 22, 64, 48];
const EMPTY: Cell = { text: "", look: "blank" };

/** The block in use, with a coin over each item that has one, and under it the block that is being filled. */
function blocks(now: Now<Input>, { cellOf, blames }: PictureContext, account: Account): Sheet {
  const room = Math.max(1, Math.min(MOST_CELLS, now.last.variable("cells").length));
  const [pitch, height] = [Math.min(40, WIDTH / Math.min(room, COLUMNS)), Math.ceil(room / COLUMNS) * ROW];
  const [{ cells, size, copies }, bigger] = [
    now.variables("cells", "size", "copies"),
    now.variable("bigger"),
  ];
  const sheet = new Sheet(WIDTH, 2 * (HEADING + height) - 12);
  const draw = (name: string, top: number, items: readonly Cell[]) => {
    for (const [index, item] of items.slice(0, room).entries()) {
      const [x, y] = [1 + (index % COLUMNS) * pitch, top + Math.floor(index / COLUMNS) * ROW];
      const trim = item.look === "blank" ? ({ stroke: "shade", dashed: true } as const) : {};
      sheet.cell(name + index, { x, y, width: pitch - 3, height: 28 }, { ...trim, radius: 4, ...item });
      if (name === "cells") sheet.text(x + (pitch - 3) / 2, y + 38, index, "muted", { size: 12 });
    }
    sheet.tables = [...sheet.tables, [[name, ...items.map(({ text }) => text || ".")]]];
  };
  const isAppend = now.stepsOf(APPEND).includes(now.step) && !now.finished;
  const isGrowing = now.frame("grow") !== undefined;

  sheet.text(1, 9, "cells", blames(cells) ? "bad" : "ink", { align: "left", bold: true });
  const label = (x: number, slot: Slot, text: string) =>
    sheet.text(x, 9, slot.isSet ? text : "", blames(slot) ? "bad" : "ink", { align: "left" });
  label(110, size, `size = ${size.text}`);
  // The listing counts a move's copies only once it is over.
  label(240, copies, `copies = ${copies.text}${isGrowing ? ` (+${account.copied.length})` : ""}`);
  const items = cells.items().map((slot, index): Cell => {
    const isUsed = index < size.number || (index === size.number && slot.justWritten);
    if (!isUsed && !blames(slot)) return EMPTY;
    const isNew = isAppend && index === size.number - 1;
    const look = isNew ? "now" : isGrowing && account.copied.includes(index) ? "done" : "plain";
    return { ...cellOf(slot, look), name: `${index}` };
  });
  draw("cells", HEADING + 16, cells.isSet ? items : [EMPTY]);
  for (const index of [...account.coins].filter((each) => each < Math.min(room, cells.length))) {
    const box = sheet.boxOf(`cells${index}`);
    const isNew = isAppend && (index === account.costs.length - 1 || index === account.needy[0]);
    const rim = { stroke: isNew ? "now" : "ink", strokeWidth: isNew ? 2.5 : 1 } as const;
    sheet.dot({ x: centreOf(box).x, y: box.y - 10 }, 6.5, "group1", { id: `coin${index}`, ...rim });
  }

  if (!(isGrowing && bigger.isSet)) return sheet;
  const top = 2 * HEADING + height;
  const moved = bigger.items().map((slot, index) => (account.copied.includes(index) ? cellOf(slot) : EMPTY));
  draw("bigger", top, moved);
  sheet.text(1, top + height - 24, "bigger", "ink", { align: "left", bold: true });
  const index = now.number("i");
  if (now.stepsOf(COPY).includes(now.step) && index >= 0 && index < room) {
    const [from, to] = [sheet.boxOf(`cells${index}`), sheet.boxOf(`bigger${index}`)];
    const x = from.x + from.width - 2;
    sheet.arrow({ x, y: from.y + from.height }, { x, y: to.y - 1 }, "now", 0.15);
  }
  return sheet;
}

/** A bar for each append, which rises while it copies. */
function costs(now: Now<Input>, account: Account): Sheet {
  const { values } = now.input;
  const { length: done } = account.costs;
  const current = now.finished ? -1 : now.stepsOf(APPEND).includes(now.step) ? done - 1 : done;
  const each = values.map((_, at) => ({
    value: account.costs[at] ?? ((at === done && account.copied.length) || Number.NaN),
    look: at === current ? ("now" as const) : ("done" as const),
  }));
  return bars(each, {
    scale: [4, ...allCosts(now)],
    tallest: 64,
    pitch: Math.min(36, (WIDTH - 8) / Math.max(1, values.length)),
    indexes: false,
    spot: () => undefined,
  });
}

/** The items that are still to be appended. */
function waiting(now: Now<Input>, done: number): Sheet {
  const [sheet, rest] = [new Sheet(WIDTH, HEADING), now.input.values.slice(done)];
  const fitting = rest.filter((_, at) => rest.slice(0, at + 1).join(" ").length <= 38);
  if (rest.length > 0) sheet.text(1, 9, "values", "muted", { align: "left" });
  sheet.text(68, 9, fitting.join(" ") + (fitting.length < rest.length ? "…" : ""), "ink", {
    align: "left",
    size: 14,
  });
  return sheet;
}

/** All the writes so far, within the three coins that each append has paid. */
function budget(now: Now<Input>, { costs: done, copied }: Account): Sheet {
  const [sheet, total, paid] = [new Sheet(WIDTH, HEADING), sum(done) + copied.length, 3 * done.length];
  const most = Math.max(3, 3 * now.input.values.length, sum(allCosts(now)), paid, total);
  const barOf = (value: number) => ({ x: 108, y: 4, width: (224 * value) / most, height: 14, radius: 3 });
  sheet.text(1, 11, `total = ${total}`, total > paid ? "bad" : "ink", { align: "left" });
  if (paid > 0) {
    sheet.patch(barOf(paid), "blank", { stroke: "muted" });
    sheet.patch(barOf(total), total > paid ? "bad" : "muted");
  }
  sheet.text(WIDTH - 1, 11, `3n = ${paid}`, "ink", { align: "right" });
  sheet.tables = [[["total", `${total}`]]];
  return sheet;
}

export const picture: Picture<Input> = (now, context) => {
  const account = accountOf(now);
  const heading = caption(context.text("eachCost"), WIDTH);
  const input = waiting(now, account.costs.length);
  return stacked(
    [input, blocks(now, context, account), heading, costs(now, account), budget(now, account)],
    4,
  );
};

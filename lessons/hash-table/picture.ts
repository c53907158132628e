import { array, type Box, type Cell, type Picture, Sheet, upTo } from "gaam";
import { begunBy, EMPTY, type Input, keysIn, searchOf, tablesOf } from "./state.ts";

const PER_LINE = 10;
const PITCH = 38;
const LINE = 62;
/** Room for the arrows that leave a line and enter the next. */
const MARGIN = 16;
const HEADING = 20;
/** An edited listing may make any number of slots. */
const MOST_SLOTS = 200;

const linesOf = (count: number) => Math.max(1, Math.ceil(count / PER_LINE));

const boxOf = (slot: number): Box => ({
  x: MARGIN + (slot % PER_LINE) * PITCH,
  y: HEADING + 13 + Math.floor(slot / PER_LINE) * LINE,
  width: PITCH - 3,
  height: 31,
});

/** A step to a slot that is not the next on the line leaves on the right, and comes in from the left. */
function drawHop(sheet: Sheet, from: Box, to: Box): void {
  const over = ({ x, y, width }: Box, shift: number) => ({ x: x + width / 2 + shift, y: y - 1 });
  if (to.y === from.y && to.x > from.x) sheet.arrow(over(from, 3), over(to, -3), "now", 0.55);
  else {
    sheet.arrow(over(from, 3), { ...over(from, 32), y: from.y - 8 }, "now", 0.2);
    sheet.arrow({ ...over(to, -32), y: to.y - 8 }, over(to, -3), "now", 0.2);
  }
}

/** A list under its name, in as many lines as `room` cells need. */
function listOf(name: string, cells: readonly Cell[], room: number): Sheet {
  const sheet = new Sheet(0, HEADING);
  sheet.text(MARGIN, 10, name, "muted", { align: "left" });
  const all = upTo(room).map((at): Cell => cells[at] ?? { text: "", look: "blank" });
  const options = { indent: MARGIN, pitch: PITCH, indexes: false, spot: () => undefined };
  for (const line of upTo(linesOf(room)))
    sheet.put(array(all.slice(line * PER_LINE, (line + 1) * PER_LINE), options));
  sheet.height += 6;
  return sheet;
}

export const picture: Picture<Input> = (now, { blames, cellOf }) => {
  const [{ keys }, tables, { call, path, facts }] = [now.input, tablesOf(now), searchOf(now)];
  const [begun, moving] = [begunBy(now), now.frame("grow")?.variable("key").number];
  const given = keys.map((key, at): Cell => {
    const isNow = at === begun - 1 && !now.finished && call?.caller?.name !== "grow" && !now.frame("grow");
    return { text: `${key}`, look: at >= begun ? "plain" : isNow ? "now" : "done" };
  });
  const whole = new Sheet().put(listOf("keys", given, keys.length));

  // Each size that the run will reach has a place of its own, so the old table stays in view.
  for (const [age, { length }] of tablesOf(now.last).entries()) {
    const [table, size] = [tables[age], Math.min(length, MOST_SLOTS)];
    const isNewest = age === tables.length - 1;
    const isGivenUp = age < tables.length - (now.frame("grow")?.variable("bigger").length ? 2 : 1);
    const isSearched = !now.finished && length === facts.size && (isNewest || !!now.frame("locate"));
    const visited = isSearched ? path : [];
    const sheet = new Sheet(2 * MARGIN + PER_LINE * PITCH, HEADING + linesOf(size) * LINE + 4);
    const heading = visited.length > 0 ? `${facts.key} mod ${length} = ${facts.home}` : `mod ${length}`;
    if (table) {
      sheet.text(MARGIN, 10, heading, visited.length > 0 ? "nowInk" : "muted", { align: "left" });
      sheet.text(sheet.width - MARGIN, 10, `${keysIn(table).length}/${length}`, "muted", { align: "right" });
    }
    for (const index of upTo(size)) {
      const [slot, box] = [table?.at(index), boxOf(index)];
      if (!slot?.isSet) {
        sheet.outline(box, "shade", 1, true);
        continue;
      }
      const isFree = slot.number === EMPTY;
      const isNow = index === visited.at(-1) || (!isNewest && !isFree && slot.number === moving);
      const idle = isFree ? "blank" : isGivenUp ? "done" : "plain";
      const look = blames(slot)
        ? "bad"
        : isNow && !isGivenUp
          ? "now"
          : visited.includes(index)
            ? "read"
            : idle;
      const [text, name] = [isFree ? "" : slot.text, isNewest ? `${index}` : undefined];
      sheet.cell(`${age}:${index}`, box, { text, look, slot, name });
      sheet.text(box.x + box.width / 2, box.y + 40, index, "muted", { size: 13 });
    }
    for (const [at, to] of visited.slice(1, size + 1).entries())
      if (to >= 0 && to < size) drawHop(sheet, boxOf(visited[at] || 0), boxOf(to));
    whole.put(sheet);
  }

  const repeats = now.finished ? now.result : now.variable("repeats");
  const found = repeats.items().map((slot) => cellOf(slot));
  whole.put(listOf("repeats", found, keys.length));
  whole.tables = [[["table", ...(tables.at(-1)?.texts() ?? [])]], [["repeats", ...repeats.texts()]]];
  return whole;
};

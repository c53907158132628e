import {
  array,
  caption,
  centreOf,
  type Now,
  type Picture,
  type PictureContext,
  row,
  Sheet,
  shown,
  stacked,
  type TreeBranch,
  textWidth,
  trees,
  upTo,
} from "gaam";
import { type Input, sumOf, visitsOf } from "./choices.ts";

/** Beyond `ROOMY` leaves the tree grows no wider, and only the current path keeps its numbers. */
const [ROOMY, NODE, LINE] = [16, 24, 17];

/** What each leaf has room for, when no sum is longer than that of all the positive or all the negative items. */
function pitchOf(input: Input): number {
  const { values } = input;
  const extremes = [1, -1].map((sign) => upTo(values.length).filter((at) => sign * (values[at] ?? 0) > 0));
  const least = Math.max(26, ...extremes.map((each) => textWidth(`${sumOf(input, each)}`, 14) + 9));
  return Math.min(50, (least * ROOMY) / 2 ** values.length);
}

function visitAt(now: Now<Input>, place: number) {
  const visit = visitsOf(now).get(place);
  return visit && visit.calledAt <= now.step ? visit : undefined;
}

/** Under each leaf that has been reached, a line for each item: its value if it was taken. */
function drawSubsets(sheet: Sheet, now: Now<Input>, pitch: number): void {
  const [{ values }, leaves] = [now.input, 2 ** now.input.values.length];
  for (const place of upTo(2 * leaves, leaves)) {
    const [visit, { x, y }] = [visitAt(now, place), centreOf(sheet.boxOf(place))];
    if (!visit) continue;
    const [top, width] = [y + NODE / 2 + 4, Math.min(36, 0.9 * pitch)];
    const box = { x: x - width / 2, y: top, width, height: Math.max(1, values.length) * LINE + 4 };
    const isKept = visit.isKept && visit.returnedAt <= now.step;
    if (visit.returnedAt >= now.step) sheet.patch(box, "nowSoft");
    for (const [index, value] of values.entries()) {
      const [middle, isTaken] = [top + 2 + (index + 0.5) * LINE, visit.chosen.includes(index)];
      const tone = isKept ? "ink" : "muted";
      if (leaves <= ROOMY) sheet.text(x, middle, isTaken ? value : "·", tone, { size: 14, bold: isKept });
      else if (isTaken) sheet.patch({ ...box, y: middle - 5, height: 10, radius: 0 }, tone);
    }
    if (isKept) sheet.outline(box, "ink", Math.min(2, pitch / 4));
  }
}

function treeOfChoices(now: Now<Input>, { blames, text }: PictureContext): Sheet {
  const [{ values }, n, pitch] = [now.input, now.input.values.length, pitchOf(now.input)];
  const current = now.frame("extend")?.calledAt;

  function branch(place: number, depth: number): TreeBranch {
    const [visit, isRoomy, value = 0] = [visitAt(now, place), 2 ** depth <= ROOMY, values[depth - 1]];
    const isOpen = visit !== undefined && visit.returnedAt >= now.step;
    const look = !visit ? "blank" : isOpen ? "now" : "done";
    const takes = visit ? visit.chosen.includes(depth - 1) : place % 2 === 0;
    const label = takes && isRoomy ? `${value < 0 ? "" : "+"}${value}` : "";
    const shows = isOpen || (visit && isRoomy) ? "all" : isRoomy ? "dot" : "edge";
    return {
      id: `${place}`,
      text: visit ? shown(visit.total) : "",
      look: isOpen && visit.calledAt === current && blames("total") ? "bad" : look,
      edge: { look, text: label },
      shows,
      click: visit && {
        label: text("visit", { total: shown(visit.total) }),
        action: { step: visit.calledAt },
      },
      children: depth < n ? [2 * place, 2 * place + 1].map((child) => branch(child, depth + 1)) : [],
    };
  }

  const below = Math.max(1, n) * LINE + 10;
  const sheet = trees([branch(1, 0)], { leaves: 2 ** n, levels: n + 1, pitch, size: NODE, level: 49, below });
  drawSubsets(sheet, now, pitch);
  return sheet;
}

export const picture: Picture<Input> = (now, context) => {
  const [{ values, target }, { chosen, found, i }] = [now.input, now.variables("chosen", "found", "i")];
  const items = values.map((value, index) => ({
    ...context.cellOf(now.variable("values").at(index)),
    text: `${value}`,
    ...(chosen.numbers().includes(index) && { look: "now" as const }),
  }));
  const given = array(items, { name: "values", pointers: [i.isSet && { name: "i", index: i.number }] });
  const capacity = Math.max(1, values.length);
  const taken = row(
    chosen.items().map((slot) => context.cellOf(slot)),
    { name: "chosen", capacity, characters: 2 },
  );
  // In this order, the pointer never stands over the root.
  const lists = new Sheet().put(taken, 0, 2).put(given, taken.width + 20, 0);
  const tally = caption(context.text("tally", { target, found: found.length }), 320, 16);
  return {
    ...stacked([lists, treeOfChoices(now, context), tally], 2),
    tables: [...given.tables, ...taken.tables, [["found", ...found.rows().map((each) => `[${each}]`)]]],
  };
};

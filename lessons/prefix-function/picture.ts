import { aligned, type Cell, indexedTable, type Now, type Picture, Sheet, upTo } from "gaam";
import { formerOf, hasFallen, hasMovedOn, type Input, isSearching } from "./matches.ts";
import { entryName } from "./questions.ts";

const [LEFT, PITCH] = [72, 27];
const TOP = { table: 20, search: 172 };

/** Where the pattern lies, how much of it matches, the letter being read, and the match that it has just left. */
interface Position {
  readonly from: number;
  readonly length: number;
  readonly at?: number;
  readonly left?: number | undefined;
}

function positionOf(now: Now<Input>): Position | undefined {
  const [call, { k, matched, i }] = [now.calls("extend").at(-1), now.variables("k", "matched", "i")];
  if (!call || !i.isSet || call.caller?.name !== (isSearching(now) ? "find_all" : "prefix_function"))
    return undefined;
  const at = now.asOf(call.calledAt).number("i");
  if (!call.result.isSet) {
    const hasGrown = k.isNewerThan(call.calledAt) && k.number > formerOf(k);
    const left = k.justWritten && hasFallen(now) ? formerOf(k) : undefined;
    return { from: at + Number(hasGrown) - k.number, length: k.number, at, left };
  }
  const length = call.result.number;
  if (matched.isNewerThan(call.returnedAt) && matched.number < length) {
    const left = matched.justWritten && hasMovedOn(now) ? length : undefined;
    return { from: at + 1 - matched.number, length: matched.number, left };
  }
  return { from: at + 1 - Math.max(1, length), length, at };
}

/** A line of letters, the pattern under it, and under that the place from which the pattern has just slid. */
function slidingRows(line: string, pattern: string, id: string, position: Position, isBlamed: boolean) {
  const { from, length, at = -1, left } = position;
  const letterAt = (text: string, column: number): Cell => {
    const fill = column >= from && column < from + length ? "group0" : undefined;
    if (column !== at) return { text, look: "plain", fill };
    return { text, look: isBlamed ? "bad" : "plain", fill, stroke: "now", strokeWidth: 2.5, bold: true };
  };
  const former = [...pattern].map((text, index): Cell => {
    const [isMatched, isKept] = [index < (left ?? 0), index >= (left ?? 0) - length];
    const fill = !isMatched ? undefined : isKept ? "group0" : "done";
    return {
      text,
      look: "blank",
      fill,
      stroke: "muted",
      strokeWidth: 1,
      dashed: true,
      id: `was${id}${index}`,
    };
  });
  return [
    { letters: [...line].map((text, column) => ({ ...letterAt(text, column), id: `line${id}${column}` })) },
    {
      from,
      letters: [...pattern].map((text, index) => ({ ...letterAt(text, from + index), id: id + index })),
    },
    left === undefined ? { letters: [] } : { from: from + length - left, letters: former },
  ];
}

export const picture: Picture<Input> = (now, { cellOf, culprits }) => {
  const [{ text, pattern }, { border, starts }] = [now.input, now.variables("border", "starts")];
  const columns = Math.max(text.length + 1, pattern.length + 3);
  const sheet = new Sheet(LEFT + columns * PITCH, TOP.search + 3 * PITCH + 34);
  const label = (y: number, name: string) => sheet.text(LEFT - 8, y, name, "muted", { align: "right" });
  const xOf = (column: number) => LEFT + column * PITCH + PITCH / 2 - 1;

  const found = positionOf(now);
  const numbers = found ? [found.from, found.length, found.left ?? 0] : [Number.NaN];
  const position = numbers.every((each) => Number.isInteger(each) && Math.abs(each) <= columns) && found;
  const [searching, isBlamed] = [isSearching(now), culprits.length > 0];
  const rowsOver = (line: string, id: string, isActive: boolean) =>
    slidingRows(line, pattern, id, (isActive && position) || { from: 0, length: 0 }, isBlamed);

  const entries = upTo(pattern.length).map((index): Cell => {
    const slot = border.at(index);
    const isKnown = slot.isSet && (index === 0 || searching || slot.writtenAt !== undefined);
    return { ...(isKnown ? cellOf(slot) : { text: "", look: "blank" }), name: entryName(index) };
  });
  const own = rowsOver(pattern, "own", !searching).slice(0, !searching && position ? 3 : 1);
  sheet.put(aligned([{ letters: entries }, ...own], columns, PITCH), LEFT, TOP.table);
  sheet.put(aligned(rowsOver(text, "search", searching), columns, PITCH), LEFT, TOP.search);
  sheet.line(`M0 ${TOP.search - 30}H${sheet.width}`, "line");
  for (const [top, line, names] of [
    [TOP.table, pattern, ["border", "pattern"]],
    [TOP.search, text, ["text", "pattern"]],
  ] as const) {
    for (const index of upTo(line.length)) sheet.text(xOf(index), top - 10, index, "muted", { size: 13 });
    for (const [row, name] of names.entries()) label(top + (row + 0.5) * PITCH, name);
  }

  const y = TOP.search + 3 * PITCH + 18;
  label(y, "starts");
  for (const slot of starts.items().slice(0, columns)) {
    const box = { x: LEFT + slot.number * PITCH, y: y - PITCH / 2, width: PITCH - 2, height: PITCH - 1 };
    if (slot.number >= 0 && slot.number < columns)
      sheet.cell(`start${slot.number}`, box, cellOf(slot, "done"));
  }
  if (position) sheet.focus ??= { x: xOf(position.from), y: 0, width: PITCH, height: sheet.height };
  sheet.tables = [
    indexedTable({ pattern: [...pattern], border: entries.map((cell) => cell.text || ".") }),
    indexedTable({ text: [...text] }),
    [["starts", ...starts.texts()]],
  ];
  return sheet;
};

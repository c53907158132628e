import {
  array,
  type Cell,
  type Entry,
  indexedTable,
  ledger,
  type Now,
  type Picture,
  Sheet,
  type Slot,
  textWidth,
  upTo,
} from "gaam";
import { digitOf, directHashes, type Input, queryEnd, windowOf, windowsOf } from "./windows.ts";

const [LEFT, BAR, LONGEST_CALL] = [64, 28, 8];
const TOP = { digits: 70, text: 80, prefix: 138, power: 176, working: 246, queries: 290 };

/** The sum behind a window's hash, if that is how the listing came by it. */
function workingOf(now: Now<Input>): string[] {
  if (!now.frame("window_hash")?.result.isSet) return [];
  const { start, length, end, before, total, shift, mod, hash } = windowOf(now);
  if (![before, total, shift, hash].every(Number.isSafeInteger)) return [];
  if ((BigInt(total - hash) - BigInt(before) * BigInt(shift)) % BigInt(mod) !== 0n) return [];
  return [
    `prefix[${end}] − prefix[${start}] × power[${length}]`,
    `${total} − ${before} × ${shift} ≡ ${hash} (mod ${mod})`,
  ];
}

function queryList(now: Now<Input>, current: number) {
  const [answers, truths, windows] = [now.variable("answers"), directHashes(now.input), windowsOf(now.input)];
  const lines = windows.map(([left = "", right = ""], at): Entry => {
    const [first = "?", second = "?"] = answers.at(at).texts();
    const sign = !answers.at(at).isSet ? "" : first === second ? "=" : "≠";
    const texts = [left, right, "→", first, sign, second, sign === "=" && left !== right ? "!" : ""];
    return { texts, look: at === current ? "now" : sign ? "plain" : "blank" };
  });
  const fullest = truths.map(([a, b], at) => [...(windows[at] ?? []), "→", `${a}`, "=", `${b}`, "!"]);
  return ledger(lines, { fullest, left: [0, 1, 5] });
}

/** Each entry of `prefix` stands under the gap between two letters, since it hashes all that is left of that gap. */
export const picture: Picture<Input> = (now, { cellOf, culprits }) => {
  const [{ text, queries, base, mod }, call] = [now.input, now.frame("window_hash")];
  const finals = ["prefix", "power"].flatMap((name) => now.last.variable(name).texts());
  const pitch = Math.max(36, ...finals.map((each) => textWidth(each, 15) + 12));
  const [sheet, indent] = [new Sheet(380, TOP.queries), LEFT + pitch / 2];
  const label = (y: number, name: string) => sheet.text(LEFT - 10, y, name, "muted", { align: "right" });

  const isAsking = now.variable("length").isSet;
  const current = isAsking ? now.stepsOf(queryEnd).findIndex((step) => step >= now.step) : -1;
  const [a = 0, b = 0, length = 0] = queries[current] ?? [];
  const calls = now.calls("window_hash").slice(2 * current);
  for (const [side, start] of [a, b].entries()) {
    const [own, name] = [calls[side], side ? "second" : "first"];
    const box = {
      x: indent + start * pitch,
      y: 2 + side * (BAR + 2),
      width: length * pitch - 3,
      height: BAR,
    };
    const isActive = call && own?.calledAt === call.calledAt;
    const look = !isActive ? "plain" : culprits.length > 0 ? "bad" : "now";
    const hash = own?.result.isSet ? own.result.text : "?";
    if (length === 0) continue;
    label(box.y + BAR / 2, name);
    sheet.cell(name, box, { text: hash, look, fill: side ? "group2" : "group0" });
  }

  const reading = now.variable("prefix").isSet && !now.variable("answers").isSet ? now.number("i") : -1;
  const letters = [...text].map((letter, at): Cell => {
    sheet.text(indent + at * pitch + (pitch - 3) / 2, TOP.digits, digitOf(letter), "muted", { size: 14 });
    const covers = (start: number) => at >= start && at < start + length;
    const fill = covers(a) ? "group0" : covers(b) ? "group2" : undefined;
    return { text: letter, look: at === reading ? "read" : "plain", fill };
  });
  label(TOP.digits, "digit");
  label(TOP.text + 18, "text");
  sheet.put(array(letters, { pitch, indent, spot: () => undefined }), 0, TOP.text);

  // An entry stays blue for the rest of the call or pass that read it, and orange after it is written.
  const since = call?.calledAt ?? (reading >= 0 ? now.variable("i").writtenAt : undefined);
  const steps = since === undefined ? [] : upTo(now.step + 1, Math.max(since, now.step - LONGEST_CALL));
  const entry = (slot: Slot, index: number): Cell => {
    if (!slot.isSet || (index > 0 && slot.writtenAt === undefined)) return { text: "", look: "blank" };
    if (reading >= 0 && slot.isNewerThan(now.variable("i"))) return cellOf(slot, "now");
    return cellOf(slot, steps.some((step) => slot.asOf(step).justRead) ? "read" : "plain");
  };
  const lists: Record<string, string[]> = { text: [...text] };
  for (const name of ["prefix", "power"] as const) {
    const cells = upTo(text.length + 1).map((index) => entry(now.variable(name).at(index), index));
    const spot = (index: number) => `${name}[${index}]`;
    sheet.put(array(cells, { name, pitch, indent: LEFT, indexes: name === "power", spot }), 0, TOP[name]);
    lists[name] = cells.map((cell) => cell.text || ".");
  }

  const [list, working] = [queryList(now, current), workingOf(now)];
  sheet.width = Math.max(sheet.width, list.width ?? 0);
  for (const [row, line] of (working.length > 0 ? working : [`base = ${base}, mod = ${mod}`]).entries()) {
    const size = Math.min(15, sheet.width / textWidth(line, 1));
    sheet.text(sheet.width / 2, TOP.working + 22 * row, line, row ? "nowInk" : "muted", { size });
  }
  if (queries.length > 0) sheet.put(list, (sheet.width - list.width) / 2, TOP.queries);
  sheet.tables = [indexedTable(lists), ...(queries.length > 0 ? list.tables : [])];
  return sheet;
};

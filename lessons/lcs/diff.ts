// The walk back, read as a diff: a line for each letter that it has passed.
import { type Entry, ledger, type Now, Sheet, upTo } from "gaam";
import type { Input, Place } from "./subsequences.ts";

type Line = readonly [sign: string, letter: string];

const WIDTH = 58;
const HEADING = 24;

/** What lies between two cells, with no letter kept. */
function dropped({ a, b }: Input, [fromI, fromJ]: Place, [toI, toJ]: Place): Line[] {
  const signed = (sign: string, letters: string) => [...letters].map((letter): Line => [sign, letter]);
  return [...signed("−", a.slice(fromI, toI)), ...signed("+", b.slice(fromJ, toJ))];
}

/** It grows upwards, in room for every letter of both words. */
export function diff(now: Now<Input>, path: readonly Place[]): Sheet {
  const { input } = now;
  const stops = (now.finished ? [...path, [0, 0] as const] : path).toReversed();
  const lines = stops.slice(1).flatMap((to, at): Line[] => {
    const from = stops[at] as Place;
    return from[0] < to[0] && from[1] < to[1] ? [["", input.a[from[0]] ?? ""]] : dropped(input, from, to);
  });
  const room = input.a.length + input.b.length;
  const entries = upTo(room).map((at): Entry => {
    const [sign, letter] = lines[at - room + lines.length] ?? ["", ""];
    return { texts: [sign, letter], look: letter && !sign ? "now" : "plain" };
  });
  const list = ledger(entries, { fullest: [["+", "a"]] });
  const sheet = new Sheet(WIDTH, HEADING + list.height + 8);
  sheet.text(WIDTH / 2, 10, "diff", "muted");
  sheet.outline({ x: 1, y: HEADING - 2, width: WIDTH - 2, height: list.height + 8 }, "shade");
  sheet.put(list, (WIDTH - list.width) / 2, HEADING + 2);
  sheet.focus = undefined;
  sheet.tables = lines.length > 0 ? [lines] : [];
  return sheet;
}

import {
  caption,
  type Entry,
  type Frame,
  type Look,
  ledger,
  type Now,
  type Picture,
  type PictureContext,
  Sheet,
  stacked,
  sum,
  type TreeBranch,
  trees,
  upTo,
} from "gaam";
import { callsOf, type Input, lengthOf, pathOf } from "./calls.ts";

const [WIDTH, BAR, LABEL] = [440, 16, 34];

const short = (text: string, most: number) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

/** Each call with its two factors, and under it the product once it has returned. */
function tree(now: Now<Input>, { culprits }: PictureContext, calls: Map<string, Frame>): Sheet {
  const [depth, active] = [Math.log2(lengthOf(now.input)), pathOf(now)];
  const isCrowded = depth > 2;
  const branch = (path: string): TreeBranch => {
    const [call, isLeaf] = [calls.get(path), path.length === depth];
    let look: Look = !call ? "blank" : call.returnedAt ? "done" : "plain";
    if (path === active) look = culprits.length > 0 ? "bad" : "now";
    return {
      id: `call${path}`,
      text: call ? short(`${call.argument("x").text}×${call.argument("y").text}`, 17) : "",
      note: call?.returnedAt ? short(call.result.text, 16) : undefined,
      look,
      edge: { look: !call ? "blank" : active.startsWith(path) ? "now" : "plain" },
      shows: isCrowded && isLeaf ? "dot" : "all",
      ...(!call && { stroke: "shade", dashed: true }),
      children: isLeaf ? [] : upTo(3).map((child) => branch(path + child)),
    };
  };
  const options = { leaves: 3 ** depth, levels: depth + 1, level: 52, size: 28, below: 20 };
  return trees([branch("")], { ...options, pitch: isCrowded ? 24 : depth === 2 ? 48 : 80 }).raiseText();
}

/** The sums of the innermost call that splits, with each term moved to its place on the right. */
function working(now: Now<Input>): Sheet {
  const n = lengthOf(now.input);
  const call = now.frames("karatsuba").findLast((each) => !each.caller || each.values("n").n > 1);
  const text = (name: string) => (call?.variable(name).isSet ? call.variable(name).text : "?");
  const [shift, { x1, x0, y1, y0 }] = [
    call?.variable("shift").integer ?? 0n,
    now.values("x1", "x0", "y1", "y0"),
  ];
  const isSplit = call?.variable("y0").isSet;
  const line = (name: string, formula: string, place?: bigint): Entry => {
    const slot = call?.variable(name);
    const placed = place && slot?.integer !== undefined ? `${slot.integer * place}` : "";
    return {
      texts: [name, isSplit ? short(`${formula} = ${text(name)}`, 4 * n + 14) : "", short(placed, 2 * n + 1)],
      look: slot?.justWritten ? "now" : slot?.isSet ? "plain" : "blank",
    };
  };
  const result = call?.returnedAt ? short(call.result.text, 2 * n + 1) : "?";
  const entries: Entry[] = [
    line("high", `${text("x1")}×${text("y1")}`, shift * shift),
    line("low", `${text("x0")}×${text("y0")}`, 1n),
    line("both", `${x1 + x0}×${y1 + y0}`.replaceAll("NaN", "?")),
    line("middle", ["both", "high", "low"].map(text).join("−"), shift),
    { texts: ["x×y", `${text("x")}×${text("y")}`, result], look: call?.returnedAt ? "now" : "plain" },
  ];
  const fullest = [["middle ", "0".repeat(4 * n + 10), "0".repeat(2 * n + 1)]];
  return ledger(entries, { fullest, left: [0, 1], hasTotal: true });
}

/**
 * The theorem's three cases, all read from this run: each level's work, if every call made only
 * its first `a` calls. A block is a call, as wide as its numbers are long.
 */
function levelWork(now: Now<Input>, calls: Map<string, Frame>): Sheet {
  const [n, active] = [lengthOf(now.input), pathOf(now)];
  const depth = Math.log2(n);
  const sheet = new Sheet(depth > 2 ? 1.5 * WIDTH : WIDTH, (depth + 2) * BAR + 2);
  const unit = Math.min(48, (sheet.width - 3 * LABEL) / (2 * n + 3 ** depth));
  const pathsAt = (level: number, a: number): string[] =>
    level === 0 ? [""] : pathsAt(level - 1, a).flatMap((path) => upTo(a).map((child) => path + child));
  const table: string[][] = [];
  let left = 8;
  for (const a of [1, 2, 3]) {
    const room = a < 3 ? n * unit + LABEL : sheet.width - left;
    const [centre, ink] = [left + (room - LABEL) / 2 + 2, a === 3 ? "ink" : "muted"] as const;
    const style = { size: 14, bold: a === 3 };
    const works = upTo(depth + 1).map((level) => {
      const [paths, width, y] = [pathsAt(level, a), (n / 2 ** level) * unit, (level + 1) * BAR + 3];
      const start = centre - (paths.length * width) / 2;
      for (const [at, path] of paths.entries()) {
        const look = !calls.has(path) ? "blank" : path === active && !now.finished ? "now" : "done";
        const box = { x: start + at * width, y, width: width - 1.5, height: BAR - 3 };
        const stroke = look === "blank" ? "shade" : "muted";
        sheet.cell(`${a}:${path}`, box, { text: "", look, radius: 2, stroke, strokeWidth: 0.75 });
      }
      const work = sum(paths.map((path) => calls.get(path)?.values("n").n || 0));
      sheet.text(2 * centre - start + 3, y + BAR / 2 - 2, work, ink, { ...style, align: "left" });
      return work;
    });
    sheet.text(centre, 8, `a=${a}: T=${sum(works)}`, ink, style);
    table.push([`a = ${a}`, ...works.map(String)]);
    left += room;
  }
  sheet.tables = [table];
  return sheet;
}

export const picture: Picture<Input> = (now, context) => {
  const calls = callsOf(now);
  const heading = caption(context.text("levelWork"), WIDTH);
  return stacked([tree(now, context, calls), working(now), heading, levelWork(now, calls)], 1);
};

import { extname } from "node:path";
import { encode } from "fast-png";
import { byName } from "../lesson/input.ts";
import { messageText, Refusal } from "../locale/messages.ts";
import { foldTyped } from "../locale/typed.ts";
import { LARGEST_SEED } from "../random.ts";
import { PALETTE } from "../scene/palette.ts";
import { toStandaloneSvg } from "../scene/standalone.ts";
import { toText } from "../scene/text.ts";
import {
  bishopCounts,
  bishopPlacements,
  checkedCount,
  checkedModulus,
  checkedSide,
  randomBishops,
} from "../solve/bishops.ts";
import { checked } from "../solve/range.ts";
import { checkedCell, LARGEST_BY_CELL, LARGEST_WHOLE, trominoTile, trominoTiling } from "../solve/tromino.ts";
import { type Board, eachTile, TILE_TONES, tilingScene } from "../solve/tromino-drawing.ts";
import { writeWhole } from "../system/disk.ts";
import { assignments, type Common } from "./options.ts";
import { print, printJson, withProgress } from "./terminal.ts";

interface SolveOptions extends Common {
  readonly sample?: string;
  readonly cell?: string;
  readonly output?: string;
}

/** Larger boards are too wide to read as text, and their SVG runs to many megabytes. */
const LARGEST = { text: 6, bishopsText: 40, svg: 9 };
const PICTURE_SIDE = 1024;

const table = (rows: readonly (readonly string[])[]) =>
  toText({ width: 0, height: 0, marks: [], tables: [rows] });

function refuseFlags(problem: string, options: SolveOptions, flags: readonly (keyof SolveOptions)[]): void {
  const stray = flags.find((flag) => options[flag] !== undefined);
  if (stray) throw new Refusal("cli.notFor", { name: `--${stray}`, problem });
}

export async function solveBishops(words: readonly string[], options: SolveOptions): Promise<void> {
  const { json, sample } = options;
  refuseFlags("bishops", options, ["cell", "output"]);
  const given = byName(["n", "k", "mod"], assignments(words));
  const [n, mod, k] = [checkedSide(given.get("n") ?? ""), checkedModulus(given.get("mod")), given.get("k")];
  if (sample !== undefined) {
    if (mod) throw new Refusal("cli.either", { one: "mod", other: "--sample" });
    const cells = randomBishops(n, checkedCount(k ?? ""), checked("--sample", sample, 0, LARGEST_SEED));
    if (json) return printJson({ cells });
    const line = (_: unknown, row: number) =>
      Array.from({ length: n }, (_, column) =>
        cells.some(([r, c]) => r === row && c === column) ? "B" : "·",
      );
    return print(
      n <= LARGEST.bishopsText && table(Array.from({ length: n }, line)),
      cells.map((cell) => `(${cell.join(", ")})`).join(" "),
    );
  }
  const counts = await withProgress(async (show) => {
    const how = { mod, onProgress: (share: number) => show(`${Math.floor(100 * share)}%`) };
    return (k === undefined ? bishopCounts(n, how) : [bishopPlacements(n, checkedCount(k), how)]).map(String);
  });
  if (json) printJson(k === undefined ? { counts } : { count: counts[0] });
  else print(counts.map((count, index) => (k === undefined ? `${index} ${count}` : count)).join("\n"));
}

/** No two tiles of one colour touch, so it reads with no outlines even at a pixel a cell. */
function tilingPng(board: Board): Uint8Array {
  const side = 2 ** board.k;
  const scale = Math.max(1, PICTURE_SIDE / side);
  const width = side * scale;
  const data = new Uint8Array(width * width).fill(TILE_TONES.length);
  eachTile(board, { x: 0, y: 0, width: side, height: side }, ({ r, c, gap, colour }) => {
    for (let quarter = 0; quarter < 4; quarter++) {
      const start = ((r - 1 + (quarter >> 1)) * width + c - 1 + (quarter & 1)) * scale;
      for (let line = 0; line < scale && quarter !== gap; line++)
        data.fill(colour, start + line * width, start + line * width + scale);
    }
  });
  const palette = [...TILE_TONES, "ink" as const].map((tone) => [
    ...Buffer.from(PALETTE[tone][0].slice(1), "hex"),
  ]);
  return encode({ width, height: width, data, channels: 1, palette });
}

export async function solveTromino(words: readonly string[], options: SolveOptions): Promise<void> {
  const { json, cell, output, lang } = options;
  refuseFlags("tromino", options, ["sample"]);
  if (cell !== undefined && output) throw new Refusal("cli.either", { one: "--cell", other: "-o" });
  const format = output === undefined ? undefined : extname(output).toLowerCase();
  if (output !== undefined && format !== ".png" && format !== ".svg")
    throw new Refusal("cli.picture", { path: output });
  const given = byName(["k", "row", "col"], assignments(words));
  const k = checked("k", given.get("k") ?? "", 0, cell === undefined ? LARGEST_WHOLE : LARGEST_BY_CELL);
  const [row, col] = checkedCell(k, given.get("row") ?? "", given.get("col") ?? "");
  if (cell !== undefined) {
    const [, r, c] = /^[([]? *([^ ,]+?) *[ ,] *([^ ,]+?) *[)\]]?$/.exec(foldTyped(cell)) ?? [];
    if (!r || !c) throw new Refusal("cli.cell", { typed: cell });
    const tile = `${trominoTile(k, row, col, checkedCell(k, r, c, ["--cell R", "--cell C"]))}`;
    return json ? printJson({ tile }) : print(tile);
  }
  const [side, count] = [2 ** Number(k), (4n ** k - 1n) / 3n];
  const total = messageText(lang, "cli.tiles", { count });
  if (output) {
    if (format === ".svg" && k > LARGEST.svg) throw new Refusal("cli.largeSvg", { max: LARGEST.svg });
    const board = { k: Number(k), row: Number(row), col: Number(col) };
    const svg = () =>
      toStandaloneSvg(
        tilingScene(board, { x: 0, y: 0, width: side, height: side }, Math.max(8, PICTURE_SIDE / side)),
      );
    await writeWhole(output, format === ".png" ? tilingPng(board) : Buffer.from(svg()));
    return json
      ? printJson({ tiles: `${count}`, path: output })
      : print(`${total} ${messageText(lang, "cli.wrote", { path: output })}`);
  }
  if (!json && k > LARGEST.text) return print(`${total} ${messageText(lang, "cli.largeBoard")}`);
  const cells = trominoTiling(k, row, col);
  const board = Array.from({ length: side }, (_, r) => Array.from(cells.subarray(r * side, (r + 1) * side)));
  if (json) printJson({ tiles: `${count}`, board });
  else print(table(board.map((line) => line.map(String))), total);
}

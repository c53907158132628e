import { closing, defineLesson, digitRows, type Now, onLastStep, rowList, say, upTo } from "gaam";
import { trueCount, wholeTable } from "./invariants.ts";
import { goalOf, type Input, isWall, pathsTo, sizeOf } from "./paths.ts";
import { picture } from "./picture.ts";
import { askCell } from "./questions.ts";
import { CELL_DONE, countsAt } from "./state.ts";

const LONGEST = 8;

function kindOf(now: Now<Input>) {
  const { r, c, above, left } = countsAt(now);
  if (isWall(now.input, { r, c })) return "wall";
  if (r === 0 && c === 0) return "start";
  if (above === 0) return left === 0 ? "cutOff" : "onlyLeft";
  return left === 0 ? "onlyAbove" : "sum";
}

export default defineLesson<Input>({
  needs: ["fibonacci"],
  entry: "count_paths",
  reads: ["ways", "r", "c"],
  inputs: {
    walls: rowList({
      initial: digitRows("00010 01000 00000 10000"),
      min: 0,
      max: 1,
      minLength: 1,
      maxLength: LONGEST,
    }),
  },
  refuse(input) {
    const [{ m }, field] = [sizeOf(input), "walls"];
    const row = input.walls.findIndex(({ length }) => length !== m);
    if (row >= 0) return { field, say: say("ragged", { row, m, count: input.walls[row]?.length ?? 0 }) };
    return m > LONGEST ? { field, say: say("tooWide", { m }) } : undefined;
  },
  examples: {
    open: { walls: digitRows("00000 00000 00000 00000") },
    barred: { walls: digitRows("0001 0010 0100 1000") },
    detour: { walls: digitRows("000 110 000 011 000") },
    stairs: { walls: digitRows("01111 00111 00011 00001 00000") },
    single: { walls: digitRows("0") },
  },
  random(pick) {
    const [n, m] = [pick(4, 5), pick(4, 6)];
    const isNearAnEnd = (r: number, c: number) => r + c < 2 || r + c > n + m - 4;
    return { walls: upTo(n).map((r) => upTo(m).map((c) => Number(!isNearAnEnd(r, c) && pick(1, 5) === 1))) };
  },
  describe: (input) => say("input", sizeOf(input)),
  opening: () => say("opening"),
  picture,
  events: {
    cell: {
      at: CELL_DONE,
      key: (now) => ["start", "cutOff", "sum"].includes(kindOf(now)),
      say: (now) => say(kindOf(now), countsAt(now)),
      ask: askCell,
    },
    done: closing(({ result }) => say(result.number > 0 ? "done" : "doneNone", { count: result.number })),
  },
  invariants: {
    trueCount: { at: CELL_DONE, check: trueCount },
    wholeTable: { at: onLastStep("fill_table"), check: wholeTable },
  },
  accepts: ({ input, result }) => result.number === pathsTo(input, goalOf(input)).length,
  bug: { python: ["r == 0 and c == 0", "r == 0 or c == 0"], cpp: ["r == 0 && c == 0", "r == 0 || c == 0"] },
  callTree: { labels: { count_paths: () => "count_paths", fill_table: () => "fill_table" } },
});

import { execFileSync } from "node:child_process";
import { bishopCounts, bishopPlacements } from "../src/solve/bishops.ts";
import { trominoTiling } from "../src/solve/tromino.ts";
import { type Figure, medians, milliseconds } from "./figures.ts";

const TIMED_LISTING = `
import sys, time
exec(open("lessons/bishops/listing.py").read())
start = time.perf_counter()
count = bishop_placements(1000, 1000)
print(1000 * (time.perf_counter() - start), hex(count))`;

export async function* solving(): AsyncGenerator<Figure> {
  const [solver, python] = await medians(
    () => milliseconds(() => bishopPlacements(1000, 1000)),
    () => {
      const [time, count] = execFileSync("python3", ["-c", TIMED_LISTING], { encoding: "utf8" }).split(" ");
      if (BigInt(count ?? "") !== bishopPlacements(1000, 1000)) throw new Error("CPython's count differs");
      return Number(time);
    },
  );
  yield {
    what: "Counting (1000, 1000) by the article's recurrence in native CPython",
    value: python,
    unit: "ms",
    baseline: { what: "bishopPlacements", value: solver },
    atLeast: 8,
  };
  yield { what: "Every count for n = 2,000", value: milliseconds(() => bishopCounts(2000)), unit: "ms" };
  const [tiling, filling] = await medians(
    () => milliseconds(() => trominoTiling(12, 1234, 2345)),
    () => milliseconds(() => new Uint32Array(4 ** 12).fill(1)),
  );
  yield {
    what: "Tiling k = 12",
    value: tiling,
    unit: "ms",
    baseline: { what: "filling a new array of its size", value: filling },
    atMost: 3,
  };
}

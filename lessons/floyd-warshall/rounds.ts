// Where a run stands: its round, its cell, and the path behind each number.
import { type Moment, type Now, onPassEnd, type Slot } from "gaam";
import { distanceIn, type Input } from "./paths.ts";

export const [roundEnd, cellEnd] = [onPassEnd("floyd_warshall", 1), onPassEnd("floyd_warshall", 3)];

/** It is called `table` while it is being built. */
export const tableOf = (now: Moment): Slot => now.variable(now.frame("edge_table") ? "table" : "dist");

/** The round that this step is in, from 1. It is also how many vertices that round allows as stops. */
export const roundOf = (now: Now<Input>): number =>
  1 + now.stepsOf(roundEnd).filter((end) => end < now.step).length;

/** A loop's vertex, while its pass lasts. Python keeps the value afterwards, and C++ goes one too far. */
export function during(now: Now<Input>, name: string, ends: readonly number[]): number | undefined {
  const { number, writtenAt = 0 } = now.variable(name);
  const isOver = ends.some((end) => end >= writtenAt && end < now.step);
  return !isOver && number < now.input.edges.vertexCount ? number : undefined;
}

/** The vertices of the path whose length a cell holds, found by tracing back the steps that wrote it. */
export function pathOf(now: Moment, i: number, j: number, below = Number.POSITIVE_INFINITY): number[] {
  const cell = tableOf(now).at(i, j);
  if (!Number.isFinite(distanceIn(cell))) return [];
  const then = now.asOf(cell.writtenAt ?? 1);
  const [k, earlier] = [then.number("k"), now.asOf(then.step - 1)];
  if (!(k < below)) return i === j ? [i] : [i, j];
  return [...pathOf(earlier, i, k, k), ...pathOf(earlier, k, j, k).slice(1)];
}

/** The two ways from `i` to `j` that are being compared, by the table of the step before. */
export function comparison(now: Now<Input>) {
  const { i, j, k } = now.values("i", "j", "k");
  const before = (from: number, to: number) => distanceIn(tableOf(now).at(from, to).before);
  const [first, second] = [before(i, k), before(k, j)];
  const added = { sign: second < 0 ? "−" : "+", size: Math.abs(second), value: first + second };
  return { i, j, k, first, second, old: before(i, j), ...added };
}

/** The cells that the round of this step improves, before this step or after it. */
export function improvedInRound(now: Now<Input>): [number, number][] {
  const began = now.variable("k").writtenAt ?? now.step;
  const ended = now.stepsOf(roundEnd).find((end) => end >= now.step) ?? now.last.step;
  return tableOf(now)
    .items()
    .flatMap((row, i) =>
      row
        .items()
        .flatMap((cell, j): [number, number][] =>
          cell.asOf(ended).equals(cell.asOf(began)) ? [] : [[i, j]],
        ),
    );
}

import { type Now, oncePerRun, onPassEnd, onWrite, type Rows } from "gaam";

export type Input = { intervals: Rows };

export const [sweepStart, crossed] = [onWrite("count"), onPassEnd("most_at_once", 2)];

/** Only the first write of `count` starts the sweep. */
export const isStarting = (now: Now<Input>): boolean => now.stepsOf(sweepStart)[0] === now.step;

/** The input's intervals. Equal ones have the same label, but different names. */
export const givenOf = ({ intervals }: Input) =>
  intervals.map(([start = 0, end = 0], index) => {
    const label = `[${start}, ${end})`;
    const twins = intervals.slice(0, index).filter(([a, b]) => a === start && b === end).length;
    return { start, end, label, name: twins > 0 ? `${label} #${twins + 1}` : label };
  });

export const depthAt = ({ intervals }: Input, time: number): number =>
  intervals.filter(([start = 0, end = 0]) => start <= time && time < end).length;

/** The most at once up to a time, by counting at each start. */
export const deepest = (input: Input, until = Number.POSITIVE_INFINITY): number =>
  Math.max(0, ...input.intervals.map(([start = 0]) => (start <= until ? depthAt(input, start) : 0)));

/** The first time at which that many are on, which is a start, or 0 if there is none. */
export function firstAtDepth(input: Input, depth: number): number {
  const starts = input.intervals.flatMap(([start = 0]) => (depthAt(input, start) >= depth ? start : []));
  return starts.length > 0 ? Math.min(...starts) : 0;
}

/** Each event that the run crosses, with the index of the interval that it stands for, or −1. */
export const crossingsOf = oncePerRun((now: Now<Input>) => {
  const unused = now.input.intervals.map(([start, end]) => new Set([`${start} 1`, `${end} -1`]));
  return now
    .stepsOf(crossed)
    .slice(0, 2 * unused.length)
    .map((step) => {
      const state = now.asOf(step).values("time", "change", "count", "best");
      const owner = unused.findIndex((ends) => ends.delete(`${state.time} ${state.change}`));
      return { ...state, step, owner };
    });
});

/** The event that has just been crossed. `waiting` counts those at the same time that are still to come. */
export function crossingOf(now: Now<Input>) {
  const at = now.stepsOf(crossed).indexOf(now.step);
  const state = now.values("time", "change", "count", "best");
  const [before, own] = [crossingsOf(now)[at - 1], crossingsOf(now)[at]];
  const later = now
    .variable("events")
    .rows()
    .slice(at + 1);
  const waiting = later.filter(([time]) => time === state.time).length;
  const name = givenOf(now.input)[own?.owner ?? -1]?.label ?? "";
  return { ...state, at, name, waiting, record: before?.best ?? 0 };
}

/** A time at which one interval ends and another starts. */
export const touchOf = ({ intervals }: Input): number | undefined =>
  intervals.find(([start]) => intervals.some(([, end]) => end === start))?.[0];

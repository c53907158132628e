/** One measurement beside its baseline, both from this run. */
export interface Figure {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  readonly baseline?: { readonly what: string; readonly value: number };
  /** The most that the ratio, or with no baseline the value, may be. */
  readonly atMost?: number;
  readonly atLeast?: number;
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] as number;
}

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const ROUNDS = 5;

/** The median of each. They take turns, so that a busy spell slows them all. */
export async function medians(...measures: (() => number | Promise<number>)[]): Promise<number[]> {
  const taken = measures.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [at, measure] of measures.entries()) taken[at]?.push(await measure());
  return taken.map((values) => quantile(values, 0.5));
}

/** Prints a figure, and says whether it meets its target. */
export function report({ what, value, unit, baseline, atMost, atLeast }: Figure): boolean {
  const short = (number: number) => Number(number.toPrecision(3)).toLocaleString("en");
  const judged = baseline ? value / baseline.value : value;
  const isMet = judged <= (atMost ?? judged) && judged >= (atLeast ?? judged);
  const against = baseline ? `, ${short(judged)}× ${baseline.what} (${short(baseline.value)} ${unit})` : "";
  const bound = atLeast === undefined ? atMost !== undefined && `most ${atMost}` : `least ${atLeast}`;
  const target = bound ? `; at ${bound}${baseline ? "×" : ""}: ${isMet ? "met" : "MISSED"}` : "";
  console.log(`${what}: ${short(value)} ${unit}${against}${target}`);
  return isMet;
}

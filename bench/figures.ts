/** One measurement beside its baseline, both from this run. */
export interface Figure {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  readonly baseline?: { readonly what: string; readonly value: number };
  /** The most that the ratio, or with no baseline the value, may be. */
  readonly atMost?: number;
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

/** Prints a figure, and says whether it meets its target. */
export function report({ what, value, unit, baseline, atMost }: Figure): boolean {
  const short = (number: number) => Number(number.toPrecision(3)).toLocaleString("en");
  const judged = baseline ? value / baseline.value : value;
  const isMet = atMost === undefined || judged <= atMost;
  const against = baseline ? `, ${short(judged)}× ${baseline.what} (${short(baseline.value)} ${unit})` : "";
  const target =
    atMost === undefined ? "" : `; at most ${atMost}${baseline ? "×" : ""}: ${isMet ? "met" : "MISSED"}`;
  console.log(`${what}: ${short(value)} ${unit}${against}${target}`);
  return isMet;
}

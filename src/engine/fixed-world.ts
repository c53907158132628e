/** The start of 2025, in microseconds. */
export const EPOCH = 1_735_689_600e6;
const READINGS_PER_SLOWDOWN = 1000;

/** Taken before a worker gives `Date.now` to the program's own clock. */
export const { now } = Date;

/** For a run with no steps to go by: the microseconds since this was called. */
export function realTime(): () => number {
  const startedAt = now();
  return () => 1000 * (now() - startedAt);
}

/** The time and the chance that one run meets. They are the same on every run, so that a link replays it. */
export class FixedWorld {
  private readings = 0;
  private waited: number;
  private random: number;

  /** `work` is how many microseconds the program's steps so far count for. Each seed starts at another time. */
  constructor(
    private readonly work: () => number = () => 0,
    seed = 0,
  ) {
    [this.waited, this.random] = [(seed % 1e8) * 1_000_003, seed + 1];
  }

  /** Microseconds since the run began. Readings take ever longer, so that even an hour's wait ends. */
  elapsed(): number {
    this.waited += Math.ceil(++this.readings / READINGS_PER_SLOWDOWN);
    return this.work() + this.waited;
  }

  /** The reading of one of WASI's clocks, of which only the first tells the date. */
  nanoseconds(clock: number): bigint {
    return BigInt((clock === 0 ? EPOCH : 0) + this.elapsed()) * 1000n;
  }

  fillRandom(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; at++) {
      this.random = Math.imul(this.random, 48_271) + 11;
      bytes[at] = this.random >>> 24;
    }
  }
}

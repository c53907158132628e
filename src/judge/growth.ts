import { seeded } from "../random.ts";

/** Most mistakes show on a dozen items, and most tests stay there. */
const USUAL_SIZE = 12;
const TESTS_PER_SIZE = 15;
const LARGE_EVERY = 10;
/** The first tests have only small numbers, which no sure solution is slow on. */
const SMALL_TESTS = 40;
const SMALL_REACH = 50n;
const SLOW_SECONDS = 0.15;

/** How large each input of a search may be. It grows until the sure solution gets slow. */
export class Growth {
  private ceiling = 2e5;
  private reach: bigint | undefined;
  private latest: [size: number, reach: bigint | undefined] = [0, SMALL_REACH];
  private readonly chance = seeded(0);

  /** Whether the latest input is so small that any solution must manage it. */
  get isTiny(): boolean {
    return this.latest[0] <= 3 && this.latest[1] === SMALL_REACH;
  }

  at(index: number): [size: number, reach: bigint | undefined] {
    const share = this.chance() / 2 ** 32;
    const usual = Math.min(USUAL_SIZE, 1 + Math.floor(index / TESTS_PER_SIZE));
    const isLarge = usual === USUAL_SIZE && index % LARGE_EVERY === 0;
    const size = isLarge ? USUAL_SIZE * (index / 100) ** (3 * share) : 1 + share * usual;
    const isSmall = index < SMALL_TESTS || index % 3 === 1;
    this.latest = [Math.floor(Math.min(size, this.ceiling)), isSmall ? SMALL_REACH : this.reach];
    return this.latest;
  }

  /** How long the sure solution took on the latest. Either its size or its numbers may be why. */
  took(seconds: number): void {
    const [size, reach] = this.latest;
    if (seconds < SLOW_SECONDS) return;
    if (size > USUAL_SIZE || (reach !== undefined && reach <= SMALL_REACH))
      this.ceiling = Math.min(this.ceiling, Math.max(3, Math.floor(0.7 * size)));
    else this.reach = reach === undefined ? 10_000n : reach / 10n;
  }
}

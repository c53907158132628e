// Makes a failing input small by changing its choices, never its text, so that it stays valid.
import { type Change, type Choice, changedInput, type Drawn, drawnOnce } from "./draw.ts";
import { nearest } from "./mood.ts";
import type { Format } from "./parse.ts";

/** How many new inputs are drawn, in search of a smaller one that no single change leads to. */
const FRESH_DRAWS = 3000;
const FRESH_TRIES = 300;
const LONGEST_REMEMBERED = 2000;

const distance = ({ value, plainest }: Choice) => (value < plainest ? plainest - value : value - plainest);

/** Fewer choices, then less text, then plainer numbers. */
function isSmaller(a: Drawn, b: Drawn): boolean {
  const total = ({ choices }: Drawn) => choices.reduce((sum, choice) => sum + distance(choice), 0n);
  return (a.choices.length - b.choices.length || a.text.length - b.text.length || total(a) - total(b)) < 0;
}

class Shrinker {
  private readonly tried = new Set<string>();

  constructor(
    private readonly format: Format,
    public best: Drawn,
    private readonly fails: (input: string) => Promise<boolean>,
    private readonly isOver: () => boolean,
  ) {}

  async run(): Promise<void> {
    for (let before: Drawn | undefined; before !== this.best && !this.isOver(); ) {
      before = this.best;
      await this.cutLists();
      await this.lowerTogether(() => "all");
      await this.lowerTogether(({ site }) => site);
      await this.lowerTogether(({ value }) => value);
      await this.lowerTogether((choice) => choice);
      if (before === this.best) await this.drawAfresh();
    }
  }

  private async offer(input: Drawn | undefined): Promise<boolean> {
    if (!input || !isSmaller(input, this.best) || this.tried.has(input.text) || this.isOver()) return false;
    if (input.text.length <= LONGEST_REMEMBERED) this.tried.add(input.text);
    const hasFailed = await this.fails(input.text);
    if (hasFailed) this.best = input;
    return hasFailed;
  }

  private attempt(change: Change): Promise<boolean> {
    return this.offer(changedInput(this.format, this.best, change));
  }

  private async cutLists(): Promise<void> {
    for (let index = 0; index < this.best.choices.length && !this.isOver(); index++) {
      const first = this.best.choices[index] as Choice;
      if (!first.isCount) continue;
      for (let length = Number(distance(first)); length > 0; length = Math.floor(length / 2))
        for (let end = Number(first.value); end > 0 && !this.isOver(); end -= length) {
          const count = this.best.choices[index];
          if (!count || distance(count) < length) break;
          const values = new Map([[count, count.value - BigInt(length)]]);
          const at = Math.max(0, Math.min(end, Number(count.value)) - length);
          for (const renumbers of [true, false])
            if (await this.attempt({ values, cut: { count, at, length, renumbers } })) break;
        }
    }
  }

  /** Moves each group of choices towards the plainest, by strides that halve, and then by halving each. */
  private async lowerTogether(groupOf: (choice: Choice) => unknown): Promise<void> {
    const groups = new Map<unknown, number[]>();
    for (const [index, choice] of this.best.choices.entries()) {
      const group = groups.get(groupOf(choice)) ?? [];
      if (!choice.isCount && distance(choice) > 0) group.push(index);
      groups.set(groupOf(choice), group);
    }
    for (const indexes of groups.values()) {
      const members = () => indexes.flatMap((index) => this.best.choices[index] ?? []);
      const moved = (by: (room: bigint) => bigint) =>
        this.attempt({
          values: new Map(
            members().map((choice) => {
              const room = distance(choice);
              const step = nearest(by(room), 0n, room);
              return [choice, choice.value + (choice.value < choice.plainest ? step : -step)];
            }),
          ),
        });
      let stride = members().reduce(
        (most, choice) => (distance(choice) - most > 0n ? distance(choice) : most),
        0n,
      );
      while (stride > 0n && !this.isOver()) if (!(await moved(() => stride))) stride /= 2n;
      while (indexes.length > 1 && !this.isOver() && (await moved((room) => room / 2n)));
    }
  }

  private async drawAfresh(): Promise<void> {
    const [{ size }, before] = [this.best, this.tried.size];
    if (this.best.text.length > LONGEST_REMEMBERED) return;
    for (let seed = 0; seed < FRESH_DRAWS && this.tried.size - before < FRESH_TRIES && !this.isOver(); seed++)
      if (await this.offer(drawnOnce(this.format, seed, seed % (size + 1)))) return;
  }
}

/** The smallest input that is found to fail, before `isOver`. */
export async function shrunk(
  format: Format,
  failing: Drawn,
  fails: (input: string) => Promise<boolean>,
  isOver: () => boolean,
): Promise<Drawn> {
  const shrinker = new Shrinker(format, failing, fails, isOver);
  await shrinker.run();
  return shrinker.best;
}

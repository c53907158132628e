import { type Spend, sorted } from "gaam";

export type Input = { coins: readonly number[]; amount: number };
export type Payment = readonly number[];

/** The coins as the listing gets them: each value once, smallest first. */
export const kindsOf = ({ coins }: Input): number[] => sorted([...new Set(coins)]);

const searched = new WeakMap<Input, (Payment | undefined)[]>();

/**
 * A shortest payment of each amount that has one, by trying every handful of coins. Handfuls come
 * in dictionary order, smallest coin first, so the one that is kept also settles ties.
 */
export function bestPayments(input: Input, spend?: Spend): (Payment | undefined)[] {
  const known = searched.get(input);
  if (known) return known;
  const best: (Payment | undefined)[] = Array(input.amount + 1).fill(undefined);
  function extend(handful: Payment, total: number, kinds: readonly number[]): void {
    spend?.(handful.length);
    if (handful.length < countOf(best[total])) best[total] = handful;
    for (const [at, coin] of kinds.entries())
      if (total + coin <= input.amount) extend([...handful, coin], total + coin, kinds.slice(at));
  }
  extend([], 0, kindsOf(input));
  searched.set(input, best);
  return best;
}

export const countOf = (payment: Payment | undefined): number => payment?.length ?? Number.POSITIVE_INFINITY;

/** Always taking the largest coin that fits, and what is left when none does. */
export function greedOf(input: Input, amount: number): { taken: Payment; left: number } {
  const coin = kindsOf(input).findLast((kind) => kind <= amount);
  if (coin === undefined) return { taken: [], left: amount };
  const { taken, left } = greedOf(input, amount - coin);
  return { taken: [coin, ...taken], left };
}

import { type Now, oncePerRun, onPassEnd, sorted, upTo } from "gaam";

export type Input = { values: readonly number[] };

export const APPEND = onPassEnd("append_all", 1);
export const COPY = onPassEnd("grow", 1);

/** More than any input needs. An edited listing may go on without end. */
const MOST = { appends: 64, copies: 2048 };

/** The proof's bookkeeping. The listing knows nothing of it. */
export interface Account {
  /** The indexes of the items that have a coin. */
  readonly coins: Set<number>;
  /** The writes of each finished append. */
  readonly costs: number[];
  /** The indexes that the append in progress has copied. */
  copied: number[];
  /** The older items that had no coin at the latest append. It gave one to the first. */
  needy: number[];
  /** Whether the latest item to be copied had a coin. */
  isPaid: boolean;
}

/** Replays the run's appends and copies up to a step: an append saves two coins, and a copy spends one. */
export function accountOf(now: Now<Input>, until = now.step): Account {
  const account: Account = { coins: new Set(), costs: [], copied: [], needy: [], isPaid: true };
  const [{ coins, costs }, appends] = [account, new Set(now.stepsOf(APPEND).slice(0, MOST.appends))];
  const copies = now.stepsOf(COPY).slice(0, MOST.copies);
  for (const step of sorted([...appends, ...copies].filter((each) => each <= until))) {
    if (appends.has(step)) {
      account.needy = upTo(costs.length).filter((index) => !coins.has(index));
      for (const index of [costs.length, ...account.needy.slice(0, 1)]) coins.add(index);
      costs.push(1 + account.copied.length);
      account.copied = [];
    } else {
      const index = now.asOf(step).number("i");
      account.isPaid = coins.delete(index);
      account.copied.push(index);
    }
  }
  return account;
}

/** The writes of every append of the run. */
export const allCosts = oncePerRun((now: Now<Input>) => accountOf(now, now.last.step).costs);

/** How full the block is. */
export const fillOf = (now: Now<Input>) => ({
  size: now.number("size"),
  capacity: now.variable("cells").length,
});

/** Doubling from one cell moves the items once at each power of two that is less than their number. */
export const copiesFor = (count: number): number => (count < 2 ? 0 : 2 ** (count - 1).toString(2).length - 1);

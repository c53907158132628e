export type Input = { method: string; n: number };

export const METHODS = ["naive", "memo", "table"];

/** The largest `n` whose whole naive tree has room for every call. */
export const LARGEST_ROOMY = 7;

/** The naive tree must still be drawn, and the others must fit a `long long`. */
export const largestFor = (method: string): number => (method === "naive" ? 15 : 90);

function choose(from: number, count: number): bigint {
  let ways = 1n;
  for (let at = 1; at <= count; at++) ways = (ways * BigInt(from - count + at)) / BigInt(at);
  return ways;
}

const known: bigint[] = [];

/** F(k) without its recurrence: the ways to write k − 1 as a sum of ones and twos, by the number of twos. */
export function F(k: number): bigint {
  if (known[k] !== undefined) return known[k];
  let ways = 0n;
  for (let twos = 0; 2 * twos < k; twos++) ways += choose(k - 1 - twos, twos);
  known[k] = ways;
  return ways;
}

/** The leaves of the naive tree of F(k). It makes one addition fewer, and twice as many calls less one. */
export const leavesOf = (k: number): bigint => F(k + 1);

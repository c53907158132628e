// What is true of a list, found without tails or binary search.

/** For each index, the length of the longest increasing subsequence that ends there. */
export function lengthsOf(values: readonly number[]): number[] {
  const lengths: number[] = [];
  for (const value of values)
    lengths.push(1 + Math.max(0, ...lengths.filter((_, earlier) => (values[earlier] as number) < value)));
  return lengths;
}

export const longestIn = (values: readonly number[]): number => Math.max(0, ...lengthsOf(values));

/** For each length from 1, the least item at which an increasing subsequence of that length ends. */
export function leastEnds(values: readonly number[]): number[] {
  const lengths = lengthsOf(values);
  return Array.from({ length: Math.max(0, ...lengths) }, (_, k) =>
    Math.min(...values.filter((_, index) => (lengths[index] as number) > k)),
  );
}

export function isIncreasingIn(values: readonly number[], chosen: readonly number[]): boolean {
  let matched = 0;
  for (const value of values) if (value === chosen[matched]) matched++;
  return matched === chosen.length && chosen.slice(1).every((value, at) => (chosen[at] as number) < value);
}

import { sum } from "gaam";

/**
 * The fewest bits that any prefix code needs, found with no merging. Heavier symbols are never
 * deeper, so go down the tree level by level: either the next heaviest takes a free place on this
 * level, or every free place splits in two and each symbol still waiting gains a bit.
 */
export function fewestBits(weights: readonly number[]): number {
  const heaviestFirst = [...weights].sort((a, b) => b - a);
  // By the number of free places, with the symbols after this one still waiting.
  let rest = [0];
  for (let placed = weights.length - 1; placed >= 0; placed--) {
    const waiting = weights.length - placed;
    const level = sum(heaviestFirst.slice(placed));
    const best = Array<number>(waiting + 1).fill(Number.POSITIVE_INFINITY);
    for (let free = waiting; free >= 1; free--) {
      const deeper = best[Math.min(2 * free, waiting)] as number;
      best[free] = Math.min(rest[free - 1] as number, level + deeper);
    }
    rest = best;
  }
  return rest[1] ?? 0;
}

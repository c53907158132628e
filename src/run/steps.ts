export const inOrder = (steps: readonly number[]): number[] => [...new Set(steps)].sort((a, b) => a - b);

/** At most `count` of the steps, evenly from the first to the last. */
export const spread = (steps: readonly number[], count: number): number[] =>
  inOrder(
    Array.from({ length: count }, (_, at) => steps[Math.round((at * (steps.length - 1)) / (count - 1))] ?? 1),
  );

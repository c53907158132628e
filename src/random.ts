export const LARGEST_SEED = 2 ** 32 - 1;

/** 32 bits at each call, by SplitMix32. Links name seeds, so it must never change. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  };
}

/** Each number from 0 up to `bound` is exactly as likely: one that is too large is drawn again. */
export function randomBelow(bound: bigint, next: () => number): bigint {
  const bits = (bound - 1n).toString(2).length;
  for (;;) {
    const words = Array.from({ length: Math.ceil(bits / 32) }, () => next().toString(16).padStart(8, "0"));
    const drawn = BigInt.asUintN(bits, BigInt(`0x${words.join("")}`));
    if (drawn < bound) return drawn;
  }
}

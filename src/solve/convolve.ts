/** Told how much of some work is done, from 0 to 1. */
export type OnFraction = (share: number) => void;

/** The coefficient of x^k in the product of two polynomials. */
export function coefficient(a: readonly bigint[], b: readonly bigint[], k: number): bigint {
  let sum = 0n;
  for (let i = Math.max(0, k - b.length + 1); i <= k && i < a.length; i++)
    sum += (a[i] as bigint) * (b[k - i] as bigint);
  return sum;
}

export function convolveByTerms(
  a: readonly bigint[],
  b: readonly bigint[],
  onProgress?: OnFraction,
): bigint[] {
  const length = a.length + b.length - 1;
  return Array.from({ length }, (_, k) => {
    onProgress?.(k / length);
    return coefficient(a, b, k);
  });
}

/** Kronecker's substitution: each polynomial becomes one number, with room between its coefficients for any sum. */
function convolveAtOnce(a: readonly bigint[], b: readonly bigint[]): bigint[] {
  const hexes = [a, b].map((coefficients) => coefficients.map((each) => each.toString(16)));
  const width = hexes.reduce(
    (sum, each) => sum + Math.max(...each.map(({ length }) => length)),
    a.length.toString(16).length,
  );
  const [x = 0n, y = 0n] = hexes.map((each) =>
    BigInt(`0x${each.map((hex) => hex.padStart(width, "0")).join("")}`),
  );
  const length = a.length + b.length - 1;
  const product = (x * y).toString(16).padStart(length * width, "0");
  return Array.from({ length }, (_, k) => BigInt(`0x${product.slice(k * width, (k + 1) * width)}`));
}

/** The product of two polynomials with no negative coefficient. */
export function convolve(a: readonly bigint[], b: readonly bigint[], onProgress?: OnFraction): bigint[] {
  try {
    return convolveAtOnce(a, b);
  } catch {
    // Some engines allow a number only a million bits.
    return convolveByTerms(a, b, onProgress);
  }
}

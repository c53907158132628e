/** The base, exponent and modulus as they were given. */
export type Input = { a: number; n: number; m: number };

function residue(value: bigint, modulus: number): bigint {
  const m = BigInt(modulus);
  return ((value % m) + m) % m;
}

/** By the exponent's decimal digits from the left, which has nothing in common with the listing's way. */
export function power(base: bigint, exponent: bigint, modulus: number): bigint {
  const factor = residue(base, modulus);
  let value = 1n;
  for (const digit of `${exponent}`) value = residue(value ** 10n * factor ** BigInt(digit), modulus);
  return value;
}

export const wanted = ({ a, n, m }: Input): bigint => power(BigInt(a), BigInt(n), m);

/** What the invariant is about; nothing if its parts are not whole numbers, or the exponent is negative. */
export function product(
  modulus: number,
  result?: bigint,
  base?: bigint,
  exponent?: bigint,
): bigint | undefined {
  if (result === undefined || base === undefined || exponent === undefined || exponent < 0) return undefined;
  return residue(result * power(base, exponent, modulus), modulus);
}

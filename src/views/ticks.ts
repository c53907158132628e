/** Round whole numbers from `first` to `last`, at least `apart` from each other. */
export function ticksBetween(first: number, last: number, apart: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(apart)));
  const pitch = power * ([1, 2, 5].find((times) => times * power >= apart) ?? 10);
  const from = Math.ceil(first / pitch);
  return Array.from({ length: Math.floor(last / pitch) - from + 1 }, (_, at) => (from + at) * pitch);
}

/** Round whole numbers from `first` to `last`, at least `apart` from each other. */
export function ticksBetween(first: number, last: number, apart: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(apart)));
  const pitch = power * ([1, 2, 5].find((times) => times * power >= apart) ?? 10);
  const ticks: number[] = [];
  for (let at = Math.ceil(first / pitch) * pitch; at <= last; at += pitch) ticks.push(at);
  return ticks;
}

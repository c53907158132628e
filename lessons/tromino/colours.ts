export const COLOURS = 6;

/**
 * A colour for each tile of a board of tile numbers, unlike those of the tiles that it touches. Each
 * takes the first free one from a start that depends on its number, so that all six get used.
 */
export function colourTiles(numbers: readonly (readonly number[])[]): Map<number, number> {
  const neighbours = new Map<number, number[]>();
  numbers.forEach((line, row) => {
    line.forEach((tile, col) => {
      const around = [numbers[row - 1]?.[col], numbers[row + 1]?.[col], line[col - 1], line[col + 1]];
      const touching = around.filter((other): other is number => other !== undefined && other !== tile);
      if (tile > 0) neighbours.set(tile, [...(neighbours.get(tile) ?? []), ...touching]);
    });
  });
  const colours = new Map<number, number>();
  for (const tile of [...neighbours.keys()].sort((a, b) => a - b)) {
    const taken = neighbours.get(tile)?.map((other) => colours.get(other)) ?? [];
    const choices = Array.from({ length: COLOURS }, (_, offset) => (tile + offset) % COLOURS);
    colours.set(tile, choices.find((colour) => !taken.includes(colour)) ?? 0);
  }
  return colours;
}

// Looking at a tiling that is too large to hold.
import type { Size } from "../../../scene/camera.ts";
import type { Box, Point, Scene } from "../../../scene/scene.ts";
import { type Board, tilingScene } from "../../../solve/tromino-drawing.ts";

/** The point in the middle of the screen, in cells, and the pixels that a cell takes. */
export interface Lens extends Point {
  readonly scale: number;
}

const CLOSEST = 64;
/** Smaller cells are merged, four at a time. */
const SMALLEST_CELL = 9;

export function within({ k }: Board, screen: Size, { x, y, scale }: Lens): Lens {
  const side = 2 ** k;
  const whole = (0.94 * Math.min(screen.width, screen.height)) / side;
  const bounded = Math.max(Math.min(whole, CLOSEST), Math.min(scale, CLOSEST));
  const along = (at: number, pixels: number) => {
    const reach = Math.min(side / 2, (0.47 * pixels) / bounded);
    return Math.max(reach, Math.min(side - reach, at));
  };
  return { x: along(x, screen.width), y: along(y, screen.height), scale: bounded };
}

/** Zooms about a point, in pixels from the middle, and then pans by pixels. */
export function moved(
  board: Board,
  screen: Size,
  lens: Lens,
  factor: number,
  about: Point,
  pan: Point,
): Lens {
  const { scale } = within(board, screen, { ...lens, scale: lens.scale * factor });
  const along = (axis: "x" | "y") =>
    lens[axis] + about[axis] / lens.scale - (about[axis] + pan[axis]) / scale;
  return within(board, screen, { x: along("x"), y: along("y"), scale });
}

/** Each drawn cell stands for 2^level × 2^level of the board's. A fraction is how near the next level is. */
export const levelOf = ({ scale }: Lens): number => Math.log2(SMALLEST_CELL / scale);

/**
 * The tiling is made of copies of itself: with squares of 2^level taken as cells, the same method
 * lays large Ls, and each of those is exactly a union of tiles. So this is the true picture, in less detail.
 */
export function sceneAt({ k, row, col }: Board, screen: Size, lens: Lens, level: number): Scene {
  const [unit, { scale }] = [2 ** level, lens];
  const [width, height] = [screen.width / scale / unit, screen.height / scale / unit];
  const box: Box = { x: lens.x / unit - width / 2, y: lens.y / unit - height / 2, width, height };
  return tilingScene(
    { k: k - level, row: Math.floor(row / unit), col: Math.floor(col / unit) },
    box,
    scale * unit,
  );
}

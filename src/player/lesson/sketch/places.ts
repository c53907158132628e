// Where a drawn graph's vertices stand.
import { centreOf } from "../../../scene/camera.ts";
import type { Point, Spot } from "../../../scene/scene.ts";
import { BOARD, clamp } from "./board.tsx";

export const RADIUS = 17;
const MARGIN = 40;

export const onBoard = ({ x, y }: Point): Point => ({
  x: clamp(x, RADIUS + 2, BOARD.width - RADIUS - 2),
  y: clamp(y, RADIUS + 2, BOARD.height - RADIUS - 2),
});

/** The point of a coarse grid that is furthest from all the others. */
export function freePlace(places: readonly Point[]): Point {
  const along = (length: number, at: number) => MARGIN + ((length - 2 * MARGIN) * at) / 8;
  const grid = Array.from({ length: 81 }, (_, at) => ({
    x: along(BOARD.width, at % 9),
    y: along(BOARD.height, Math.floor(at / 9)),
  }));
  const room = ({ x, y }: Point) => Math.min(...places.map((place) => Math.hypot(place.x - x, place.y - y)));
  return grid.reduce((best, point) => (room(point) > room(best) ? point : best));
}

/** As the lesson's picture has them, stretched to fill the board. */
export function placesLike(spots: readonly Spot[], count: number): Point[] {
  const known = Array.from({ length: count }, (_, vertex) => spots.find(({ name }) => name === `${vertex}`));
  const centres = known.flatMap((spot) => (spot ? [centreOf(spot)] : []));
  const stretch = (point: Point, axis: "x" | "y", length: number) => {
    const all = centres.map((centre) => centre[axis]);
    const [low, high] = [Math.min(...all), Math.max(...all)];
    const scale = Math.min(1.2, (length - 2 * MARGIN) / (high - low));
    return length / 2 + (point[axis] - (low + high) / 2) * scale;
  };
  const places = centres.map((centre) => ({
    x: stretch(centre, "x", BOARD.width),
    y: stretch(centre, "y", BOARD.height),
  }));
  while (places.length < count) places.push(freePlace(places));
  return places;
}

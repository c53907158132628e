import type { TraceSlot } from "../trace/slot.ts";
import { plane } from "../views/plane.ts";
import type { Profile } from "./profile.ts";
import { itemsOf } from "./scope.ts";
import { partsOf } from "./shapes/column.ts";
import type { Tile } from "./tile.ts";
import { lookOf } from "./values.ts";

const MOST_POINTS = 200;

const pointsIn = (slot: TraceSlot | undefined, length: number) =>
  (slot ? itemsOf(slot, length) : []).map((item, index) => {
    const [x = Number.NaN, y = Number.NaN, ...rest] = partsOf(item).map(({ number }) => number);
    return { x, y, item, index, isPoint: rest.length === 0 && Number.isFinite(x + y) };
  });

export const fitsPlane = ({ fullest, length }: Profile): boolean =>
  fullest.kind === "sequence" &&
  length >= 2 &&
  length <= MOST_POINTS &&
  pointsIn(fullest, length).every(({ isPoint }) => isPoint);

/** `all` are the run's lists of points, which share one frame so that they can be compared. */
export function planeTile(profile: Profile, all: readonly Profile[]): Tile {
  const bounds = all
    .flatMap((each) => each.looks.flatMap((look) => pointsIn(look, each.length)))
    .filter(({ isPoint }) => isPoint);
  return (scope) => {
    const points = pointsIn(scope.find(profile.name), profile.length).filter(({ isPoint }) => isPoint);
    const lookAt = (item: TraceSlot) =>
      partsOf(item).some(({ justRead }) => justRead) ? "read" : lookOf(item);
    return plane({
      bounds,
      points: points.map(({ x, y, item, index }) => ({
        x,
        y,
        label: `${index}`,
        look: lookAt(item),
        slot: item,
      })),
    });
  };
}

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { centreOf } from "../../scene/camera.ts";
import { isAt, type Placed } from "../../scene/places.ts";
import type { Parts } from "../session.ts";

const DIRECTIONS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function nextFrom(from: Placed, [dx, dy]: readonly [number, number], places: readonly Placed[]): Placed {
  const start = centreOf(from);
  const costOf = (place: Placed) => {
    const [x, y] = [centreOf(place).x - start.x, centreOf(place).y - start.y];
    return x * dx + y * dy > 1 ? x * dx + y * dy + 3 * Math.abs(x * dy + y * dx) : Number.POSITIVE_INFINITY;
  };
  return places.reduce((best, place) => (costOf(place) < costOf(best) ? place : best), from);
}

/**
 * Pressing a value in the picture marks where it came from, and pressing it again goes to the step that wrote
 * it. A table has hundreds, so they are one shape to the pointer and one stop for the Tab key.
 */
export function Places({ text, stepper, playback }: Parts<"text" | "stepper" | "playback">): VNode | null {
  const { picture, panels } = stepper.view.value;
  const { places } = picture;
  const picked = panels.origin?.isPicked ? panels.origin : undefined;
  const moved = useSignal<Placed | undefined>(undefined);
  const cursor = places.find((place) => isAt(place, moved.value ?? picked?.place)) ?? places[0];
  if (!cursor) return null;
  const press = (place: Placed | undefined) => {
    playback.pause();
    moved.value = place;
    if (place && picked && isAt(place, picked.place)) stepper.seek(Math.max(1, picked.step));
    else
      stepper.ask(
        "origin",
        { slot: place && { owner: place.owner, key: place.key, name: "" }, listsChanges: false },
        "run",
      );
  };
  const onClick = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      (currentTarget as SVGGraphicsElement).getScreenCTM()?.inverse(),
    );
    press(
      places.findLast((box) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height),
    );
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const direction = DIRECTIONS[event.key];
    if (direction) moved.value = nextFrom(cursor, direction, places);
    else if (event.key === "Enter" || event.key === " ") press(cursor);
    else if (event.key === "Escape") press(undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  const { x, y, width, height } = cursor;
  const path = places.map((box) => `M${box.x} ${box.y}h${box.width}v${box.height}h${-box.width}z`).join("");
  const button = { role: "button", tabindex: 0, "aria-label": text("origin.pick"), onKeyDown } as const;
  return (
    <>
      <rect class="cursor" {...{ x, y, width, height, ...button }} />
      <path class="target" d={path} {...{ onClick }} />
    </>
  );
}

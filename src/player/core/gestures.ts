import { centreOf, fitScale, windowOf } from "../../scene/camera.ts";
import type { Point } from "../../scene/scene.ts";
import type { Session } from "../session.ts";

/** Zooming stops when one unit of the scene takes this many pixels. */
const CLOSEST_SCALE = 2;
const DRAG_PIXELS = 6;

/** Zooms about a point, given in pixels from the middle of the picture, and then pans. */
export function adjustCamera(
  stepper: Session["stepper"],
  factor: number,
  about: Point = { x: 0, y: 0 },
  pan: Point = { x: 0, y: 0 },
): void {
  const [scene, screen, camera] = [
    stepper.view.value.picture,
    stepper.pictureSize.value,
    stepper.camera.value,
  ];
  if (!screen) return;
  const before = windowOf(scene, screen, camera);
  const zoom = Math.max(1, Math.min(camera.zoom * factor, CLOSEST_SCALE / fitScale(scene, screen)));
  const scale = (before.scale * zoom) / camera.zoom;
  const middle = centreOf(before);
  const along = (axis: "x" | "y") =>
    middle[axis] + about[axis] / before.scale - (about[axis] + pan[axis]) / scale;
  stepper.set("camera", { zoom, centre: { x: along("x"), y: along("y") } });
}

/** What gestures move. */
export interface Movable {
  /** As `adjustCamera` does. */
  adjust(factor: number, about?: Point, pan?: Point): void;
  canPan(): boolean;
  /** Whether a plain wheel zooms it, instead of scrolling the page. */
  takesWheel?(): boolean;
}

/** Zooming and panning, by wheel, drag and pinch. */
export class Gestures {
  private readonly pointers = new Map<number, Point>();
  private travelled = 0;

  constructor(private readonly target: Movable) {}

  readonly handlers = {
    onWheel: (event: WheelEvent) => {
      // A plain wheel scrolls the page; a trackpad's pinch arrives with Ctrl.
      if (!event.ctrlKey && !event.metaKey && !this.target.takesWheel?.()) return;
      event.preventDefault();
      this.target.adjust(2 ** (-Math.max(-40, Math.min(40, event.deltaY)) / 80), offsetOf(event));
    },
    onPointerDown: (event: PointerEvent) => {
      if (event.isPrimary) {
        this.pointers.clear();
        this.travelled = 0;
      }
      this.pointers.set(event.pointerId, offsetOf(event));
    },
    onPointerMove: (event: PointerEvent) => this.drag(event),
    onPointerUp: (event: PointerEvent) => this.pointers.delete(event.pointerId),
    onPointerCancel: (event: PointerEvent) => this.pointers.delete(event.pointerId),
    onClickCapture: (event: MouseEvent) => {
      if (this.travelled > DRAG_PIXELS && event.detail > 0) event.stopPropagation();
    },
  };

  private drag(event: PointerEvent): void {
    const from = this.pointers.get(event.pointerId);
    if (!from || event.buttons === 0) return;
    const to = offsetOf(event);
    this.pointers.set(event.pointerId, to);
    const pan = { x: to.x - from.x, y: to.y - from.y };
    this.travelled += Math.hypot(pan.x, pan.y);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const span = (point: Point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
      const middle = { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 };
      this.target.adjust(span(to) / span(from), middle, { x: pan.x / 2, y: pan.y / 2 });
    } else if (this.target.canPan()) this.target.adjust(1, undefined, pan);
  }
}

function offsetOf(event: MouseEvent): Point {
  const middle = centreOf((event.currentTarget as Element).getBoundingClientRect());
  return { x: event.clientX - middle.x, y: event.clientY - middle.y };
}

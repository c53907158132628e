// What the three drawing boards share.
import type { ComponentChildren, VNode } from "preact";
import type { Box, Point } from "../../../scene/scene.ts";
import type { FieldBounds } from "../../../worker/lesson-service.ts";
import { IconButton } from "../../core/icon.tsx";
import type { Parts } from "../../session.ts";

/** `finish` runs the drawing. */
export type BoardPage = Parts<"text"> & { readonly finish: () => void };

export interface BoardProps<T> {
  readonly page: BoardPage;
  readonly value: T;
  readonly bounds: FieldBounds;
  readonly onChange: (value: T) => void;
}

/** In the units of a board. It is about the size of a phone's, so that a finger can hit what is on it. */
export const BOARD = { width: 400, height: 290 };

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

export function pointOf(event: MouseEvent): Point {
  const board = (event.currentTarget as Element).closest("svg") as SVGSVGElement;
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());
}

interface HandleProps extends Box {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** The value for a drag that began at `from`, when the value was `start`, and has reached `to`. */
  readonly valueAt: (to: Point, from: Point, start: number) => number;
  readonly onChange: (value: number) => void;
  readonly onRelease: () => void;
  readonly cursor: string;
}

const KEYS: Record<string, number> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };
const drags = new WeakMap<EventTarget, { readonly from: Point; readonly start: number }>();

/** A part of a board that sets a number, by a drag or by the arrow keys. */
export function Handle({ label, value, min, max, valueAt, onChange, onRelease, ...box }: HandleProps): VNode {
  const set = (wanted: number) => onChange(clamp(Math.round(wanted), min, max) + 0);
  const onPointerMove = (event: PointerEvent) => {
    const drag = drags.get(event.currentTarget as Element);
    if (drag) set(valueAt(pointOf(event), drag.from, drag.start));
  };
  const onPointerDown = (event: PointerEvent) => {
    const handle = event.currentTarget as Element;
    handle.setPointerCapture(event.pointerId);
    drags.set(handle, { from: pointOf(event), start: value });
    onPointerMove(event);
  };
  const release = (event: PointerEvent) => drags.delete(event.currentTarget as Element) && onRelease();
  const onKeyDown = (event: KeyboardEvent) => {
    if (!Object.hasOwn(KEYS, event.key)) return;
    event.preventDefault();
    set(value + (KEYS[event.key] as number));
    onRelease();
  };
  return (
    <rect
      class="handle"
      role="slider"
      tabindex={0}
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={min}
      aria-valuemax={max}
      rx={4}
      {...box}
      {...{ onPointerDown, onPointerMove, onKeyDown, onPointerUp: release, onPointerCancel: release }}
    />
  );
}

interface FrameProps {
  readonly page: BoardPage;
  readonly tools: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Takes the place of the picture and the verdict. */
export function Board({ page: { text, finish }, tools, children }: FrameProps): VNode {
  return (
    <>
      <div class="stage">
        <div class="canvas board">
          {/* biome-ignore lint/a11y/useSemanticElements: a picture with controls in it, which no element stands for */}
          <svg
            class="scene"
            viewBox={`0 0 ${BOARD.width} ${BOARD.height}`}
            role="group"
            aria-label={text("input")}
          >
            {children}
          </svg>
        </div>
      </div>
      <div class="verdict prompt">
        <div class="answers">{tools}</div>
        <button type="button" class="button primary" onClick={finish}>
          {text("run")}
        </button>
      </div>
    </>
  );
}

/** Buttons that take the last item off a list, add `another`, and clear it. */
export function LengthTools<T>({
  page: { text },
  value,
  bounds: { items },
  onChange,
  another,
}: BoardProps<readonly T[]> & { readonly another: T }): VNode {
  return (
    <>
      <IconButton
        icon="minus"
        label={text("draw.remove")}
        disabled={value.length <= items.min}
        onClick={() => onChange(value.slice(0, -1))}
      />
      <IconButton
        icon="plus"
        label={text("draw.add")}
        disabled={value.length >= items.max}
        onClick={() => onChange([...value, another])}
      />
      <button
        type="button"
        class="button"
        disabled={value.length <= items.min}
        onClick={() => onChange(value.slice(0, items.min))}
      >
        {text("clear")}
      </button>
    </>
  );
}

import { type ComponentChildren, h, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Box, Target } from "../../scene/scene.ts";
import type { Drawing, SvgElement } from "../../scene/svg.ts";
import type { Input } from "../../worker/lesson-service.ts";
import type { Parts } from "../session.ts";

function draw({ tag, key, attributes, children }: SvgElement): VNode {
  return h(
    tag,
    { key, ...attributes },
    typeof children === "string" ? children : children?.map(draw),
  ) as VNode;
}

const CROWD = 200;

const countOf = (elements: readonly SvgElement[]): number =>
  elements.reduce((sum, { children }) => sum + (typeof children === "object" ? countOf(children) : 1), 0);

/** Each mark that fades costs as much again as drawing it, so such a picture changes at once. */
export const isCrowded = ({ elements }: Drawing): boolean => countOf(elements) > CROWD;

/** What a press on a picture may move. */
type Movers = Parts<"stepper" | "playback" | "host">;

function act(
  { stepper, playback, host }: Movers,
  { action }: Target,
  event: MouseEvent | KeyboardEvent,
): void {
  playback.pause();
  if ("step" in action) stepper.seek(action.step);
  else if ("input" in action) host.pick?.(action.input as Input);
  else if (event instanceof MouseEvent) {
    const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    const index = (share: number, count: number) =>
      Math.min(count - 1, Math.max(0, Math.floor(share * count)));
    host.pick?.({
      [action.row]: index((event.clientY - top) / height, action.rows),
      [action.column]: index((event.clientX - left) / width, action.columns),
    });
  }
}

/** Makes a part of a picture answer to a click, Enter and Space, as a button would. */
export function onActivate(action: (event: MouseEvent | KeyboardEvent) => void) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    action(event);
  };
  return { onClick: action, onKeyDown };
}

function TargetView({ target, ...parts }: Movers & { target: Target }): VNode {
  const { x, y, width, height, label, action } = target;
  // By keyboard, a cell of a grid is picked in the fields that it sets.
  const button =
    "rows" in action ? {} : ({ role: "button", tabindex: 0, rx: Math.min(width, height) / 2 } as const);
  return h(
    "rect",
    {
      class: "target",
      x,
      y,
      width,
      height,
      ...onActivate((event) => act(parts, target, event)),
      ...button,
    },
    h("title", null, label),
  ) as VNode;
}

interface SceneViewProps extends Movers {
  readonly drawing: Drawing;
  readonly label: string;
  /** The part on show; by default, all of it. */
  readonly window?: Box | undefined;
  /** In place of the picture's own targets. */
  readonly overlay?: ComponentChildren;
  /** Under its own targets. */
  readonly underlay?: ComponentChildren;
}

export function SceneView({
  drawing,
  label,
  overlay,
  underlay,
  window = { ...drawing, x: 0, y: 0 },
  ...parts
}: SceneViewProps): VNode {
  const marks = useMemo(() => drawing.elements.map(draw), [drawing]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a picture with buttons in it, which no element stands for
    <svg
      class={isCrowded(drawing) ? "scene" : "scene fading"}
      viewBox={`${window.x} ${window.y} ${window.width} ${window.height}`}
      role="group"
      aria-label={label}
    >
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: marks take no focus; the narration speaks for them */}
      <g aria-hidden="true">{marks}</g>
      {!overlay && underlay}
      {overlay ??
        drawing.targets.map((target, index) => (
          <TargetView
            key={"step" in target.action ? `${target.action.step} ${target.label}` : index}
            {...parts}
            target={target}
          />
        ))}
    </svg>
  );
}

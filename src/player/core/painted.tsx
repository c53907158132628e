import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Window } from "../../scene/camera.ts";
import type { Drawing } from "../../scene/svg.ts";
import { paint } from "./paint.ts";

/** Stands in for a crowded picture while the timeline is dragged: it has no text to lay out, and nothing to press. */
export function Painted({ drawing, window }: { drawing: Drawing; window: Window }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = window.scale * devicePixelRatio;
  const [width, height] = [Math.round(window.width * scale), Math.round(window.height * scale)];
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d") as CanvasRenderingContext2D;
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(scale, 0, 0, scale, -window.x * scale, -window.y * scale);
    paint(pen, drawing.elements);
  }, [drawing, width, height]);
  return <canvas class="scene" ref={canvas} width={width} height={height} />;
}

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Point, Spot } from "../../../scene/scene.ts";
import type { EdgeList, Input } from "../../../worker/lesson-service.ts";
import type { LessonParts } from "../inputs.ts";
import { BarsBoard } from "./bars.tsx";
import type { BoardPage } from "./board.tsx";
import { GraphBoard } from "./graph.tsx";
import { IntervalsBoard } from "./intervals.tsx";
import { type KeptDrawing, keepDrawing, lastDrawing } from "./last-drawing.ts";
import { placesLike } from "./places.ts";

/** An input, drawn by hand. Nothing runs until the reader is done, so drawing needs no engine. */
export function Sketchpad(page: LessonParts & BoardPage): VNode | null {
  const { inputs, stepper, connection, data, text } = page;
  const shown = useSignal<{ input: Input; spots: readonly Spot[] } | undefined>(undefined);
  const summary = stepper.summary.value;
  useEffect(() => {
    connection.connect().then(async (service) => {
      shown.value = await service.onShow();
    });
  }, [summary, stepper.isReady.value]);
  const { sketch } = data;
  if (!sketch || !shown.value) return <div class="stage" />;
  const { input, spots } = shown.value;
  const { slug } = data;
  const value = (inputs.drawn.value ?? input)[sketch.input];
  const last = lastDrawing(slug, sketch.as);
  const isLast = JSON.stringify(last?.value) === JSON.stringify(value);
  const draw = (drawing: KeptDrawing) => {
    keepDrawing(slug, drawing);
    inputs.draw({ [sketch.input]: drawing.value });
  };
  const props = {
    page,
    bounds: sketch.bounds,
    value: value as never,
    onChange: (value: Input[string], places?: readonly Point[]) => draw({ value, places }),
  };
  return (
    <>
      <button
        type="button"
        class="link last-drawing"
        disabled={!last || isLast}
        onClick={() => last && draw(last)}
      >
        {text("draw.restore")}
      </button>
      {sketch.as === "bars" && <BarsBoard {...props} sorted={sketch.sorted} />}
      {sketch.as === "intervals" && <IntervalsBoard {...props} />}
      {sketch.as === "graph" && (
        <GraphBoard
          {...props}
          directed={sketch.directed}
          places={(isLast && last?.places) || placesLike(spots, (value as EdgeList).vertexCount)}
        />
      )}
    </>
  );
}

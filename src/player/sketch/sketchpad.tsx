import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Input } from "../../run/lesson-service.ts";
import type { Spot } from "../../scene/scene.ts";
import type { Inputs } from "../inputs.ts";
import type { Session } from "../session.ts";
import { BarsBoard } from "./bars.tsx";
import { GraphBoard } from "./graph.tsx";
import { IntervalsBoard } from "./intervals.tsx";

/** An input, drawn by hand. Nothing runs until the reader is done, so drawing needs no Python. */
export function Sketchpad({ session }: { session: Session<Inputs> }): VNode | null {
  const { inputs } = session;
  const shown = useSignal<{ input: Input; spots: readonly Spot[] } | undefined>(undefined);
  const summary = session.summary.value;
  useEffect(() => {
    inputs.connect().then(async (service) => {
      shown.value = await service.onShow();
    });
  }, [summary, session.isReady.value]);
  const { sketch } = inputs.data;
  if (!sketch || !shown.value) return <div class="stage" />;
  const { input, spots } = shown.value;
  const props = {
    session,
    bounds: sketch.bounds,
    value: (inputs.drawn.value ?? input)[sketch.input] as never,
    onChange: (value: Input[string]) => {
      inputs.drawn.value = { [sketch.input]: value };
    },
  };
  if (sketch.as === "bars") return <BarsBoard {...props} sorted={sketch.sorted} />;
  if (sketch.as === "intervals") return <IntervalsBoard {...props} />;
  // A graph keeps its vertices' places, so a new one gets a new board.
  return <GraphBoard key={JSON.stringify(input)} {...props} directed={sketch.directed} spots={spots} />;
}

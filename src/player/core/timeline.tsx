import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Parts } from "../session.ts";

/** With more ticks than this they merge into a band, so they are drawn small and faint. */
const CROWDED = 120;

const tickPath = (places: readonly number[], top: number) =>
  places.map((place) => `M${place * 1000} ${top}V${24 - top}`).join("");

export function Timeline({ text, stepper }: Parts<"text" | "stepper">): VNode {
  const { steps, ticks } = stepper.summary.value;
  const step = stepper.wantedStep.value;
  const marks = useMemo(() => {
    const isCrowded = ticks.events.length > CROWDED;
    return (
      <svg viewBox="0 0 1000 24" preserveAspectRatio="none" aria-hidden="true">
        <path class={isCrowded ? "events crowded" : "events"} d={tickPath(ticks.events, isCrowded ? 9 : 5)} />
        <path class="keys" d={tickPath(ticks.keys, 1)} />
      </svg>
    );
  }, [ticks]);
  const scrub = (event: Event) => {
    const slider = event.target as HTMLInputElement;
    stepper.scrub(slider.valueAsNumber);
    // The player may be held at an earlier step.
    slider.valueAsNumber = stepper.wantedStep.peek();
  };
  return (
    <div class="timeline" dir="ltr" style={`--reached:${((step - 1) / Math.max(1, steps - 1)) * 100}%`}>
      <div class="track">
        {marks}
        {ticks.folds.map((place) => (
          <i key={place} class="fold" style={`left:${place * 100}%`} />
        ))}
      </div>
      <input
        type="range"
        autocomplete="off"
        min={1}
        max={steps}
        value={step}
        aria-label={text("timeline")}
        aria-valuemin={1}
        aria-valuemax={steps}
        aria-valuenow={step}
        aria-valuetext={text("stepOf", { step, total: steps })}
        onInput={scrub}
      />
    </div>
  );
}

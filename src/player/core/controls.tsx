import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { formatNumber } from "../../locale/locale.ts";
import type { Parts, Session } from "../session.ts";
import { openHelp } from "./help.tsx";
import { Icon, IconButton } from "./icon.tsx";
import { SPEEDS } from "./playback.ts";
import { Timeline } from "./timeline.tsx";

function Transport({ text, playback, stepper }: Parts<"text" | "playback" | "stepper">): VNode {
  const toggle = playback.isPlaying.value ? "pause" : "play";
  return (
    <div class="transport" dir="ltr">
      <IconButton icon="first" label={text("first")} onClick={() => stepper.seek(1)} />
      <IconButton
        icon="previous"
        label={text("previous")}
        class="step-back"
        onClick={() => stepper.step(-1)}
      />
      <IconButton icon={toggle} label={text(toggle)} class="primary" onClick={() => playback.toggle()} />
      <IconButton icon="next" label={text("next")} class="step-on" onClick={() => stepper.step(1)} />
      <IconButton
        icon="last"
        label={text("last")}
        onClick={() => stepper.seek(stepper.summary.value.steps)}
      />
    </div>
  );
}

interface ChoiceProps<T> {
  readonly label: string;
  readonly chosen: T;
  readonly options: readonly T[];
  readonly name: (option: T) => string;
  readonly choose: (option: T) => void;
}

function Choice<T>({ label, chosen, options, name, choose }: ChoiceProps<T>): VNode {
  const pick = (event: Event) => choose(options[(event.target as HTMLSelectElement).selectedIndex] as T);
  return (
    <label class="choice">
      <span>{label}</span>
      <select class="button" autocomplete="off" onChange={pick}>
        {options.map((option) => (
          <option key={`${option}`} value={`${option}`} selected={option === chosen}>
            {name(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

function Toggle({
  label,
  isOn,
  turn,
}: {
  label: string;
  isOn: boolean;
  turn: (isOn: boolean) => void;
}): VNode {
  return (
    <label class="toggle">
      <input type="checkbox" autocomplete="off" checked={isOn} onChange={() => turn(!isOn)} />
      {label}
    </label>
  );
}

function Legend({ text }: Parts<"text">): VNode {
  return (
    <span class="legend">
      <span class="swatch event">{text("legend.event")}</span>
      <span class="swatch key">{text("legend.key")}</span>
    </span>
  );
}

/** In the bar where there is room, and behind a button where there is not. */
function Options(parts: Parts<"text" | "playback" | "lang" | "stepper" | "modes" | "data">): VNode {
  const { text, playback, lang, stepper, modes, data } = parts;
  const isOpen = useSignal(false);
  const toggle = () => {
    isOpen.value = !isOpen.value;
  };
  const present = () => {
    isOpen.value = false;
    modes.toggleFullScreen();
  };
  return (
    <div class="options">
      <button
        type="button"
        class="button square opener"
        aria-label={text("options")}
        aria-expanded={isOpen.value}
        onClick={toggle}
      >
        <Icon name={isOpen.value ? "close" : "options"} />
      </button>
      <div class="choices">
        <Choice
          label={text("stepBy")}
          chosen={stepper.stepBy.value}
          choose={(unit) => stepper.set("stepBy", unit)}
          options={["line", "over", "out", "event", "key"] as const}
          name={(unit) => text(`unit.${unit}`)}
        />
        <Choice
          label={text("playBy")}
          chosen={playback.by.value}
          choose={(unit) => playback.set("by", unit)}
          options={["event", "line"] as const}
          name={(unit) => text(`unit.${unit}`)}
        />
        <Choice<number>
          label={text("speed")}
          chosen={playback.speed.value}
          choose={(speed) => playback.set("speed", speed)}
          options={SPEEDS}
          name={(speed) => `${formatNumber(speed, lang)}×`}
        />
        {data.hasInduction && (
          <Toggle
            label={text("trust")}
            isOn={stepper.trusting.value}
            turn={(isOn) => stepper.set("trusting", isOn)}
          />
        )}
        <Legend {...parts} />
        <div class="extras">
          <IconButton icon="present" label={text("present")} onClick={present} />
          <IconButton icon="help" label={text("help")} onClick={openHelp} />
        </div>
      </div>
    </div>
  );
}

function Position(parts: Parts<"text" | "stepper">): VNode {
  const { text, stepper } = parts;
  const { step, counts } = stepper.view.value;
  const { steps, events } = stepper.summary.value;
  return (
    <div class="position">
      <b>{text("stepOf", { step, total: steps })}</b>
      <span class="counters">
        {events.map(
          ({ label, total }, index) =>
            total > 1 && (
              <span key={label} class="counter">
                {text("counter", { name: label, count: counts[index] ?? 0, total })}
              </span>
            ),
        )}
      </span>
      <Legend {...parts} />
    </div>
  );
}

export function Controls(parts: Session): VNode {
  const { text, modes } = parts;
  return (
    <section class="controls" aria-label={text("player")}>
      <Timeline {...parts} />
      <Transport {...parts} />
      <Options {...parts} />
      <Position {...parts} />
      {modes.isPresenting.value && (
        <div class="presenter">
          <Toggle
            label={text("code")}
            isOn={modes.presentsListing.value}
            turn={(isOn) => modes.presentListing(isOn)}
          />
          <IconButton icon="close" label={text("close")} onClick={() => modes.toggleFullScreen()} />
        </div>
      )}
    </section>
  );
}

import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { formatNumber } from "../../locale/locale.ts";
import { openHelp } from "./help.tsx";
import { Icon, IconButton } from "./icon.tsx";
import { togglePresenting } from "./modes.ts";
import { SPEEDS } from "./playback.ts";
import type { Session } from "./session.ts";
import { Timeline } from "./timeline.tsx";

function Transport({ session }: { session: Session }): VNode {
  const { text, playback } = session;
  const toggle = playback.isPlaying.value ? "pause" : "play";
  return (
    <div class="transport" dir="ltr">
      <IconButton icon="first" label={text("first")} onClick={() => session.seek(1)} />
      <IconButton icon="previous" label={text("previous")} onClick={() => session.step(-1)} />
      <IconButton icon={toggle} label={text(toggle)} class="primary" onClick={() => playback.toggle()} />
      <IconButton icon="next" label={text("next")} onClick={() => session.step(1)} />
      <IconButton
        icon="last"
        label={text("last")}
        onClick={() => session.seek(session.summary.value.steps)}
      />
    </div>
  );
}

interface ChoiceProps<T> {
  readonly label: string;
  readonly choice: Signal<T>;
  readonly options: readonly T[];
  readonly name: (option: T) => string;
}

function Choice<T>({ label, choice, options, name }: ChoiceProps<T>): VNode {
  const pick = (event: Event) => {
    choice.value = options[(event.target as HTMLSelectElement).selectedIndex] as T;
  };
  return (
    <label class="choice">
      <span>{label}</span>
      <select class="button" autocomplete="off" onChange={pick}>
        {options.map((option) => (
          <option key={`${option}`} value={`${option}`} selected={option === choice.value}>
            {name(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

function Toggle({
  label,
  state,
  after,
}: {
  label: string;
  state: Signal<boolean>;
  after?: () => void;
}): VNode {
  const flip = () => {
    state.value = !state.value;
    after?.();
  };
  return (
    <label class="toggle">
      <input type="checkbox" autocomplete="off" checked={state.value} onChange={flip} />
      {label}
    </label>
  );
}

function Legend({ session: { text } }: { session: Session }): VNode {
  return (
    <span class="legend">
      <span class="swatch event">{text("legend.event")}</span>
      <span class="swatch key">{text("legend.key")}</span>
    </span>
  );
}

/** In the bar where there is room, and behind a button where there is not. */
function Options({ session }: { session: Session }): VNode {
  const { text, playback, lang } = session;
  const isOpen = useSignal(false);
  const toggle = () => {
    isOpen.value = !isOpen.value;
  };
  const present = () => {
    isOpen.value = false;
    togglePresenting(session);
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
          choice={session.stepBy}
          options={["line", "over", "out", "event", "key"] as const}
          name={(unit) => text(`unit.${unit}`)}
        />
        <Choice
          label={text("playBy")}
          choice={playback.by}
          options={["event", "line"] as const}
          name={(unit) => text(`unit.${unit}`)}
        />
        <Choice<number>
          label={text("speed")}
          choice={playback.speed}
          options={SPEEDS}
          name={(speed) => `${formatNumber(speed, lang)}×`}
        />
        {session.data.hasInduction && (
          <Toggle label={text("trust")} state={session.trusting} after={() => session.refresh()} />
        )}
        <Legend session={session} />
        <div class="extras">
          <IconButton icon="present" label={text("present")} onClick={present} />
          <IconButton icon="help" label={text("help")} onClick={openHelp} />
        </div>
      </div>
    </div>
  );
}

function Position({ session }: { session: Session }): VNode {
  const { text } = session;
  const { step, counts } = session.view.value;
  const { steps, events } = session.summary.value;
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
      <Legend session={session} />
    </div>
  );
}

export function Controls({ session }: { session: Session }): VNode {
  return (
    <section class="controls" aria-label={session.text("player")}>
      <Timeline session={session} />
      <Transport session={session} />
      <Options session={session} />
      <Position session={session} />
      {session.presenting.value && (
        <div class="presenter">
          <Toggle label={session.text("code")} state={session.presentsListing} />
          <IconButton icon="close" label={session.text("close")} onClick={() => togglePresenting(session)} />
        </div>
      )}
    </section>
  );
}

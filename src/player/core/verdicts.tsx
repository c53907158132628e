import type { VNode } from "preact";
import type { Parts } from "../session.ts";
import { Icon, type IconName } from "./icon.tsx";
import { Sentence } from "./sentence.tsx";

interface Line {
  readonly state: IconName;
  /** The step at which it went wrong. */
  readonly step: number | undefined;
  readonly body: VNode;
}

function linesOf({ text, stepper, host }: Parts<"text" | "stepper" | "host">): Line[] {
  const goTo = (step: number, label: VNode | string) => (
    <button type="button" class="link" onClick={() => stepper.seek(step)}>
      {label}
    </button>
  );
  const findings = stepper.summary.value.findings.map(({ state, step, again, text: phrase }) => ({
    state,
    step,
    body: (
      <>
        <Sentence phrase={phrase} /> {step !== undefined && goTo(step, text("origin.step", { step }))}
        {again && host.recordAgain && (
          <>
            {" · "}
            <button type="button" class="link" onClick={() => host.recordAgain?.(again)}>
              {text(again.label)}
            </button>
          </>
        )}
      </>
    ),
  }));
  const verdicts = stepper.view.value.verdicts.map(({ state, statement, status, firstFailure }) => ({
    state,
    step: firstFailure,
    body: (
      <>
        <b>{text("invariant")}:</b> <Sentence phrase={statement} />{" "}
        {firstFailure === undefined ? (
          <span class="status">
            <Sentence phrase={status} />
          </span>
        ) : (
          goTo(firstFailure, <Sentence phrase={status} />)
        )}
      </>
    ),
  }));
  return [...findings, ...verdicts];
}

const claim = ({ state, body }: Line) => (
  <>
    <Icon name={state} />
    <span class="claim">{body}</span>
  </>
);

/** The verdict, and the first thing that went wrong, with the other lines folded behind them. */
export function Verdicts(parts: Parts<"text" | "stepper" | "host">): VNode | null {
  const { text, stepper } = parts;
  const lines = linesOf(parts);
  const [broken] = lines
    .filter(({ state }) => state === "broken")
    .sort((a, b) => (a.step ?? 0) - (b.step ?? 0));
  const finding = stepper.summary.value.findings.length > 0 ? lines[0] : undefined;
  const doubt = lines.find(({ state }) => state === "partial");
  const main = (finding?.state !== "holds" && finding) || broken || doubt || lines[0];
  if (!main) return null;
  const cause = broken !== main ? broken : undefined;
  const others = lines.filter((line) => line !== main && line !== cause);
  return (
    <div class={`verdict ${main.state}${finding ? " finding" : ""}`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long claim scrolls, which the keyboard must be able to do */}
      <p tabIndex={0}>{claim(main)}</p>
      {cause && <p class="cause">{claim(cause)}</p>}
      {others.length > 0 && (
        <details class="menu">
          <summary>{text("moreInvariants", { count: others.length })}</summary>
          <div class="sheet">
            {others.map((line, at) => (
              <p key={at} class={`verdict ${line.state}`}>
                {claim(line)}
              </p>
            ))}
          </div>
        </details>
      )}
    </div>
  );
}

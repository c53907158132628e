import type { VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";
import { Sentence } from "./sentence.tsx";
import type { Session } from "./session.ts";

interface Line {
  readonly state: IconName;
  /** The step at which it went wrong. */
  readonly step: number | undefined;
  readonly body: VNode;
}

function linesOf(session: Session): Line[] {
  const { text } = session;
  const goTo = (step: number, label: VNode | string) => (
    <button type="button" class="link" onClick={() => session.seek(step)}>
      {label}
    </button>
  );
  const findings = session.summary.value.findings.map(({ state, step, text: phrase }) => ({
    state,
    step,
    body: (
      <>
        <Sentence phrase={phrase} /> {step !== undefined && goTo(step, text("origin.step", { step }))}
      </>
    ),
  }));
  const verdicts = session.view.value.verdicts.map(({ state, statement, status, firstFailure }) => ({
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
export function Verdicts({ session }: { session: Session }): VNode | null {
  const lines = linesOf(session);
  const [broken] = lines
    .filter(({ state }) => state === "broken")
    .sort((a, b) => (a.step ?? 0) - (b.step ?? 0));
  const finding = session.summary.value.findings.length > 0 ? lines[0] : undefined;
  const doubt = lines.find(({ state }) => state === "partial");
  const main = (finding?.state !== "holds" && finding) || broken || doubt || lines[0];
  if (!main) return null;
  const cause = broken !== main ? broken : undefined;
  const others = lines.filter((line) => line !== main && line !== cause);
  return (
    <div class={`verdict ${main.state}${finding ? " finding" : ""}`}>
      <p>{claim(main)}</p>
      {cause && <p class="cause">{claim(cause)}</p>}
      {others.length > 0 && (
        <details class="menu">
          <summary>{session.text("moreInvariants", { count: others.length })}</summary>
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

// How a run at full speed is shown.
import type { ComponentChildren, VNode } from "preact";
import { shownSeconds } from "../../locale/locale.ts";
import type { Result } from "../../worker/judging-service.ts";
import { Icon } from "../core/icon.tsx";
import { Sentence } from "../core/sentence.tsx";
import type { Parts } from "../session.ts";

const SHOWN_CHARACTERS = 10_000;

export const stateOf = ({ verdict, hasFinished }: Result) =>
  verdict === "accepted" || (!verdict && hasFinished) ? "holds" : verdict ? "broken" : "partial";

export function Quoted({ label, children }: { label: string; children: string }): VNode {
  return (
    <figure class="quoted">
      <figcaption>{label}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <pre dir="ltr" tabIndex={0}>
        {children.length > SHOWN_CHARACTERS ? `${children.slice(0, SHOWN_CHARACTERS)}…` : children}
      </pre>
    </figure>
  );
}

export function Told({ result, children }: { result: Result; children?: ComponentChildren }): VNode {
  return (
    <p class={`told ${stateOf(result)}`} role="status">
      <Icon name={stateOf(result)} />
      <span>
        <Sentence phrase={result.told} /> {children}
      </span>
    </p>
  );
}

/** One test in a list of them. */
export function ResultLine({
  text,
  name,
  result,
  isRunning,
}: Parts<"text"> & { name: string; result: Result | undefined; isRunning?: boolean }): VNode {
  return (
    <>
      <Icon name={result ? stateOf(result) : isRunning ? "waiting" : "chevron"} />
      <bdi>{name}</bdi>
      <b>{result ? text(`named.${result.verdict ?? "unjudged"}`) : isRunning && text("load.running")}</b>
      <small>{result?.hasFinished && text("test.seconds", { seconds: shownSeconds(result.seconds) })}</small>
    </>
  );
}

import type { VNode } from "preact";
import { megabytes } from "../locale/language.ts";
import type { Status } from "./inputs.ts";
import { ProgressBar } from "./progress-bar.tsx";
import { Sentence } from "./sentence.tsx";
import type { Session } from "./session.ts";

export function StatusNotice({ session, status }: { session: Session; status: Status }): VNode {
  const { text, phrase, inputs } = session;
  const button = (key: "retry" | "load.accept", onClick: () => void) => (
    <button type="button" class="button primary" onClick={onClick}>
      {text(key)}
    </button>
  );
  const cancel = (
    <button type="button" class="button" onClick={() => inputs.cancel()}>
      {text("cancel")}
    </button>
  );
  const instead = "what" in status && status.what === "python" && session.data.listings.cpp && (
    <button type="button" class="button" onClick={() => inputs.switchTo("cpp")}>
      <Sentence phrase={phrase("load.instead")} />
    </button>
  );
  if (status.stage === "failed" || status.stage === "asking") {
    const isFailure = status.stage === "failed";
    return (
      <div class={isFailure ? "notice problem" : "notice"} role="alert">
        <p>
          <Sentence
            phrase={
              isFailure
                ? status.message
                : phrase(`load.ask.${status.what}`, { size: megabytes(status.total) })
            }
          />
        </p>
        {isFailure ? button("retry", () => inputs.retry()) : button("load.accept", status.proceed)}
        {instead}
        {cancel}
      </div>
    );
  }
  const isDownloading = status.stage === "downloading";
  const label = isDownloading
    ? text(`load.downloading.${status.what}`, {
        done: megabytes(status.bytes),
        size: megabytes(status.total),
      })
    : text(`load.${status.stage}`, "steps" in status ? status : {});
  return (
    <div class="notice">
      <p>
        {label}
        <ProgressBar label={label} amount={isDownloading ? status : undefined} />
      </p>
      {instead}
      {cancel}
    </div>
  );
}

import type { VNode } from "preact";
import { megabytes } from "../../locale/locale.ts";
import type { Status } from "./loader.ts";
import { ProgressBar } from "./progress-bar.tsx";
import { Sentence } from "./sentence.tsx";
import type { Session } from "./session.ts";

export function StatusNotice({ session, status }: { session: Session; status: Status }): VNode | null {
  const { text, phrase, inputs } = session;
  const button = (key: "retry" | "load.accept", onClick: () => void) => (
    <button type="button" class="button primary" onClick={onClick}>
      {text(key)}
    </button>
  );
  // The editor says it under the code.
  if (status.stage === "failed" && status.inSource && session.isEditing.value) return null;
  const isRecording = status.stage === "recording";
  const cancel = (
    <button type="button" class="button" onClick={() => (isRecording ? inputs.stop() : inputs.cancel())}>
      {text(isRecording ? "stop" : "cancel")}
    </button>
  );
  const instead = "what" in status && status.what === "python" && inputs.withoutPython && (
    <button type="button" class="button" onClick={inputs.withoutPython}>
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
                ? status.failure
                : phrase(`load.ask.${status.what}`, { size: megabytes(status.total) })
            }
          />
        </p>
        {isFailure
          ? !status.inSource && button("retry", () => inputs.retry())
          : button("load.accept", status.proceed)}
        {instead}
        {!(isFailure && status.isRunLost) && cancel}
      </div>
    );
  }
  const isDownloading = status.stage === "downloading";
  const label = isDownloading
    ? text(`load.downloading.${status.what}`, {
        done: megabytes(status.bytes),
        size: megabytes(status.total),
      })
    : text(`load.${status.stage}`, "steps" in status || "count" in status ? status : {});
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

import type { VNode } from "preact";
import { FACTS } from "../../languages/table.ts";
import { megabytes } from "../../locale/locale.ts";
import type { Parts } from "../session.ts";
import type { Status } from "./loader.ts";
import { ProgressBar } from "./progress-bar.tsx";
import { Sentence } from "./sentence.tsx";

export function StatusNotice({
  text,
  phrase,
  loader,
  modes,
  host,
  status,
  onCancel = () => loader.cancel(),
}: Parts<"text" | "phrase" | "loader" | "modes" | "host"> & {
  status: Status;
  onCancel?: () => void;
}): VNode | null {
  // With no key, the next notice would reuse the pressed button for another, and a second press would take that.
  const button = (key: "retry" | "load.accept", onClick: () => void) => (
    <button key={key} type="button" class="button primary" onClick={onClick}>
      {text(key)}
    </button>
  );
  // The editor says it under the code.
  if (status.stage === "failed" && status.inSource && modes.isEditing.value) return null;
  const isRecording = status.stage === "recording";
  const cancel = (
    <button type="button" class="button" onClick={() => (isRecording ? loader.stop() : onCancel())}>
      {text(isRecording ? "stop" : "cancel")}
    </button>
  );
  const other = "total" in status && host.insteadOf?.(status.language);
  const instead = other && (
    <button key="instead" type="button" class="button" onClick={other.take}>
      <Sentence phrase={phrase("load.instead", { name: FACTS[other.language].name })} />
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
                : phrase(`load.ask.${status.language}`, { size: megabytes(status.total) })
            }
          />
        </p>
        {isFailure
          ? !status.inSource && button("retry", () => loader.retry())
          : button("load.accept", status.proceed)}
        {instead}
        {!(isFailure && status.isRunLost) && cancel}
      </div>
    );
  }
  const isDownloading = status.stage === "downloading";
  const label = isDownloading
    ? text(`load.downloading.${status.language}`, {
        done: megabytes(status.bytes),
        size: megabytes(status.total),
      })
    : text(
        status.stage === "preparing" ? `load.preparing.${status.language}` : `load.${status.stage}`,
        status,
      );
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

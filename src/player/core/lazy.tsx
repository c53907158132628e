import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { CODE_NOT_DOWNLOADED, missingCodeIn } from "../../engine/downloads/download.ts";
import type { MessageKey } from "../../locale/messages.ts";
import type { Parts } from "../session.ts";
import { ProgressBar } from "./progress-bar.tsx";

interface LazyProps<Given> extends Parts<"text"> {
  readonly label: string;
  readonly load: () => Promise<(given: Given) => VNode | null>;
  readonly given: Given;
  /** Leaves the part that could not be loaded. */
  readonly leave: () => void;
}

/** A part of the page whose code is downloaded when the reader first asks for it. */
export function Lazy<Given extends object>({ text, label, load, given, leave }: LazyProps<Given>): VNode {
  const loaded = useSignal<Awaited<ReturnType<typeof load>> | undefined>(undefined);
  const failure = useSignal<MessageKey | undefined>(undefined);
  const start = async () => {
    failure.value = undefined;
    try {
      loaded.value = await load();
    } catch (error) {
      failure.value = missingCodeIn(error) ?? CODE_NOT_DOWNLOADED;
    }
  };
  useEffect(() => void start(), []);
  if (loaded.value) return <loaded.value {...given} />;
  if (!failure.value) return <ProgressBar label={label} />;
  return (
    <div class="notice problem" role="alert">
      <p>{text(failure.value)}</p>
      <button type="button" class="button primary" onClick={start}>
        {text("retry")}
      </button>
      <button type="button" class="button" onClick={leave}>
        {text("cancel")}
      </button>
    </div>
  );
}

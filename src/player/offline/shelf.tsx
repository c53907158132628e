import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type Locale, megabytes } from "../../locale/locale.ts";
import { type MessageKey, message, messageText } from "../../locale/messages.ts";
import { type OfflinePart, PARTS } from "../../offline/layout.ts";
import { type Parts, totalOf } from "../../offline/parts.ts";
import { Icon } from "../core/icon.tsx";
import { ProgressBar } from "../core/progress-bar.tsx";
import { Sentence } from "../core/sentence.tsx";

interface RowProps {
  readonly lang: Locale;
  readonly parts: Parts;
  readonly part: OfflinePart;
  /** The bytes still to download. */
  readonly total: number;
  readonly onChanged: () => Promise<void>;
}

function Row({ lang, parts, part, total, onChanged }: RowProps): VNode {
  const saving = useSignal<{ stop: AbortController; bytes: number } | undefined>(undefined);
  const problem = useSignal<MessageKey | undefined>(undefined);
  const text = (key: MessageKey, done = 0) =>
    messageText(lang, key, { size: Math.max(0.1, megabytes(total)), done: megabytes(Math.min(done, total)) });
  const save = async () => {
    const stop = new AbortController();
    const show = (bytes: number) => {
      saving.value = { stop, bytes };
    };
    problem.value = undefined;
    show(0);
    // Otherwise a browser that is short of room may clear it all without asking.
    navigator.storage?.persist?.().catch(() => {});
    await parts.save(part, stop.signal, show).catch((error: Error) => {
      if (!stop.signal.aborted)
        problem.value = error.name === "QuotaExceededError" ? "offline.full" : "offline.failed";
    });
    await onChanged();
    saving.value = undefined;
  };
  const [label, act]: [MessageKey, () => void] = saving.value
    ? ["cancel", () => saving.value?.stop.abort()]
    : total > 0
      ? [problem.value ? "retry" : "offline.save", save]
      : ["offline.remove", () => parts.remove(part).then(onChanged)];
  const bytes = saving.value?.bytes;
  return (
    <section class="card part" aria-labelledby={part}>
      <h2 id={part}>
        <Sentence phrase={message(lang, `offline.${part}`)} />
      </h2>
      <p class="about">
        <Sentence phrase={message(lang, `offline.${part}.about`)} />
      </p>
      <p class={total > 0 ? "amount" : "amount saved"}>
        {total === 0 && <Icon name="holds" />}{" "}
        {text(bytes !== undefined ? "offline.progress" : total > 0 ? "offline.size" : "offline.saved", bytes)}
      </p>
      <button type="button" class={act === save ? "button primary" : "button"} onClick={act}>
        {text(label)}
      </button>
      {bytes !== undefined && <ProgressBar label={text("offline")} amount={{ bytes, total }} />}
      {problem.value && (
        <p class="problem" role="alert">
          {text(problem.value)}
        </p>
      )}
    </section>
  );
}

export function Shelf({ lang, parts }: { lang: Locale; parts: Parts | undefined }): VNode {
  const totals = useSignal<number[] | "failed" | undefined>(undefined);
  const measure = async () => {
    const missing = parts && Promise.all(PARTS.map(async (part) => totalOf(await parts.missing(part))));
    totals.value = await missing?.catch(() => "failed" as const);
  };
  useEffect(() => void measure(), []);
  const known = totals.value;
  if (!parts || known === "failed")
    return (
      <div class="notice problem" role="alert">
        <p>{messageText(lang, parts ? "export.failed" : "offline.unable")}</p>
        {parts && (
          <button type="button" class="button primary" onClick={() => location.reload()}>
            {messageText(lang, "retry")}
          </button>
        )}
      </div>
    );
  if (!known) return <ProgressBar label={messageText(lang, "offline")} />;
  return (
    <>
      {PARTS.map((part, at) => (
        <Row key={part} lang={lang} parts={parts} part={part} total={known[at] ?? 0} onChanged={measure} />
      ))}
    </>
  );
}

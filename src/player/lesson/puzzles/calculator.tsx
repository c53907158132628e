import { useSignal } from "@preact/signals";
import { proxy, wrap } from "comlink";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { joinPhrases } from "../../../locale/phrase.ts";
import { checkedCount, checkedModulus, checkedSide } from "../../../solve/bishops.ts";
import { CopyButton } from "../../core/copy-button.tsx";
import { ProgressBar } from "../../core/progress-bar.tsx";
import type { LessonParts } from "../inputs.ts";
import type { Count } from "./counting-worker.ts";
import { attempt, NumberField, Report } from "./parts.tsx";
import { Plot, WIDTHS } from "./plot.tsx";

/** All the counts of one board are kept, so a new `k` or `mod` is answered at once. */
function useCounts(workerUrl: string) {
  const known = useSignal<{ n: number; counts: readonly bigint[] } | undefined>(undefined);
  const state = useSignal<number | "idle" | "failed">("idle");
  const worker = useRef<Worker | undefined>(undefined);
  const stop = (as: "idle" | "failed" = "idle") => {
    worker.current?.terminate();
    state.value = as;
  };
  const start = async (n: number) => {
    stop();
    state.value = 0;
    worker.current = new Worker(workerUrl, { type: "module" });
    const own = worker.current;
    own.addEventListener("error", () => stop("failed"));
    const onProgress = (percent: number) => {
      if (own === worker.current && typeof state.peek() === "number") state.value = percent;
    };
    try {
      known.value = { n, counts: await wrap<Count>(own)(n, proxy(onProgress)) };
      stop();
    } catch {
      stop("failed");
    }
  };
  return { known: known.value, state: state.value, start, stop };
}

export function Calculator({
  text,
  phrase,
  lang,
  data,
}: Pick<LessonParts, "text" | "phrase" | "lang" | "data">): VNode {
  const fields = { n: useSignal("16"), k: useSignal("15"), mod: useSignal("") };
  const { known, state, start, stop } = useCounts(data.countingUrl);
  const { value: asked, problem } = attempt(lang, () => ({
    n: checkedSide(fields.n.value),
    k: checkedCount(fields.k.value),
    mod: checkedModulus(fields.mod.value.trim() || undefined),
  }));
  const submit = (event?: Event) => {
    event?.preventDefault();
    if (asked && asked.n !== known?.n) start(asked.n);
  };
  useEffect(() => submit(), []);
  const counts = known && known.n === asked?.n ? known.counts : undefined;
  const exact = counts?.[asked?.k ?? 0] ?? 0n;
  const answer = `${asked?.mod ? exact % asked.mod : exact}`;
  const bounds = WIDTHS.map(({ bits, largest }) => {
    const k = counts?.findIndex((count) => count > largest) ?? -1;
    return phrase(k < 0 ? "calculator.fits" : "calculator.overflows", { bits, k });
  });
  const slide = (event: Event) => {
    fields.k.value = (event.target as HTMLInputElement).value;
  };
  return (
    <div class="puzzle-body">
      <form class="line-up" onSubmit={submit}>
        {Object.entries(fields).map(([name, field]) => (
          <NumberField key={name} name={name} text={field} />
        ))}
        <button type="submit" class="button primary">
          {text("calculator.count")}
        </button>
      </form>
      {typeof state === "number" && (
        <div class="line-up">
          <ProgressBar label={text("calculator.counting")} amount={{ bytes: state, total: 100 }} />
          <button type="button" class="button" onClick={() => stop()}>
            {text("cancel")}
          </button>
        </div>
      )}
      {(problem || state === "failed") && (
        <Report phrase={problem ?? phrase("export.failed")} tone="broken" />
      )}
      {counts && asked && (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long number scrolls, by keyboard too */}
          <output dir="ltr" tabIndex={0}>
            {answer}
          </output>
          <div class="line-up">
            <CopyButton text={text} label="copy" class="button" copied={() => answer} />
            {text("calculator.digits", { count: answer.length })}
          </div>
          <Plot
            counts={counts}
            k={asked.k}
            label={text("calculator.plot")}
            bitsLabel={(bits) => text("calculator.bits", { bits })}
          />
          <input
            type="range"
            dir="ltr"
            aria-label="k"
            min={0}
            max={Math.max(1, counts.length - 2)}
            value={asked.k}
            onInput={slide}
          />
          <Report phrase={joinPhrases(bounds, " ")} />
        </>
      )}
    </div>
  );
}

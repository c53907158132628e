import { type Signal, useSignal } from "@preact/signals";
import { Fragment, type VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { megabytes } from "../../locale/locale.ts";
import type { PrintOrder } from "../../print/exporter.ts";
import { CopyButton } from "../core/copy-button.tsx";
import { embedCode } from "../core/embed.tsx";
import { IconButton } from "../core/icon.tsx";
import { ProgressBar } from "../core/progress-bar.tsx";
import { Sentence } from "../core/sentence.tsx";
import type { Parts } from "../session.ts";

/** A new range starts at the step on show, and has this many. */
const RANGE_STEPS = 12;

interface PicksProps<T extends string> {
  readonly legend: string;
  readonly choice: Signal<T>;
  readonly options: Readonly<Partial<Record<T, string>>>;
  readonly disabled: boolean;
}

function Picks<T extends string>({ legend, choice, options, disabled }: PicksProps<T>): VNode {
  return (
    <fieldset disabled={disabled}>
      <legend>{legend}</legend>
      <div class="line-up">
        {(Object.keys(options) as T[]).map((option) => {
          const pick = () => {
            choice.value = option;
          };
          return (
            <label key={option} class="pick">
              <input type="radio" name={legend} checked={option === choice.value} onChange={pick} />
              {options[option]}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

function NumberField({ label, text }: { label: string; text: Signal<string> }): VNode {
  const edit = (event: Event) => {
    text.value = (event.target as HTMLInputElement).value;
  };
  return (
    <label class="pick">
      {label}
      <input type="text" inputMode="numeric" dir="ltr" value={text.value} onInput={edit} />
    </label>
  );
}

/** The page count and what must be downloaded, shown before anything starts; then the progress. */
function OrderBox({ text, exports, order }: Parts<"text" | "exports"> & { order: PrintOrder }): VNode {
  const [quote, progress, notice] = [exports.quote.value, exports.progress.value, exports.notice.value];
  if (progress) {
    const isSetting = progress === "typesetting";
    const label = isSetting
      ? text("export.typesetting")
      : text("export.downloading", { done: megabytes(progress.bytes), size: megabytes(progress.total) });
    return (
      <div class="order">
        <p role="status">
          {label}
          <ProgressBar label={label} amount={isSetting ? undefined : progress} />
        </p>
        <button type="button" class="button" onClick={() => exports.cancel()}>
          {text("cancel")}
        </button>
      </div>
    );
  }
  const offer = quote && "pages" in quote ? quote : undefined;
  const problem = quote && "problem" in quote ? quote.problem : notice;
  const mustRetry = !quote && notice;
  return (
    <div class="order">
      <p role="status">
        {offer && <b>{text("export.pages", offer)}</b>}
        {problem ? (
          <span class="problem">
            <Sentence phrase={problem} />
          </span>
        ) : offer ? (
          offer.downloadBytes > 0 && text("export.engine", { size: megabytes(offer.downloadBytes) })
        ) : (
          <ProgressBar label={text("export.title")} />
        )}
      </p>
      <button
        type="button"
        class="button primary"
        disabled={!offer && !mustRetry}
        onClick={() => (offer ? exports.makePdf(order) : exports.consider(order))}
      >
        {text(mustRetry ? "retry" : "export.make")}
      </button>
    </div>
  );
}

function PdfForm(parts: Parts<"text" | "exports" | "stepper" | "data">): VNode {
  const { text, exports, stepper, data } = parts;
  const { step } = stepper.view.value;
  const summary = stepper.summary.value;
  const kind = useSignal<PrintOrder["kind"]>("handout");
  const paper = useSignal<PrintOrder["paper"]>("a4");
  const steps = useSignal<"key" | "events" | "range">("key");
  const from = useSignal(`${step}`);
  const to = useSignal(`${Math.min(step + RANGE_STEPS - 1, summary.steps)}`);
  const versions = useSignal("1");
  // A student must not get the teacher's key by pressing the same button.
  const seed = useSignal(Math.floor(Math.random() * 1e6));
  const order = {
    versions: versions.value,
    seed: seed.value,
    choices: stepper.choices.value,
    kind: kind.value,
    paper: paper.value,
    steps: steps.value === "range" ? `${from.value}-${to.value}` : steps.value,
  };
  const isReady = stepper.isReady.value;
  useEffect(() => {
    if (isReady) exports.consider(order);
  }, [JSON.stringify(order), summary, isReady]);
  const isBusy = exports.progress.value !== undefined;
  return (
    <>
      <Picks
        legend={text("export.kind")}
        choice={kind}
        disabled={isBusy}
        options={{
          handout: text("export.handout"),
          slides: text("export.slides"),
          ...(data.hasQuestions && {
            worksheet: text("export.worksheet"),
          }),
        }}
      />
      <Picks
        legend={text("export.paper")}
        choice={paper}
        disabled={isBusy || kind.value === "slides"}
        options={{ a4: "A4", letter: "Letter" }}
      />
      <Picks
        legend={text("export.steps")}
        choice={steps}
        disabled={isBusy}
        options={{
          key: text(kind.value === "worksheet" ? "export.mixed" : "export.key"),
          events: text("export.events"),
          range: text(kind.value === "worksheet" ? "export.plainSpan" : "export.span"),
        }}
      />
      {steps.value === "range" && (
        <fieldset class="line-up" disabled={isBusy}>
          <NumberField label={text("export.from")} text={from} />
          <NumberField label={text("export.to")} text={to} />
        </fieldset>
      )}
      {kind.value === "worksheet" && (
        <fieldset class="line-up" disabled={isBusy}>
          <NumberField label={text("export.versions")} text={versions} />
        </fieldset>
      )}
      <OrderBox {...parts} order={order} />
      {exports.key.value && (
        <button type="button" class="button primary save-key" onClick={() => exports.saveKey()}>
          {text("export.saveKey")}
        </button>
      )}
    </>
  );
}

export function ExportDialog(
  parts: Parts<"text" | "exports" | "modes" | "host" | "data" | "stepper">,
): VNode {
  const { text, exports, modes, host, data } = parts;
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const onClose = () => {
    exports.cancel();
    modes.export(false);
  };
  return (
    <dialog class="export-dialog" ref={dialog} aria-label={text("export.title")} onClose={onClose}>
      <div class="dialog-head">
        <h2>{text("export.title")}</h2>
        <IconButton icon="close" label={text("close")} onClick={() => dialog.current?.close()} />
      </div>
      <PdfForm {...parts} />
      <h3>{text("export.thisStep")}</h3>
      <div class="figures">
        {(["picture", "tree"] as const).map((which) => (
          <Fragment key={which}>
            <span>{text(which)}</span>
            {(["svg", "png"] as const).map((format) => (
              <button
                key={format}
                type="button"
                class="button"
                aria-label={`${text(which)}: ${format.toUpperCase()}`}
                onClick={() => exports.saveFigure(which, format)}
              >
                {format.toUpperCase()}
              </button>
            ))}
          </Fragment>
        ))}
      </div>
      <div class="line-up">
        <CopyButton {...parts} label="export.link" class="button" copied={() => host.link()} />
        <CopyButton {...parts} label="embed.copy" class="button" copied={() => embedCode(host)} />
        {"words" in data.service && (
          <button type="button" class="button" onClick={() => print()}>
            {text("export.print")}
          </button>
        )}
      </div>
    </dialog>
  );
}

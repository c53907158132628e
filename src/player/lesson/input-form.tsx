import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Typed } from "../../worker/lesson-service.ts";
import { keepFocus } from "../core/dom.ts";
import { Icon, IconButton } from "../core/icon.tsx";
import { Sentence } from "../core/sentence.tsx";
import { StatusNotice } from "../core/status-notice.tsx";
import type { LessonData, LessonParts } from "./inputs.ts";

/** A number runs by itself once the typing pauses; a list waits for Enter or for the reader to leave it. */
const TYPING_PAUSE_MS = 650;

function Field({
  inputs,
  stepper,
  data,
  field,
}: Pick<LessonParts, "inputs" | "stepper" | "data"> & {
  field: LessonData["fields"][number];
}): VNode {
  const { name, kind, isSigned } = field;
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const value = inputs.drafts.value[name] ?? stepper.summary.value.input[name] ?? "";
  const isRefused = inputs.refusal.value?.field === name;
  const submit = () => {
    clearTimeout(timer.current);
    inputs.submit();
  };
  const shared = {
    id: `input-${name}`,
    name,
    value,
    autocomplete: "off",
    spellcheck: false,
    enterkeyhint: "go",
    "aria-label": name,
    "aria-invalid": isRefused,
    "aria-describedby": isRefused ? "refusal" : undefined,
    onChange: submit,
    onInput: (event: Event) => {
      const typed = (event.target as HTMLInputElement).value;
      inputs.edit(name, typed);
      clearTimeout(timer.current);
      if (kind === "number" && /[^\s-]/.test(typed)) timer.current = setTimeout(submit, TYPING_PAUSE_MS);
    },
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      submit();
    },
  } as const;
  return (
    <label
      for={shared.id}
      class={`field ${kind}${name in inputs.drafts.value ? " draft" : ""}`}
      title={data.service.words.inputs[name]}
    >
      <span>{name} =</span>
      {kind === "list" ? (
        <textarea rows={1} {...shared} />
      ) : (
        <input
          type="text"
          inputMode={kind === "number" && !isSigned ? "numeric" : "text"}
          autocapitalize="off"
          style={`width:${Math.min(kind === "number" ? 8 : 32, Math.max(2, value.length)) + 0.5}ch`}
          {...shared}
        />
      )}
    </label>
  );
}

/** A list's field shrinks when it loses the focus, which would move a button from under the press. */
function holdStill(event: Event): void {
  if ((event.target as Element).closest("button")) event.preventDefault();
}

export function InputForm(parts: LessonParts): VNode {
  const { text, inputs, data, loader } = parts;
  const [refusal, news, status] = [inputs.refusal.value, inputs.news.value, loader.status.value];
  const chooseExample = (event: Event) => inputs.open({ example: (event.target as HTMLSelectElement).value });
  // Not at once, or the arrow keys could never get past the first example.
  const resetExamples = (event: Event) => {
    (event.target as HTMLSelectElement).value = "";
  };
  const dismiss = () => inputs.dismiss();
  const act = () => {
    dismiss();
    news?.action?.act();
  };
  const choose = (typed: Typed) => {
    for (const [name, text] of typed) inputs.edit(name, text);
    inputs.submit();
  };
  const lists = data.fields.filter(({ kind }) => kind === "list").length;
  const isCrowded = lists > 0 && lists + data.fields.length > 4;
  return (
    <form
      class={isCrowded ? "inputs crowded" : "inputs"}
      aria-label={text("input")}
      onSubmit={(event) => event.preventDefault()}
    >
      <div class="fields" dir="ltr">
        {data.fields.map((field) => (
          <Field key={field.name} {...parts} field={field} />
        ))}
      </div>
      <select
        class="button examples"
        hidden={data.examples.length === 0}
        aria-label={text("examples")}
        onChange={chooseExample}
        onBlur={resetExamples}
      >
        <option value="" hidden>
          {text("examples")}
        </option>
        {data.examples.map((name) => (
          <option key={name} value={name}>
            {data.service.words.examples[name] ?? name}
          </option>
        ))}
      </select>
      <button
        type="button"
        class="button random"
        aria-label={text("random")}
        onClick={() => inputs.open({ seed: `${Math.floor(Math.random() * 1e9)}` })}
      >
        <Icon name="random" />
        <span>{text("random")}</span>
      </button>
      <div class="notices" onClickCapture={keepFocus} onMouseDownCapture={holdStill}>
        {refusal && (
          <div class="notice problem" role="alert">
            <p id="refusal">
              <Sentence phrase={refusal.message} />
              {refusal.choices?.map(({ how, typed }, at) => (
                <button key={at} type="button" class="button reading" onClick={() => choose(typed)}>
                  <Sentence phrase={how} />
                </button>
              ))}
            </p>
            <IconButton icon="close" label={text("close")} onClick={dismiss} />
          </div>
        )}
        {news && (
          <div class={`notice ${news.tone ?? ""}`} role="status">
            <p>
              <Sentence phrase={news.text} />
            </p>
            {news.action && (
              <button type="button" class="button" onClick={act}>
                {text(news.action.label)}
              </button>
            )}
            <IconButton icon="close" label={text("close")} onClick={dismiss} />
          </div>
        )}
        {status && <StatusNotice {...parts} status={status} />}
      </div>
    </form>
  );
}

// The parts that the workbench's tabs share.
import type { VNode } from "preact";
import type { Code, Test } from "../../judge/trial.ts";
import { LANGUAGES, languageAfterEdit } from "../../languages/table.ts";
import type { MessageKey } from "../../locale/messages.ts";
import type { Result } from "../../worker/judging-service.ts";
import { Icon } from "../core/icon.tsx";
import { LanguageSwitch } from "../core/language-switch.tsx";
import { CodeEditor } from "../editor/code-editor.tsx";
import { stateOf } from "../editor/results.tsx";
import type { PlaygroundPage } from "./page.ts";

type Page<Name extends keyof PlaygroundPage> = Pick<PlaygroundPage, "text" | Name>;

export const PLAIN_TEXT = { dir: "ltr", spellcheck: false, autocapitalize: "off" } as const;

export function OpenRecorded({
  text,
  playground,
  test,
  result,
}: Page<"playground"> & { test: Test; result: Result | undefined }): VNode {
  const isWrong = result !== undefined && stateOf(result) === "broken";
  return (
    <button
      type="button"
      class={isWrong ? "button primary" : "button"}
      onClick={() => playground.openTest(test)}
    >
      <Icon name="play" />
      {text(isWrong ? "test.openWrong" : "test.open")}
    </button>
  );
}

export function CodeField({
  text,
  judging,
  part,
}: Page<"judging"> & { part: "sure" | "generator" | "checker" }): VNode {
  const code = judging.setup.value[part];
  const change = (parts: Partial<Code>) => judging.changeSetup({ [part]: { ...code, ...parts } });
  const type = (source: string) => change({ source, language: languageAfterEdit(code, source) });
  const label = text(`field.${part}` as MessageKey);
  return (
    <section class="code-field" aria-label={label}>
      <div class="toolbar">
        {label}
        <LanguageSwitch
          text={text}
          languages={LANGUAGES}
          chosen={code.language}
          choose={(language) => change({ language })}
        />
      </div>
      <p class="hint">{text(`field.${part}.hint` as MessageKey)}</p>
      <CodeEditor label={label} {...code} fault={undefined} onChange={type} onRun={() => judging.start()} />
    </section>
  );
}

export function ComparingFields(parts: Page<"judging">): VNode {
  const { text, judging } = parts;
  const { tolerance, ignoreCase, checker } = judging.setup.value;
  const isSet = tolerance !== "" || ignoreCase || checker.source !== "";
  return (
    <details class="comparing">
      <summary>{text(isSet ? "compare.loosely" : "compare.exactly")}</summary>
      <label class="toolbar">
        {text("compare.tolerance")}
        <input
          type="text"
          {...PLAIN_TEXT}
          placeholder="1e-6"
          value={tolerance}
          onInput={(event) => judging.changeSetup({ tolerance: event.currentTarget.value })}
        />
      </label>
      <label class="toolbar">
        {text("compare.ignoreCase")}
        <input
          type="checkbox"
          checked={ignoreCase}
          onChange={(event) => judging.changeSetup({ ignoreCase: event.currentTarget.checked })}
        />
      </label>
      <CodeField {...parts} part="checker" />
    </details>
  );
}

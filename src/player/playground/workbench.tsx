import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LANGUAGES } from "../../languages/table.ts";
import { shownSeconds } from "../../locale/locale.ts";
import { IconButton } from "../core/icon.tsx";
import { LanguageSwitch } from "../core/language-switch.tsx";
import { CodeEditor } from "../editor/code-editor.tsx";
import { FaultNotice, faultOf } from "../editor/fault-notice.tsx";
import { sharedInPasted } from "../editor/link.ts";
import { Quoted, Told } from "../editor/results.tsx";
import { PLAIN_TEXT } from "./fields.tsx";
import { TABS } from "./judging.ts";
import type { PlaygroundPage } from "./page.ts";
import { SearchTab } from "./search-tab.tsx";
import { filesDropped, TestsTab } from "./tests-tab.tsx";

type FieldName = "source" | "stdin" | "expected";

function OpenFile({
  text,
  playground,
  part,
}: Pick<PlaygroundPage, "text" | "playground"> & { part: FieldName }): VNode {
  const open = ({ currentTarget: picker }: { currentTarget: HTMLInputElement }) => {
    const [file] = picker.files ?? [];
    if (file) playground.openFile(file, part);
    // So that the same file can be opened again.
    picker.value = "";
  };
  return (
    <label class="quiet file">
      {text("openFile")}
      <input type="file" class="unseen" aria-label={text(`openFile.${part}`)} onChange={open} />
    </label>
  );
}

function TextField({
  part,
  ...parts
}: Pick<PlaygroundPage, "text" | "playground"> & { part: Exclude<FieldName, "source"> }): VNode {
  const { text, playground } = parts;
  return (
    <section class={`card ${part}`}>
      <div class="toolbar">
        <label for={part}>{text(`field.${part}`)}</label>
        <OpenFile {...parts} part={part} />
      </div>
      <textarea
        id={part}
        {...PLAIN_TEXT}
        wrap="off"
        placeholder={part === "expected" ? `\u2068${text("field.expected.hint")}\u2069` : undefined}
        value={playground.draft.value[part]}
        onInput={(event) => playground.change({ [part]: event.currentTarget.value })}
      />
    </section>
  );
}

function InputTab(parts: PlaygroundPage): VNode {
  const { text, playground, judging } = parts;
  const [{ call }, result, status] = [
    playground.draft.value,
    judging.executed.value,
    judging.loader.status.value,
  ];
  const isRefused = status?.stage === "failed" && status.inSource;
  return (
    <div class="side input">
      <TextField {...parts} part="stdin" />
      <TextField {...parts} part="expected" />
      <div class="card call toolbar">
        <label for="call">{text("field.call")}</label>
        <input
          id="call"
          type="text"
          {...PLAIN_TEXT}
          placeholder="f(1, 2)"
          value={call}
          onInput={(event) => playground.change({ call: event.currentTarget.value })}
          onKeyDown={(event) => event.key === "Enter" && playground.run()}
        />
        <button
          type="button"
          class="button"
          disabled={judging.busy.value !== undefined}
          onClick={() => judging.execute()}
        >
          {text(judging.busy.value === "input" ? "load.running" : "exec.start")}
        </button>
      </div>
      {(result || isRefused) && (
        <section class="card executed" aria-label={text("field.printed")}>
          <FaultNotice {...parts} loader={judging.loader} />
          {result && (
            <>
              <div class="actions">
                <Told result={result}>
                  {result.hasFinished && text("exec.took", { seconds: shownSeconds(result.seconds) })}
                </Told>
                <IconButton icon="close" label={text("close")} onClick={() => judging.closeResult()} />
              </div>
              <Quoted label={text("field.printed")}>{result.printed}</Quoted>
            </>
          )}
        </section>
      )}
    </div>
  );
}

function JudgingTab(parts: PlaygroundPage): VNode {
  const { text, judging } = parts;
  const panel = useRef<HTMLElement>(null);
  // News comes at the top.
  useLayoutEffect(
    () => panel.current?.scrollTo(0, 0),
    [judging.busy.value, judging.loader.status.value?.stage],
  );
  const drop = async (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") judging.addFiles(await filesDropped(event.dataTransfer));
  };
  const isTests = judging.tab.value === "tests";
  return (
    <section
      class="card side"
      ref={panel}
      aria-label={text(`tab.${judging.tab.value}`)}
      {...(isTests && { onDragOver: drop, onDrop: drop })}
    >
      <FaultNotice {...parts} loader={judging.loader} />
      {isTests ? <TestsTab {...parts} /> : <SearchTab {...parts} />}
    </section>
  );
}

export function Workbench(parts: PlaygroundPage): VNode {
  const { text, playground, loader, judging } = parts;
  const [tab, count] = [judging.tab.value, judging.testSet.value.tests.length];
  const { id, language, source } = playground.draft.value;
  const notice = playground.keeper.value.notice.value;
  const onPaste = (pasted: string) => {
    const shared = sharedInPasted(pasted);
    if (shared) playground.openPastedLink(shared);
    return shared !== undefined;
  };
  const repair = (repaired: string) => {
    playground.change({ source: repaired });
    playground.run();
  };
  return (
    <>
      <section class="card source" aria-label={text("code")}>
        <div class="toolbar">
          <LanguageSwitch
            {...parts}
            languages={LANGUAGES}
            chosen={language}
            choose={(chosen) => playground.change({ language: chosen })}
          />
          <p role="status">{notice && text(notice, { menu: text("programs") })}</p>
          <OpenFile {...parts} part="source" />
        </div>
        <CodeEditor
          key={id}
          label={text("code")}
          language={language}
          source={source}
          fault={faultOf(loader)}
          onChange={(typed) => playground.change({ source: typed })}
          onRun={() => judging.start()}
          onPaste={onPaste}
        />
        <FaultNotice {...parts} onRepair={repair} />
      </section>
      <div class="bench-tabs" role="tablist">
        {TABS.map((each) => (
          <button
            key={each}
            type="button"
            role="tab"
            aria-selected={each === tab}
            onClick={() => judging.turnTo(each)}
          >
            {text(`tab.${each}`)}
            {each === "tests" && count > 0 && text("tab.count", { count })}
          </button>
        ))}
      </div>
      {tab === "input" ? <InputTab {...parts} /> : <JudgingTab key={id + tab} {...parts} />}
    </>
  );
}

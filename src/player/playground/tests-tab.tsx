import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Test } from "../../judge/trial.ts";
import { Icon } from "../core/icon.tsx";
import { Quoted, ResultLine, stateOf, Told } from "../editor/results.tsx";
import { ComparingFields, OpenRecorded, PLAIN_TEXT } from "./fields.tsx";
import type { PlaygroundPage } from "./page.ts";

/** A longer text is only shown in part. */
const MOST_EDITED = 20_000;

/** A dropped folder has to be walked. */
export async function filesDropped({ items }: DataTransfer): Promise<[string, File][]> {
  const pending = [...items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const files: [string, File][] = [];
  for (const entry of pending) {
    if (entry instanceof File) files.push([entry.name, entry]);
    else if (entry?.isFile)
      files.push([
        entry.fullPath.slice(1),
        await new Promise((...how) => (entry as FileSystemFileEntry).file(...how)),
      ]);
    else if (entry) {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const next = () => new Promise<FileSystemEntry[]>((...how) => reader.readEntries(...how));
      for (let batch = await next(); batch.length > 0; batch = await next()) pending.push(...batch);
    }
  }
  return files;
}

function Picker({
  text,
  judging,
  isFolder,
}: Pick<PlaygroundPage, "text" | "judging"> & { isFolder: boolean }): VNode {
  const pick = ({ currentTarget: picker }: { currentTarget: HTMLInputElement }) => {
    const files = [...(picker.files ?? [])];
    if (files.length > 0) judging.addFiles(files.map((file) => [file.webkitRelativePath || file.name, file]));
    picker.value = "";
  };
  return (
    <label class="button file">
      {text(isFolder ? "tests.addFolder" : "tests.addZip")}
      <input
        type="file"
        class="unseen"
        multiple
        {...(isFolder && { webkitdirectory: true })}
        onChange={pick}
      />
    </label>
  );
}

function TestBody({
  test,
  at,
  onEdit,
  ...parts
}: PlaygroundPage & { test: Test; at: number; onEdit: () => void }): VNode {
  const { text, judging } = parts;
  const [{ tests }, result] = [judging.testSet.value, judging.results.value[at]];
  const field = (part: "input" | "answer", label: string) =>
    test[part].length > MOST_EDITED ? (
      <Quoted label={label}>{test[part]}</Quoted>
    ) : (
      <label class="quoted">
        {label}
        <textarea
          {...PLAIN_TEXT}
          wrap="off"
          rows={4}
          value={test[part]}
          onInput={(event) => {
            judging.changeTests(tests.with(at, { ...test, [part]: event.currentTarget.value }));
            onEdit();
          }}
        />
      </label>
    );
  return (
    <div class="test-body">
      {result && result.verdict !== "accepted" && <Told result={result} />}
      <div class="texts">
        {field("input", text("field.stdin"))}
        {field("answer", text("field.expected"))}
        {result && <Quoted label={text("field.printed")}>{result.printed}</Quoted>}
      </div>
      <div class="actions">
        <OpenRecorded {...parts} test={test} result={result} />
        <button type="button" class="button" onClick={() => judging.changeTests(tests.toSpliced(at, 1))}>
          {text("test.remove")}
        </button>
      </div>
    </div>
  );
}

export function TestsTab(parts: PlaygroundPage): VNode {
  const { text, judging } = parts;
  const [{ tests }, results] = [judging.testSet.value, judging.results.value];
  // Until the reader opens another, the first to fail is open.
  const chosen = useSignal<{ name: string | undefined; beside: typeof results } | undefined>(undefined);
  const isNewRun = results.length > 0 && results[0] !== chosen.value?.beside[0];
  const failing = tests[results.findIndex(({ verdict }) => verdict !== "accepted")];
  const opened = isNewRun ? failing?.name : chosen.value?.name;
  const choose = (name: string | undefined) => {
    chosen.value = { name, beside: judging.results.value };
  };
  const addEmpty = () => {
    judging.add({ tests: [{ name: `${tests.length + 1}`, input: "", answer: "" }], demands: [] });
    choose(judging.testSet.value.tests.at(-1)?.name);
  };
  const passed = results.filter(({ verdict }) => verdict === "accepted").length;
  return (
    <>
      <div class="actions">
        <button type="button" class="button" onClick={addEmpty}>
          <Icon name="plus" />
          {text("tests.add")}
        </button>
        <Picker {...parts} isFolder={false} />
        <Picker {...parts} isFolder={true} />
      </div>
      <p class="hint" role="status">
        {results.length > 0
          ? text("tests.passed", { passed, count: tests.length })
          : tests.length === 0 && text("tests.hint")}
      </p>
      <ol class="tests">
        {tests.map((test, at) => {
          const result = results[at];
          const isRunning = judging.busy.value === "tests" && at === results.length;
          return (
            <li key={test.name} class={result && stateOf(result)}>
              <button
                type="button"
                class="test"
                aria-expanded={test.name === opened}
                onClick={() => choose(test.name === opened ? undefined : test.name)}
              >
                <ResultLine text={text} name={test.name} result={result} isRunning={isRunning} />
              </button>
              {test.name === opened && (
                <TestBody {...parts} test={test} at={at} onEdit={() => choose(test.name)} />
              )}
            </li>
          );
        })}
      </ol>
      {tests.length > 1 && (
        <button
          type="button"
          class="link"
          onClick={() =>
            confirm(text("tests.removeAll.sure", { count: tests.length })) && judging.changeTests([])
          }
        >
          {text("tests.removeAll")}
        </button>
      )}
      <ComparingFields {...parts} />
    </>
  );
}

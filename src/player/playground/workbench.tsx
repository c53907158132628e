import type { VNode } from "preact";
import { LANGUAGES } from "../../languages/table.ts";
import { LanguageSwitch } from "../core/language-switch.tsx";
import { CodeEditor } from "../editor/code-editor.tsx";
import { FaultNotice, faultOf } from "../editor/fault-notice.tsx";
import { sharedInPasted } from "./link.ts";
import type { PlaygroundPage } from "./playground.ts";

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
        dir="ltr"
        spellcheck={false}
        autocapitalize="off"
        wrap="off"
        placeholder={part === "expected" ? `\u2068${text("field.expected.hint")}\u2069` : undefined}
        value={playground.draft.value[part]}
        onInput={(event) => playground.change({ [part]: event.currentTarget.value })}
      />
    </section>
  );
}

export function Workbench(parts: PlaygroundPage): VNode {
  const { text, playground, loader } = parts;
  const { id, language, source, call } = playground.draft.value;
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
          onRun={() => playground.run()}
          onPaste={onPaste}
        />
        <FaultNotice {...parts} onRepair={repair} />
      </section>
      <TextField {...parts} part="stdin" />
      <TextField {...parts} part="expected" />
      <label class="card call toolbar">
        {text("field.call")}
        <input
          type="text"
          dir="ltr"
          spellcheck={false}
          autocapitalize="off"
          placeholder="f(1, 2)"
          value={call}
          onInput={(event) => playground.change({ call: event.currentTarget.value })}
          onKeyDown={(event) => event.key === "Enter" && playground.run()}
        />
      </label>
    </>
  );
}

import type { VNode } from "preact";
import { LANGUAGES } from "../../trace/format.ts";
import { Languages } from "../core/language-switch.tsx";
import type { Session } from "../core/session.ts";
import { CodeEditor } from "../editor/code-editor.tsx";
import { FaultNotice, faultOf } from "../editor/fault-notice.tsx";
import { sharedInPasted } from "./link.ts";
import type { Playground } from "./playground.ts";

type Props = { session: Session<Playground> };
type FieldName = "source" | "stdin" | "expected";

function OpenFile({ session, part }: Props & { part: FieldName }): VNode {
  const open = ({ currentTarget: picker }: { currentTarget: HTMLInputElement }) => {
    const [file] = picker.files ?? [];
    if (file) session.inputs.openFile(file, part);
    // So that the same file can be opened again.
    picker.value = "";
  };
  return (
    <label class="quiet file">
      {session.text("openFile")}
      <input type="file" class="unseen" aria-label={session.text(`openFile.${part}`)} onChange={open} />
    </label>
  );
}

function TextField({ session, part }: Props & { part: Exclude<FieldName, "source"> }): VNode {
  const { text, inputs: bench } = session;
  return (
    <section class={`card ${part}`}>
      <div class="toolbar">
        <label for={part}>{text(`field.${part}`)}</label>
        <OpenFile session={session} part={part} />
      </div>
      <textarea
        id={part}
        dir="ltr"
        spellcheck={false}
        autocapitalize="off"
        wrap="off"
        placeholder={part === "expected" ? `\u2068${text("field.expected.hint")}\u2069` : undefined}
        value={bench.draft.value[part]}
        onInput={(event) => bench.change({ [part]: event.currentTarget.value })}
      />
    </section>
  );
}

export function Workbench({ session }: Props): VNode {
  const { text, inputs: bench } = session;
  const { id, language, source, call } = bench.draft.value;
  const notice = bench.keeper.value.notice.value;
  const onPaste = (pasted: string) => {
    const shared = sharedInPasted(pasted);
    if (shared) bench.openPastedLink(shared);
    return shared !== undefined;
  };
  const repair = (repaired: string) => {
    bench.change({ source: repaired });
    bench.run();
  };
  return (
    <>
      <section class="card source" aria-label={text("code")}>
        <div class="toolbar">
          <Languages
            session={session}
            languages={LANGUAGES}
            chosen={language}
            choose={(chosen) => bench.change({ language: chosen })}
          />
          <p role="status">{notice && text(notice, { menu: text("programs") })}</p>
          <OpenFile session={session} part="source" />
        </div>
        <CodeEditor
          key={id}
          label={text("code")}
          language={language}
          source={source}
          fault={faultOf(session)}
          onChange={(typed) => bench.change({ source: typed })}
          onRun={() => bench.run()}
          onPaste={onPaste}
        />
        <FaultNotice session={session} onRepair={repair} />
      </section>
      <TextField session={session} part="stdin" />
      <TextField session={session} part="expected" />
      <label class="card call toolbar">
        {text("field.call")}
        <input
          type="text"
          dir="ltr"
          spellcheck={false}
          autocapitalize="off"
          placeholder="f(1, 2)"
          value={call}
          onInput={(event) => bench.change({ call: event.currentTarget.value })}
          onKeyDown={(event) => event.key === "Enter" && bench.run()}
        />
      </label>
    </>
  );
}

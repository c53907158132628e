import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { newDraft, saveDraft, savedDrafts } from "../drafts.ts";
import { Icon } from "../icon.tsx";
import type { Inputs } from "../inputs.ts";
import type { Session } from "../session.ts";
import { CodeEditor } from "./code-editor.tsx";
import { FaultNotice, faultOf } from "./fault-notice.tsx";

/** The lesson's listing, to change or to write anew. Each lesson keeps one draft for each language, and one of its repair. */
export function LessonEditor({ session }: { session: Session<Inputs> }): VNode {
  const { inputs, text } = session;
  const { language } = session.summary.value;
  const bug = inputs.activities.current.value === "bug" ? inputs.data.service.bug : undefined;
  const own = inputs.data.service.sources[language] ?? "";
  const original = bug?.sources[language] ?? own;
  const id = `${bug ? "bug" : "lesson"}.${session.data.slug}.${language}`;
  const source = useSignal(
    savedDrafts().find((draft) => draft.id === id)?.source ?? inputs.edits.value[language] ?? original,
  );
  const isKept = useSignal(true);
  const change = (typed: string) => {
    source.value = typed;
    isKept.value = saveDraft(newDraft({ id, language, source: typed === original ? "" : typed }));
  };
  const run = () =>
    bug ? inputs.tryRepair(source.value) : inputs.runListing(source.value === own ? undefined : source.value);
  const repair = (repaired: string) => {
    change(repaired);
    run();
  };
  const close = () => {
    // A listing that could not run is still in its draft, and must not hold up the lesson's inputs.
    const shown = session.source;
    inputs.edits.value = {
      ...inputs.edits.value,
      [language]: shown === own.replace(/\n$/, "") ? undefined : `${shown}\n`,
    };
    inputs.cancel();
    session.isEditing.value = false;
  };
  return (
    <section class="card source" aria-label={text("code")}>
      <div class="toolbar">
        <button type="button" class="button primary" onClick={run}>
          <Icon name="play" />
          {text(bug ? "bug.check" : "run")}
        </button>
        <button
          type="button"
          class="button"
          disabled={source.value === original}
          onClick={() => change(original)}
        >
          {text(bug ? "bug.restore" : "restore")}
        </button>
        <p>{text(isKept.value ? (bug ? "bug.editHint" : "edit.hint") : "draft.notKept")}</p>
        <button type="button" class="button" onClick={close}>
          {text("backToRun")}
        </button>
      </div>
      <CodeEditor
        label={text("code")}
        language={language}
        source={source.value}
        fault={faultOf(session)}
        onChange={change}
        onRun={run}
      />
      <FaultNotice session={session} onRepair={repair} />
    </section>
  );
}

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../core/icon.tsx";
import type { Session } from "../core/session.ts";
import { CodeEditor } from "../editor/code-editor.tsx";
import { DraftOptions } from "../editor/draft-options.tsx";
import { FaultNotice, faultOf } from "../editor/fault-notice.tsx";
import { DraftKeeper, draftToResume, moveLongTextsOut } from "../storage/draft-keeper.ts";
import { type DraftGroup, type DraftRecord, newDraft, savedDrafts } from "../storage/drafts.ts";
import type { Inputs } from "./inputs.ts";

/** The lesson's listing, to change or to write anew. Each language has drafts of its own, and so has its repair. */
export function LessonEditor({ session }: { session: Session<Inputs> }): VNode | null {
  const { inputs, text } = session;
  const { language } = session.summary.value;
  const bug = inputs.activities.current.value === "bug" ? inputs.data.service.bug : undefined;
  const own = inputs.data.service.sources[language] ?? "";
  const original = bug?.sources[language] ?? own;
  const group: DraftGroup = `${bug ? "bug" : "lesson"}.${session.data.slug}.${language}`;
  const editing = useSignal<{ source: string; keeper: DraftKeeper; key?: string } | undefined>(undefined);
  const drafts = useSignal<readonly DraftRecord[]>([]);
  const listDrafts = () => {
    drafts.value = savedDrafts(group);
  };
  const open = async (record: DraftRecord | undefined) => {
    const saved = record && (await DraftKeeper.open(group, record));
    editing.value = saved
      ? { source: saved.draft.source, keeper: saved.keeper, key: saved.draft.id }
      : { source: inputs.edits.value[language] ?? original, keeper: new DraftKeeper(group) };
    listDrafts();
  };
  useEffect(() => {
    open(draftToResume(group)).then(moveLongTextsOut);
    addEventListener("storage", listDrafts);
    return () => removeEventListener("storage", listDrafts);
  }, [group]);
  if (!editing.value) return null;

  const { source, keeper, key } = editing.value;
  const change = (typed: string) => {
    editing.value = { source: typed, keeper, key };
    keeper.save(newDraft({ language, source: typed === original ? "" : typed }));
    listDrafts();
  };
  const run = () => {
    // A repair is run in the same turn as its change.
    const typed = editing.value?.source ?? source;
    return bug ? inputs.tryRepair(typed) : inputs.runListing(typed === own ? undefined : typed);
  };
  const pick = ({ currentTarget: menu }: { currentTarget: HTMLSelectElement }) => {
    open(drafts.value.find(({ id }) => id === menu.value));
    menu.value = "";
  };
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
        <button type="button" class="button" disabled={source === original} onClick={() => change(original)}>
          {text(bug ? "bug.restore" : "restore")}
        </button>
        {drafts.value.some(({ id }) => id !== keeper.id) && (
          <select class="button" aria-label={text("drafts")} onChange={pick}>
            <option value="" hidden>
              {text("drafts")}
            </option>
            <DraftOptions drafts={drafts.value} lang={session.lang} original={original} />
          </select>
        )}
        <p role="status">
          {text(keeper.notice.value ?? (bug ? "bug.editHint" : "edit.hint"), { menu: text("drafts") })}
        </p>
        <button type="button" class="button" onClick={close}>
          {text("backToRun")}
        </button>
      </div>
      <CodeEditor
        key={key}
        label={text("code")}
        language={language}
        source={source}
        fault={faultOf(session)}
        onChange={change}
        onRun={run}
      />
      <FaultNotice session={session} onRepair={repair} />
    </section>
  );
}

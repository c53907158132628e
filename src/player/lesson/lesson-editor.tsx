import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../core/icon.tsx";
import { CodeEditor } from "../editor/code-editor.tsx";
import { DraftOptions } from "../editor/draft-options.tsx";
import { FaultNotice, faultOf } from "../editor/fault-notice.tsx";
import { DraftKeeper, draftToResume, moveLongTextsOut } from "../storage/draft-keeper.ts";
import { type DraftGroup, type DraftRecord, newDraft, savedDrafts } from "../storage/drafts.ts";
import type { LessonPage } from "./page.ts";

/** The lesson's listing, to change or to write anew. Each language has drafts of its own, and so has its repair. */
export function LessonEditor(parts: LessonPage): VNode | null {
  const { text, lang, inputs, activities, data, stepper, loader, modes } = parts;
  const { language } = stepper.summary.value;
  const { sources, labels, drafts: kind, run: runSource } = activities.editing;
  const original = sources[language] ?? "";
  const group: DraftGroup = `${kind}.${data.slug}.${language}`;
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
  // A repair is run in the same turn as its change.
  const run = () => runSource(editing.value?.source ?? source);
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
    const isLessons = stepper.source.trimEnd() === data.service.sources[language]?.trimEnd();
    inputs.useListing(isLessons ? undefined : stepper.source);
    loader.cancel();
    modes.edit(false);
  };
  return (
    <section class="card source" aria-label={text("code")}>
      <div class="toolbar">
        <button type="button" class="button primary" onClick={run}>
          <Icon name="play" />
          {text(labels.run)}
        </button>
        <button type="button" class="button" disabled={source === original} onClick={() => change(original)}>
          {text(labels.restore)}
        </button>
        {drafts.value.some(({ id }) => id !== keeper.id) && (
          <select class="button" aria-label={text("drafts")} onChange={pick}>
            <option value="" hidden>
              {text("drafts")}
            </option>
            <DraftOptions drafts={drafts.value} lang={lang} original={original} />
          </select>
        )}
        <p role="status">{text(keeper.notice.value ?? labels.hint, { menu: text("drafts") })}</p>
        <button type="button" class="button" onClick={close}>
          {text("backToRun")}
        </button>
      </div>
      <CodeEditor
        key={key}
        label={text("code")}
        language={language}
        source={source}
        fault={faultOf(loader)}
        onChange={change}
        onRun={run}
        takesFocus
      />
      <FaultNotice {...parts} onRepair={repair} />
    </section>
  );
}

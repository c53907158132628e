import type { VNode } from "preact";
import { FACTS } from "../../languages/table.ts";
import type { MessageKey } from "../../locale/messages.ts";
import { CopyButton } from "../core/copy-button.tsx";
import { keepFocus } from "../core/dom.ts";
import { OpenOut } from "../core/embed.tsx";
import { Icon } from "../core/icon.tsx";
import { ProgressBar } from "../core/progress-bar.tsx";
import { StatusNotice } from "../core/status-notice.tsx";
import { DraftOptions } from "../editor/draft-options.tsx";
import type { PlaygroundPage } from "./page.ts";

const STARTS = { input: "run", tests: "tests.start", search: "search.start" } as const;

function Programs({ text, lang, playground }: Pick<PlaygroundPage, "text" | "lang" | "playground">): VNode {
  const { language } = playground.draft.value;
  const drafts = playground.drafts.value;
  const pick = (event: Event) => {
    const menu = event.target as HTMLSelectElement;
    const draft = drafts.find(({ id }) => id === menu.value);
    if (draft) playground.openDraft(draft);
    else
      playground.start(
        playground.starters.find(({ name }) => name === menu.value)?.program ?? { language, source: "" },
      );
    menu.value = "";
  };
  return (
    <select
      class="button programs"
      aria-label={text("programs")}
      onChange={pick}
      onFocus={() => playground.listDrafts()}
    >
      <option value="" hidden>
        {text("programs")}
      </option>
      <option value="new">{text("programs.new")}</option>
      <optgroup label={text("examples")}>
        {playground.starters.map(({ name, program }) => (
          <option key={name} value={name}>
            {`${text(`starter.${name}` as MessageKey)} (\u2066${FACTS[program.language].name}\u2069)`}
          </option>
        ))}
      </optgroup>
      {drafts.length > 0 && (
        <optgroup label={text("programs.drafts")}>
          <DraftOptions drafts={drafts} lang={lang} />
        </optgroup>
      )}
    </select>
  );
}

export function Heading(parts: PlaygroundPage): VNode {
  const { text, playground, modes, loader, stepper, judging } = parts;
  const [isEditing, status] = [modes.isEditing.value, loader.status.value];
  // Its first steps can be played meanwhile, so no notice may cover them.
  const isGrowing = status?.stage === "recording" && !stepper.summary.value.isWhole && !isEditing;
  const judged = judging.loader.status.value;
  const toggle = () => modes.edit(!isEditing);
  return (
    <div class="heading playground">
      <h1>{text("playground")}</h1>
      <OpenOut {...parts} />
      <div class="inputs">
        <Programs {...parts} />
        <CopyButton {...parts} label="share" class="button" copied={() => playground.link()} />
        {isGrowing && (
          <button type="button" class="button stop" onClick={() => loader.stop()}>
            {text("stop")}
            <ProgressBar label={text("load.recording", status)} />
          </button>
        )}
        {!isEditing && !isGrowing && (
          <button
            type="button"
            class="button"
            disabled={!stepper.summary.value.isWhole}
            onClick={() => playground.saveRun()}
          >
            {text("saveRun")}
          </button>
        )}
        {isEditing && playground.ran.value && (
          <button type="button" class="button" onClick={toggle}>
            {text("backToRun")}
          </button>
        )}
        {isEditing && judging.busy.value ? (
          <button type="button" class="button primary" onClick={() => judging.stop()}>
            {text("stop")}
          </button>
        ) : (
          <button type="button" class="button primary" onClick={isEditing ? () => judging.start() : toggle}>
            <Icon name={isEditing ? "play" : "edit"} />
            {text(isEditing ? STARTS[judging.tab.value] : "edit")}
          </button>
        )}
        <div class="notices" onClickCapture={keepFocus}>
          {status && !isGrowing && <StatusNotice {...parts} status={status} />}
          {!status && judged && !("inSource" in judged) && (
            <StatusNotice
              {...parts}
              loader={judging.loader}
              status={judged}
              onCancel={() => judging.stop()}
            />
          )}
          {playground.unlinked.value > 0 && (
            <div class="notice" role="status">
              <p>{text("link.partial", { count: playground.unlinked.value })}</p>
              <button type="button" class="button" onClick={() => playground.dismissUnlinked()}>
                {text("close")}
              </button>
            </div>
          )}
        </div>
      </div>
    </div>
  );
}

import type { VNode } from "preact";
import { LANGUAGE_NAMES } from "../../locale/locale.ts";
import type { MessageKey } from "../../locale/messages.ts";
import { CopyButton } from "../core/copy-button.tsx";
import { keepFocus } from "../core/dom.ts";
import { OpenOut } from "../core/embed.tsx";
import { Icon } from "../core/icon.tsx";
import { ProgressBar } from "../core/progress-bar.tsx";
import type { Session } from "../core/session.ts";
import { StatusNotice } from "../core/status-notice.tsx";
import { DraftOptions } from "../editor/draft-options.tsx";
import type { Playground } from "./playground.ts";

type Props = { session: Session<Playground> };

function Programs({ session }: Props): VNode {
  const { text, inputs: bench } = session;
  const { language } = bench.draft.value;
  const drafts = bench.drafts.value;
  const pick = (event: Event) => {
    const menu = event.target as HTMLSelectElement;
    const draft = drafts.find(({ id }) => id === menu.value);
    if (draft) bench.openDraft(draft);
    else
      bench.start(
        bench.starters.find(({ name }) => name === menu.value)?.program ?? { language, source: "" },
      );
    menu.value = "";
  };
  return (
    <select
      class="button programs"
      aria-label={text("programs")}
      onChange={pick}
      onFocus={() => bench.listDrafts()}
    >
      <option value="" hidden>
        {text("programs")}
      </option>
      <option value="new">{text("programs.new")}</option>
      <optgroup label={text("examples")}>
        {bench.starters.map(({ name, program }) => (
          <option key={name} value={name}>
            {`${text(`starter.${name}` as MessageKey)} (\u2066${LANGUAGE_NAMES[program.language]}\u2069)`}
          </option>
        ))}
      </optgroup>
      {drafts.length > 0 && (
        <optgroup label={text("programs.drafts")}>
          <DraftOptions drafts={drafts} lang={session.lang} />
        </optgroup>
      )}
    </select>
  );
}

export function Heading({ session }: Props): VNode {
  const { text, inputs: bench } = session;
  const [isEditing, status] = [session.isEditing.value, bench.status.value];
  // Its first steps can be played meanwhile, so no notice may cover them.
  const isGrowing = status?.stage === "recording" && !session.summary.value.isWhole && !isEditing;
  const toggle = () => {
    session.playback.pause();
    session.isEditing.value = !isEditing;
  };
  return (
    <div class="heading bench">
      <h1>{text("playground")}</h1>
      <OpenOut session={session} />
      <div class="inputs">
        <Programs session={session} />
        <CopyButton session={session} label="share" class="button" text={() => bench.link()} />
        {isGrowing && (
          <button type="button" class="button stop" onClick={() => bench.stop()}>
            {text("stop")}
            <ProgressBar label={text("load.recording", status)} />
          </button>
        )}
        {!isEditing && !isGrowing && (
          <button
            type="button"
            class="button"
            disabled={!session.summary.value.isWhole}
            onClick={() => bench.saveRun()}
          >
            {text("saveRun")}
          </button>
        )}
        {isEditing && bench.ran.value && (
          <button type="button" class="button" onClick={toggle}>
            {text("backToRun")}
          </button>
        )}
        <button type="button" class="button primary" onClick={isEditing ? () => bench.run() : toggle}>
          <Icon name={isEditing ? "play" : "edit"} />
          {text(isEditing ? "run" : "edit")}
        </button>
        <div class="notices" onClickCapture={keepFocus}>
          {status && !isGrowing && <StatusNotice session={session} status={status} />}
        </div>
      </div>
    </div>
  );
}

import type { VNode } from "preact";
import { Controls } from "./controls.tsx";
import { ExportDialog } from "./export-dialog.tsx";
import { Help } from "./help.tsx";
import { Icon } from "./icon.tsx";
import { InputForm } from "./input-form.tsx";
import { Panels } from "./panels.tsx";
import { Picture } from "./picture.tsx";
import { Sentence } from "./sentence.tsx";
import type { Session } from "./session.ts";

function Heading({ session }: { session: Session }): VNode {
  const { title, summary } = session.data.service.words;
  return (
    <div class="heading">
      <h1>{title}</h1>
      <a class="read-on" href="#article">
        {session.text("readOn")}
        <Icon name="down" />
      </a>
      <p class="summary">{summary}</p>
      <InputForm session={session} />
      <p class="description">
        <Sentence phrase={session.summary.value.description} />
      </p>
    </div>
  );
}

export function Player({ session }: { session: Session }): VNode {
  const mode = session.presenting.value
    ? session.presentsListing.value
      ? "presenting with-listing"
      : "presenting"
    : "";
  return (
    <div class={`player ${mode}`} aria-busy={!session.isReady.value}>
      <Heading session={session} />
      <div class="workspace">
        <Picture session={session} />
        <Panels session={session} />
      </div>
      <Controls session={session} />
      <Help session={session} />
      {session.exporting.value && <ExportDialog session={session} />}
    </div>
  );
}

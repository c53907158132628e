import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "./icon.tsx";
import { InputForm } from "./input-form.tsx";
import type { Inputs } from "./inputs.ts";
import { Languages } from "./languages.tsx";
import { Player } from "./player.tsx";
import { ProgressBar } from "./progress-bar.tsx";
import { Sentence } from "./sentence.tsx";
import type { Session } from "./session.ts";

type Props = { session: Session<Inputs> };

function Heading({ session }: Props): VNode {
  const { title, summary } = session.inputs.data.service.words;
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

/** The editor is large, so it is loaded when the reader first asks for it. */
function LazyEditor({ session }: Props): VNode {
  const loaded = useSignal<typeof import("./editor/lesson-editor.tsx") | undefined>(undefined);
  useEffect(() => {
    import("./editor/lesson-editor.tsx").then(
      (module) => {
        loaded.value = module;
      },
      () => {
        session.isEditing.value = false;
        session.inputs.fail(session.phrase("export.failed"));
      },
    );
  }, []);
  return loaded.value ? (
    <loaded.value.LessonEditor session={session} />
  ) : (
    <ProgressBar label={session.text("edit")} />
  );
}

export function LessonPlayer({ session }: Props): VNode {
  const { inputs, text } = session;
  const { language } = session.summary.value;
  const edit = () => {
    session.playback.pause();
    session.isEditing.value = true;
  };
  const isEdited = inputs.isOwnCode;
  const codeTools = (
    <>
      <Languages
        session={session}
        languages={Object.keys(inputs.data.service.sources)}
        chosen={language}
        choose={(code) => inputs.switchTo(code)}
      />
      <button type="button" class={isEdited ? "quiet edit edited" : "quiet edit"} onClick={edit}>
        <Icon name="edit" />
        <span>{text(isEdited ? "edited" : "edit")}</span>
      </button>
    </>
  );
  return (
    <Player
      session={session}
      heading={<Heading session={session} />}
      codeTools={codeTools}
      editor={<LazyEditor session={session} />}
    />
  );
}

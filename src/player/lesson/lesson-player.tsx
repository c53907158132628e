import type { VNode } from "preact";
import { fill } from "../../locale/phrase.ts";
import { OpenOut } from "../core/embed.tsx";
import { Icon } from "../core/icon.tsx";
import { Languages } from "../core/language-switch.tsx";
import { Lazy } from "../core/lazy.tsx";
import type { PictureParts } from "../core/picture.tsx";
import { Sentence } from "../core/sentence.tsx";
import type { Session } from "../core/session.ts";
import { Player } from "../player.tsx";
import { ActivityTabs } from "./activities/tabs.tsx";
import { InputForm } from "./input-form.tsx";
import type { Inputs } from "./inputs.ts";
import { Puzzles } from "./puzzles/shelf.tsx";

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
      <OpenOut session={session} />
      <p class="summary">{summary}</p>
      <InputForm session={session} />
      <p class="description">
        <Sentence phrase={session.summary.value.description} />
      </p>
    </div>
  );
}

const loadEditor = async () => (await import("./lesson-editor.tsx")).LessonEditor;
const loadSketchpad = async () => (await import("./sketch/sketchpad.tsx")).Sketchpad;

function activityParts(session: Session<Inputs>): PictureParts {
  const { activities, data } = session.inputs;
  const activity = activities.current.value;
  if (activity === "predict") return activities.predict.value?.parts() ?? {};
  if (activity === "draw" && data.sketch) {
    const leave = () => activities.switchTo("watch");
    const body = (
      <Lazy session={session} label={session.text("activity.draw")} load={loadSketchpad} leave={leave} />
    );
    return { narration: session.phrase(`draw.how.${data.sketch.as}`), body };
  }
  const { bug } = data.service.words;
  const isUntouched = `${session.source}\n` === data.service.bug?.sources[session.summary.value.language];
  return bug && isUntouched && session.view.value.step === 1
    ? { narration: fill(bug.story, {}, session.lang) }
    : {};
}

export function LessonPlayer({ session }: Props): VNode {
  const { inputs, text } = session;
  const { language } = session.summary.value;
  const leaveEditor = () => {
    session.isEditing.value = false;
  };
  const isBug = inputs.activities.current.value === "bug";
  const isEdited = inputs.isOwnCode;
  const codeTools = (
    <>
      <Languages
        session={session}
        languages={Object.keys(inputs.data.service.sources)}
        chosen={language}
        choose={(code) => inputs.switchTo(code)}
      />
      <button
        type="button"
        class={isEdited ? "quiet edit edited" : "quiet edit"}
        onClick={() => session.startEditing()}
      >
        <Icon name="edit" />
        <span>{text(isBug ? "bug.mend" : isEdited ? "edited" : "edit")}</span>
      </button>
    </>
  );
  const { solver } = inputs.data;
  return (
    <>
      <Player
        session={session}
        heading={<Heading session={session} />}
        codeTools={codeTools}
        editor={<Lazy session={session} label={text("edit")} load={loadEditor} leave={leaveEditor} />}
        pictureParts={{ top: <ActivityTabs session={session} />, ...activityParts(session) }}
      />
      {solver && <Puzzles session={session} solver={solver} />}
    </>
  );
}

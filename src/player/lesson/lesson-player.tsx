import type { VNode } from "preact";
import { OpenOut } from "../core/embed.tsx";
import { Icon } from "../core/icon.tsx";
import { LanguageSwitch } from "../core/language-switch.tsx";
import { Lazy } from "../core/lazy.tsx";
import { Sentence } from "../core/sentence.tsx";
import { Player } from "../player.tsx";
import { InputForm } from "./input-form.tsx";
import type { LessonPage } from "./page.ts";
import { Puzzles, showPuzzles } from "./puzzles/shelf.tsx";

function Heading(page: LessonPage): VNode {
  const { title, summary } = page.data.service.words;
  return (
    <div class="heading">
      <h1>{title}</h1>
      <a class="read-on" href="#article">
        {page.text("readOn")}
        <Icon name="down" />
      </a>
      <OpenOut {...page} />
      <p class="summary">{summary}</p>
      <InputForm {...page} />
      <p class="description">
        <Sentence phrase={page.stepper.summary.value.description} />
      </p>
    </div>
  );
}

function ActivityTabs({
  text,
  activities,
  data,
}: Pick<LessonPage, "text" | "activities" | "data">): VNode | null {
  if (activities.offered.size < 2 && !data.problemUrl) return null;
  return (
    <div class="activities">
      {[...activities.offered.keys()].map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === activities.name.value}
          onClick={({ currentTarget }) => {
            // On a short phone, the place to answer is below the controls.
            currentTarget.closest(".picture")?.scrollIntoView({ block: "nearest" });
            activities.switchTo(name);
          }}
        >
          {text(`activity.${name}`)}
        </button>
      ))}
      {data.problemUrl && (
        <a class="solve" href={data.problemUrl}>
          {text("activity.solve")}
        </a>
      )}
      {activities.current.tool?.() ??
        (data.solver && (
          <button type="button" class="to-puzzles" onClick={showPuzzles}>
            {text("puzzles")} <Icon name="down" />
          </button>
        ))}
    </div>
  );
}

const loadEditor = async () => (await import("./lesson-editor.tsx")).LessonEditor;

export function LessonPlayer(page: LessonPage): VNode {
  const { inputs, text, data, modes, activities, stepper } = page;
  const codeTools = (
    <>
      <LanguageSwitch
        text={text}
        languages={Object.keys(data.service.sources)}
        chosen={stepper.summary.value.language}
        choose={(code) => inputs.switchTo(code)}
      />
      <button
        type="button"
        class={inputs.isOwnCode ? "quiet edit edited" : "quiet edit"}
        onClick={() => modes.edit()}
      >
        <Icon name="edit" />
        <span>{text(activities.editing.labels.open)}</span>
      </button>
    </>
  );
  return (
    <>
      <div class="berth">
        <Player
          {...page}
          heading={<Heading {...page} />}
          codeTools={codeTools}
          editor={
            <Lazy
              text={text}
              label={text("edit")}
              load={loadEditor}
              given={page}
              leave={() => modes.edit(false)}
            />
          }
          pictureParts={{ top: <ActivityTabs {...page} />, ...activities.current.parts?.() }}
        />
      </div>
      {data.solver && <Puzzles {...page} solver={data.solver} />}
    </>
  );
}

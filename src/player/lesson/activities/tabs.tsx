import type { VNode } from "preact";
import { fill } from "../../../locale/phrase.ts";
import { Icon } from "../../core/icon.tsx";
import { Sentence } from "../../core/sentence.tsx";
import type { Session } from "../../core/session.ts";
import type { Inputs } from "../inputs.ts";

type Props = { readonly session: Session<Inputs> };

/** The story again, then the hint and the solution, each folded. */
function BugHelp({ session }: Props): VNode | null {
  const { text, inputs, lang } = session;
  const { bug } = inputs.data.service.words;
  if (!bug) return null;
  const sentence = (template: string) => (
    <p>
      <Sentence phrase={fill(template, {}, lang)} />
    </p>
  );
  return (
    <details class="menu bug-help">
      <summary class="quiet">{text("hint")}</summary>
      <div class="sheet">
        {sentence(bug.story)}
        <p>{text("bug.how")}</p>
        <button type="button" class="button" onClick={() => session.startEditing()}>
          {text("bug.mend")}
        </button>
        {(["hint", "solution"] as const).map((part) => (
          <details key={part}>
            <summary>{text(part)}</summary>
            {sentence(bug[part])}
          </details>
        ))}
      </div>
    </details>
  );
}

function showPuzzles(): void {
  const first = document.querySelector("#puzzles details");
  first?.setAttribute("open", "");
  first?.querySelector("summary")?.focus({ preventScroll: true });
  first?.scrollIntoView();
}

export function ActivityTabs({ session }: Props): VNode | null {
  const { text, inputs } = session;
  const { activities, data } = inputs;
  const current = activities.current.value;
  if (data.activities.length < 2) return null;
  return (
    <div class="activities">
      {data.activities.map((activity) => (
        <button
          key={activity}
          type="button"
          aria-pressed={activity === current}
          onClick={({ currentTarget }) => {
            // On a short phone, the place to answer is below the controls.
            currentTarget.closest(".picture")?.scrollIntoView({ block: "nearest" });
            activities.switchTo(activity);
          }}
        >
          {text(`activity.${activity}`)}
        </button>
      ))}
      {current === "bug" ? (
        <BugHelp session={session} />
      ) : (
        data.solver && (
          <button type="button" class="to-puzzles" onClick={showPuzzles}>
            {text("puzzles")} <Icon name="down" />
          </button>
        )
      )}
    </div>
  );
}

import type { RepairVerdict } from "../../../judge/examiner.ts";
import { fill } from "../../../locale/phrase.ts";
import { Sentence } from "../../core/sentence.tsx";
import { noteProgress } from "../../storage/progress.ts";
import type { NewActivity } from "./activity.ts";

/** Find the bug. */
export const bug: NewActivity = ({ data, inputs, stepper, modes, text, phrase, lang }) => {
  const { bug: broken, words } = data.service;
  if (!broken) return undefined;
  const told = (part: "story" | "hint" | "solution") => fill(words.bug?.[part] ?? "", {}, lang);
  const sentence = (part: Parameters<typeof told>[0]) => (
    <p>
      <Sentence phrase={told(part)} />
    </p>
  );

  /** Runs a repair, and then tries it on many inputs. The first that it fails is put on show. */
  async function run(source: string): Promise<void> {
    await inputs.runListing(source);
    if (modes.isEditing.peek()) return;
    await inputs.trial<RepairVerdict>(
      (service, onProgress) => service.checkRepair(onProgress),
      async (verdict) => {
        const isMended = verdict.is === "mended" || verdict.is === "sound";
        if ("input" in verdict) await inputs.open({ values: verdict.input });
        if (isMended) noteProgress(data.slug, { isRepaired: true });
        inputs.tell({
          text: phrase(`bug.${verdict.is}`, { tried: verdict.tried, solution: told("solution") }),
          tone: isMended ? "good" : "problem",
          action: isMended ? undefined : { label: "bug.mend", act: () => modes.edit() },
        });
      },
    );
  }

  const labels = {
    open: "bug.mend",
    run: "bug.check",
    restore: "bug.restore",
    hint: "bug.editHint",
  } as const;
  return {
    isInAddress: true,
    listings: { ...broken, drafts: "bug", labels, run },
    parts() {
      const isUntouched = stepper.source === broken.sources[stepper.summary.value.language];
      return words.bug && isUntouched && stepper.view.value.step === 1 ? { narration: told("story") } : {};
    },
    tool: () => (
      <details class="menu bug-help" hidden={!words.bug}>
        <summary class="quiet">{text("hint")}</summary>
        <div class="sheet">
          {sentence("story")}
          <p>{text("bug.how")}</p>
          <button type="button" class="button" onClick={() => modes.edit()}>
            {text("bug.mend")}
          </button>
          {(["hint", "solution"] as const).map((part) => (
            <details key={part}>
              <summary>{text(part)}</summary>
              {sentence(part)}
            </details>
          ))}
        </div>
      </details>
    ),
  };
};

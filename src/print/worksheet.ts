import { message, messageText } from "../locale/messages.ts";
import { joinPhrases, type Phrase } from "../locale/phrase.ts";
import { type Posed, Quiz } from "../run/quiz.ts";
import type { Asked } from "./exam.ts";
import { fitted, frameAt } from "./frames.ts";
import type { Storyboard } from "./plan.ts";
import { lessonSubject } from "./subject.ts";

/** A worksheet's versions, as their questions or as their key. */
export interface Worksheet {
  readonly versions: readonly (readonly Asked[])[];
  readonly seed: number;
  readonly isKey: boolean;
}

const LONGEST = { text: 260, input: 24, label: 56 };

function wording(posed: Posed): Phrase {
  if (posed.kind !== "choice") return posed.text;
  const choices = posed.choices.map(({ text }) => [{ text: "☐\u00a0" }, ...text]);
  return joinPhrases([posed.text, ...choices], "\u2003");
}

/** A question's frame is at the step before its event, and its answer's at the event. */
function frameOf({ run, step }: Asked, number: number, isKey: boolean, storyboard: Storyboard) {
  const [subject, quiz] = [lessonSubject(run, ""), new Quiz(run)];
  const posed = quiz.after(step - 1) as Posed;
  const { answer, reason } = quiz.mark(step);
  // A long input is in the picture.
  const given = subject.inputs.filter(({ length }) => length <= LONGEST.input).join("; ");
  const label: Phrase = isKey
    ? message(run.lang, "print.answerTo", { number, answer })
    : fitted(
        [...message(run.lang, "print.question", { number }), { text: "\u2003" }, { text: given, as: "code" }],
        LONGEST.label,
      );
  const narration = () => (isKey ? reason : wording(posed));
  return {
    ...frameAt({ ...subject, narration }, isKey ? step : posed.from, storyboard, 0, LONGEST.text),
    label,
  };
}

export function worksheetVersions({ versions, seed, isKey }: Worksheet, storyboard: Storyboard) {
  return versions.map((asked, at) => {
    const [{ run }] = asked as [Asked];
    return {
      name: messageText(run.lang, "print.version", { number: at + 1, seed: `${seed}` }),
      isOneRun: asked.length > 1 && asked.every((each) => each.run === run),
      frames: asked.map((each, index) => frameOf(each, index + 1, isKey, storyboard)),
    };
  });
}

import { message } from "../locale/messages.ts";
import { joinPhrases, type Phrase } from "../locale/phrase.ts";
import type { Posed } from "../run/quiz.ts";
import { frameAt } from "./frames.ts";
import type { Storyboard } from "./plan.ts";
import type { Subject } from "./subject.ts";

const LONGEST_TEXT = 260;

function wording(posed: Posed): Phrase {
  if (posed.kind !== "choice") return posed.text;
  const choices = posed.choices.map(({ text }) => [{ text: "☐\u00a0" }, ...text]);
  return joinPhrases([posed.text, ...choices], "\u2003");
}

/** A frame for each question, at the step before its event, and one for its answer, at the event. */
export function worksheetFrames(subject: Subject, steps: readonly number[], storyboard: Storyboard) {
  const { lang, quiz } = subject;
  const frame = (step: number, label: Phrase, narration: Phrase) => ({
    ...frameAt({ ...subject, narration: () => narration }, step, storyboard, 0, LONGEST_TEXT),
    label,
  });
  const pairs = steps.flatMap((step, index) => {
    const posed = quiz?.after(step - 1);
    if (!quiz || !posed) return [];
    const { answer, reason } = quiz.mark(step);
    const number = index + 1;
    return {
      question: frame(posed.from, message(lang, "print.question", { number }), wording(posed)),
      answer: frame(step, message(lang, "print.answerTo", { number, answer }), reason),
    };
  });
  return { questions: pairs.map(({ question }) => question), key: pairs.map(({ answer }) => answer) };
}

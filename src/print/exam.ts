// Chooses a worksheet's questions. A run's later pictures show its earlier answers, so each has a run of its own.
import type { Input } from "../lesson/define.ts";
import { callFor, randomInput } from "../lesson/input.ts";
import { Refusal } from "../locale/messages.ts";
import { LARGEST_SEED } from "../random.ts";
import type { LessonRun } from "../run/lesson-run.ts";
import { Quiz } from "../run/quiz.ts";
import type { Selection } from "./request.ts";

export interface Asked {
  readonly run: LessonRun;
  /** Of the event that answers it. */
  readonly step: number;
}

interface ExamOrder {
  readonly steps: Selection;
  readonly versions: number;
  readonly seed: number;
}

const KEY_QUESTIONS = 8;
/** A lesson may have few inputs, and some inputs ask nothing. */
const DRAWS = 40;
/** Spreads the questions through their runs, in no order that a student could count on. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** A version's different inputs. The first version starts with that of the run on show. */
function inputsFor({ lesson, input }: LessonRun, seed: number, version: number): Input[] {
  const drawn = Array.from({ length: DRAWS }, (_, at) =>
    randomInput(
      lesson,
      `${((Math.imul(seed, 0x9e3779b1) >>> 0) % (LARGEST_SEED - 1e5)) + version * DRAWS + at}`,
      "seed",
    ),
  );
  const inputs = version === 0 ? [input, ...drawn] : drawn;
  return [...new Map(inputs.map((each) => [callFor(lesson, each), each])).values()];
}

function questionsIn(run: LessonRun, steps: Selection): number[] {
  const { from, to } = typeof steps === "object" ? steps : { from: 1, to: Number.POSITIVE_INFINITY };
  return new Quiz(run).stepsBetween(from, to);
}

/** How many questions a version will have, as far as that is known without recording anything. */
export function questionCount(first: LessonRun, { steps, seed }: ExamOrder): number {
  const { length } = questionsIn(first, steps);
  if (length === 0) throw new Refusal("print.noQuestions");
  return steps === "key" ? Math.min(KEY_QUESTIONS, inputsFor(first, seed, 0).length) : length;
}

/** One of the kind that has been asked least. */
function nextFrom(run: LessonRun, steps: readonly number[], asked: readonly Asked[], share: number): Asked {
  const kindOf = (each: Asked) => each.run.questionAt(each.step)?.say.key;
  const uses = steps.map((step) => asked.filter((other) => kindOf(other) === kindOf({ run, step })).length);
  const fewest = uses.reduce((a, b) => Math.min(a, b));
  const rarest = steps.filter((_, at) => uses[at] === fewest);
  return { run, step: rarest[Math.floor((share % 1) * rarest.length)] as number };
}

/** Each version's questions. `events` and a range ask all of theirs, of one run. */
export async function chooseQuestions(
  first: LessonRun,
  open: (input: Input) => Promise<LessonRun>,
  { steps, versions, seed }: ExamOrder,
): Promise<Asked[][]> {
  const sheets: Asked[][] = [];
  for (let version = 0; version < versions; version++) {
    const asked: Asked[] = [];
    for (const input of inputsFor(first, seed, version)) {
      if (asked.length >= (steps === "key" ? KEY_QUESTIONS : 1)) break;
      const run = input === first.input ? first : await open(input);
      const offered = questionsIn(run, steps);
      if (steps !== "key") asked.push(...offered.map((step) => ({ run, step })));
      else if (offered.length > 0)
        asked.push(nextFrom(run, offered, asked, (1 + version * KEY_QUESTIONS + asked.length) * GOLDEN));
    }
    // A range may lie past the end of every run but the first.
    if (asked.length === 0) throw new Refusal("print.noQuestions");
    sheets.push(asked);
  }
  return sheets;
}

import type { Input, Lesson } from "../lesson/define.ts";
import { randomInput, readInput } from "../lesson/input.ts";
import { Reading } from "../lesson/reading.ts";
import type { Trace } from "../trace/trace.ts";
import {
  ampleSteps,
  horizonFor,
  type Judgement,
  judgeLesson,
  LEAST_HORIZON,
  MOST_STEPS,
  type Reference,
  referenceFrom,
} from "./lesson.ts";
import { isRejection } from "./verdict.ts";

/** Records one listing on an input. With no `steps`, the usual limit holds. */
export type RecordOn = (input: Input, steps?: number) => Promise<Trace>;

export interface Examined {
  readonly reading: Reading;
  readonly reference: Reference;
}

/** How a listing fared on the default input, the examples and random inputs. */
export interface Trial {
  readonly tried: number;
  /** The first on which it is rejected. None is tried after that. */
  readonly rejected?: Examined;
  /** The first on which it breaks an invariant. */
  readonly broken?: Input | undefined;
}

/** `remains` and `otherWay` name the input that shows why. */
export type RepairVerdict =
  | { readonly is: "remains" | "otherWay"; readonly tried: number; readonly input: Input }
  | { readonly is: "mended" | "sound" | "unproved"; readonly tried: number };

const RANDOM_INPUTS = 30;

/** Holds a reader's listing against a lesson's own. */
export class Examiner {
  constructor(
    private readonly lesson: Lesson,
    private readonly record: { readonly own: RecordOn; readonly readers: RecordOn },
  ) {}

  async referenceOn(input: Input): Promise<Reference> {
    return referenceFrom(new Reading(this.lesson, input, await this.record.own(input, MOST_STEPS)));
  }

  async examine(input: Input): Promise<Examined> {
    const reference = await this.referenceOn(input);
    const trace = await this.record.readers(input, ampleSteps(reference));
    return { reading: new Reading(this.lesson, input, trace, horizonFor(reference)), reference };
  }

  async tryMany(onTried: (count: number) => void = () => {}): Promise<Trial> {
    const { lesson, record } = this;
    const random = Array.from({ length: RANDOM_INPUTS }, (_, seed) => randomInput(lesson, `${seed}`, "seed"));
    const inputs = [readInput(lesson, []), ...Object.values(lesson.examples), ...random];
    let broken: Input | undefined;
    for (const [index, input] of inputs.entries()) {
      // Most runs are short and right, and need no run of the lesson's own beside them.
      let judgement = judgeLesson(new Reading(lesson, input, await record.readers(input, LEAST_HORIZON)));
      if (!judgement.answer || isRejection(judgement.verdict)) {
        const examined = await this.examine(input);
        judgement = judgeLesson(examined.reading, examined.reference);
        if (isRejection(judgement.verdict)) return { tried: index + 1, rejected: examined, broken };
      }
      if (judgement.proof === "broken") broken ??= input;
      onTried(index + 1);
    }
    return { tried: inputs.length, broken };
  }

  /** `shown` is the judgement on `input`, which the reader has just seen. */
  async judgeRepair(
    input: Input,
    shown: Judgement,
    onTried: (count: number) => void,
  ): Promise<RepairVerdict> {
    if (isRejection(shown.verdict) || !shown.answer) return { is: "remains", tried: 1, input };
    const { tried, rejected, broken: other } = await this.tryMany(onTried);
    if (rejected) return { is: "remains", tried, input: rejected.reading.input };
    const isRight = shown.verdict === "accepted";
    const broken = shown.proof === "broken" ? input : other;
    if (broken) return { is: isRight ? "otherWay" : "remains", tried, input: broken };
    if (shown.proof === "unchecked") return { is: "unproved", tried };
    return { is: isRight ? "mended" : "sound", tried };
  }
}

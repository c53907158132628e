import type { Saying } from "../locale/phrase.ts";

interface Asked<Given> {
  /** The question. It is read beside the picture of the step `from`, and in print with nothing else. */
  readonly say: Saying;
  /** The step at which to stop and ask, which must not give the answer away. By default, the previous event's. */
  readonly from?: number | undefined;
  /** Why another answer is wrong. */
  readonly why: (given: Given) => Saying;
  /** Says so if another answer is just as valid, although the run did not take it. */
  readonly tie?: (given: Given) => Saying | undefined;
}

/** The reader types a whole number. */
export interface NumberQuestion extends Asked<number> {
  readonly kind: "number";
  readonly number: number;
}

/** The reader presses one of a few buttons. */
export interface ChoiceQuestion extends Asked<string> {
  readonly kind: "choice";
  readonly choices: Readonly<Record<string, Saying>>;
  readonly choice: string;
}

/** The reader picks as many of the picture's spots as the answer has, in any order. */
export interface SpotQuestion extends Asked<readonly string[]> {
  readonly kind: "spots";
  readonly spots: readonly string[];
  /** Those that may be picked. By default, all that the picture has. */
  readonly among?: readonly string[];
}

/** What predict mode asks before an event. Its answer is read from the run, at that event. */
export type Question = NumberQuestion | ChoiceQuestion | SpotQuestion;

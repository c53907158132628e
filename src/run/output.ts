import { countUpTo } from "../trace/column.ts";
import type { Trace } from "../trace/trace.ts";

export interface OutputView {
  /** How many lines come before these. */
  readonly earlier: number;
  /** Each with the step that began it. */
  readonly lines: readonly { readonly text: string; readonly step: number; readonly isNew: boolean }[];
  /** Standard error, which belongs to no step and so comes with the last. */
  readonly errors: string;
}

const LONGEST_LINE = 2000;

/** What a run printed, and which step printed what. */
export class Output {
  private text = "";
  /** Of each piece, and of each line. */
  private readonly pieceStarts: number[] = [];
  private readonly pieceSteps: number[] = [];
  private readonly lineStarts = [0];

  constructor(private readonly trace: Trace) {
    for (let piece = 0; piece < trace.output.step.length; piece++) {
      this.pieceStarts.push(this.text.length);
      this.pieceSteps.push(Math.max(1, trace.output.step.get(piece)));
      this.text += trace.constantOf(trace.output.text.get(piece))?.[1] ?? "";
    }
    for (const { index } of this.text.matchAll(/\n/g)) this.lineStarts.push(index + 1);
  }

  /** The last `most` lines as far as a step. */
  upTo(step: number, most: number): OutputView {
    const endOf = (at: number) => this.pieceStarts[countUpTo(this.pieceSteps, at)] ?? this.text.length;
    const [before, end] = [endOf(step - 1), endOf(step)];
    const count = countUpTo(this.lineStarts, end - 1);
    const earlier = Math.max(0, count - most);
    const lines = this.lineStarts.slice(earlier, count).map((start, at) => {
      const stop = Math.min(end, this.lineStarts[earlier + at + 1] ?? end);
      const text = this.text.slice(start, stop).replace(/\n$/, "");
      return {
        text: text.length > LONGEST_LINE ? `…${text.slice(-LONGEST_LINE)}` : text,
        step: this.stepAt(start),
        isNew: stop > before,
      };
    });
    return {
      earlier,
      lines,
      errors: step === this.trace.stepCount ? this.trace.stderr.slice(-10 * LONGEST_LINE) : "",
    };
  }

  /** The step that printed a character. */
  stepAt(offset: number): number {
    return this.pieceSteps[countUpTo(this.pieceStarts, offset) - 1] ?? 1;
  }

  /** If that is a fold: the step of the unfolded run that did. */
  unfoldedStepAt(offset: number): number | undefined {
    return this.trace.printedInFolds.get(countUpTo(this.pieceStarts, offset) - 1);
  }
}

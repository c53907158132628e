import * as v from "valibot";
import { recall, remember } from "../../storage/tab-storage.ts";

/** By the ordinal of each question's event, which is the same in every listing. */
const Answers = v.record(v.string(), v.boolean());

/** The questions of one input that the reader has answered, and whether rightly. The tab remembers them. */
export class Round {
  private answers: Record<string, boolean>;

  constructor(readonly name: string) {
    this.answers = recall(`round.${name}`, Answers) ?? {};
  }

  get score(): { right: number; asked: number } {
    const answers = Object.values(this.answers);
    return { right: answers.filter(Boolean).length, asked: answers.length };
  }

  has(event: number): boolean {
    return event in this.answers;
  }

  note(event: number, isRight: boolean): void {
    this.keep({ ...this.answers, [event]: isRight });
  }

  clear(): void {
    this.keep({});
  }

  private keep(answers: Record<string, boolean>): void {
    this.answers = answers;
    remember(`round.${this.name}`, answers);
  }
}

import { batch, signal } from "@preact/signals";
import type { Marked, Posed, Prediction } from "../../../run/quiz.ts";
import { noteProgress } from "../../storage/progress.ts";
import type { LessonParts } from "../inputs.ts";
import { Round } from "./round.ts";

export type Turn =
  | { readonly stage: "asking"; readonly posed: Posed; readonly picked: readonly string[] }
  | {
      readonly stage: "marked";
      readonly posed: Posed;
      readonly marked: Marked;
      readonly given: Prediction | undefined;
    }
  /** At the end of the run. A reader who began part of the way through has skipped some. */
  | { readonly stage: "over"; readonly hasSkipped: boolean };

/** Predict mode. The player cannot pass the step of a question that is still open. */
export class Predicting {
  readonly turn = signal<Turn | undefined>(undefined);
  private round: Round | undefined;
  /** Counts requests, so that the answer to an old one is dropped. */
  private request = 0;
  private readonly fail = (error: unknown): void => this.page.loader.fail(error);

  constructor(private readonly page: LessonParts) {}

  get score(): Round["score"] {
    return this.round?.score ?? { right: 0, asked: 0 };
  }

  /** Goes on with the round of the input on show: from a step or, with no question left after it, from the top. */
  async start(step = this.page.stepper.wantedStep.peek()): Promise<void> {
    const { data, inputs, stepper } = this.page;
    this.stop();
    // The reader's own listing may have other events, and so other questions.
    const asked = {
      ...stepper.summary.peek().input,
      ...(inputs.isOwnCode && { code: stepper.source.slice(0, -1) }),
    };
    const name = `${data.slug}?${new URLSearchParams(asked)}`;
    if (this.round?.name !== name) this.round = new Round(name);
    await this.askAfter(step, true).catch(this.fail);
  }

  startAgain(): void {
    this.round?.clear();
    this.start(1);
  }

  stop(): void {
    this.request++;
    this.turn.value = undefined;
    this.page.stepper.holdAt(undefined);
  }

  pick(name: string): void {
    const turn = this.turn.peek();
    if (turn?.stage !== "asking" || turn.posed.kind !== "spots") return;
    const others = turn.picked.filter((each) => each !== name);
    const picked = others.length < turn.picked.length ? others : [...others, name];
    this.turn.value = { ...turn, picked };
    if (picked.length === turn.posed.count) this.answer(picked);
  }

  /** With no answer, the reader gives up. */
  answer(given?: Prediction): Promise<void> {
    return this.mark(given).catch(this.fail);
  }

  next(): void {
    const turn = this.turn.peek();
    if (turn?.stage === "marked") this.askAfter(turn.posed.step).catch(this.fail);
  }

  private async mark(given: Prediction | undefined): Promise<void> {
    const turn = this.turn.peek();
    if (turn?.stage !== "asking") return;
    const { posed } = turn;
    const request = ++this.request;
    const { inputs, data, connection } = this.page;
    const marked = await (await connection.connect()).mark(posed.step, given);
    if (request !== this.request) return;
    this.round?.note(posed.event, marked.verdict !== "wrong");
    this.show({ stage: "marked", posed, marked, given }, posed.step);
    const [round, isLessons] = [this.round, !inputs.isOwnCode];
    const isWhole = !(await this.unansweredAfter(posed.step)) && !(await this.unansweredAfter(1));
    if (isWhole && isLessons && round === this.round) noteProgress(data.slug, { predicted: this.score });
  }

  private async unansweredAfter(step: number): Promise<Posed | undefined> {
    const service = await this.page.connection.connect();
    let posed = await service.questionAfter(step);
    while (posed && this.round?.has(posed.event)) posed = await service.questionAfter(posed.step);
    return posed;
  }

  private async askAfter(step: number, orFromTop = false): Promise<void> {
    const request = ++this.request;
    const later = await this.unansweredAfter(step);
    const posed = later ?? (await this.unansweredAfter(1));
    if (request !== this.request) return;
    if (posed && (later || orFromTop)) this.show({ stage: "asking", posed, picked: [] }, posed.from);
    else
      this.show({ stage: "over", hasSkipped: posed !== undefined }, this.page.stepper.summary.peek().steps);
  }

  private show(turn: Turn, step: number): void {
    batch(() => {
      this.turn.value = turn;
      this.page.stepper.holdAt({ step, onPush: () => this.next() });
      this.page.stepper.seek(step);
    });
  }
}

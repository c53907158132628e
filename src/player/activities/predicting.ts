import { batch, signal } from "@preact/signals";
import type { Answer, Marked, Posed } from "../../run/quiz.ts";
import type { Inputs } from "../inputs.ts";
import { noteProgress } from "../progress.ts";
import type { Session } from "../session.ts";

export type Turn =
  | { readonly stage: "asking"; readonly posed: Posed; readonly picked: readonly string[] }
  | {
      readonly stage: "marked";
      readonly posed: Posed;
      readonly marked: Marked;
      readonly given: Answer | undefined;
    }
  | { readonly stage: "over" };

/** A round of predict mode. The player cannot pass the step of a question that is still open. */
export class Predicting {
  readonly turn = signal<Turn | undefined>(undefined);
  readonly score = signal({ right: 0, asked: 0 });
  /** Counts requests, so that the answer to an old one is dropped. */
  private request = 0;

  constructor(private readonly session: Session<Inputs>) {}

  /** From the step on show or, with no question after it, from the top. */
  async start(step = this.session.wantedStep.peek()): Promise<void> {
    this.stop();
    this.score.value = { right: 0, asked: 0 };
    await this.askAfter(step);
    if (step > 1 && this.turn.peek()?.stage === "over") await this.askAfter(1);
  }

  stop(): void {
    this.request++;
    this.turn.value = undefined;
    this.session.hold.value = undefined;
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
  async answer(given?: Answer): Promise<void> {
    const turn = this.turn.peek();
    if (turn?.stage !== "asking") return;
    const { posed } = turn;
    const request = ++this.request;
    const marked = await (await this.session.inputs.connect()).mark(posed.step, given);
    if (request !== this.request) return;
    const { right, asked } = this.score.peek();
    this.score.value = { right: right + Number(marked.verdict !== "wrong"), asked: asked + 1 };
    this.show({ stage: "marked", posed, marked, given }, posed.step);
  }

  next(): void {
    const turn = this.turn.peek();
    if (turn?.stage === "marked") this.askAfter(turn.posed.step);
  }

  private async askAfter(step: number): Promise<void> {
    const request = ++this.request;
    const posed = await (await this.session.inputs.connect()).questionAfter(step);
    if (request !== this.request) return;
    if (posed) return this.show({ stage: "asking", posed, picked: [] }, posed.from);
    const predicted = this.score.peek();
    if (predicted.asked > 0) noteProgress(this.session.data.slug, { predicted });
    this.show({ stage: "over" }, this.session.summary.peek().steps);
  }

  private show(turn: Turn, step: number): void {
    batch(() => {
      this.turn.value = turn;
      this.session.hold.value = { step, onPush: () => this.next() };
      this.session.seek(step);
    });
  }
}

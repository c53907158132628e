import type { StepView, ViewRequest } from "../../worker/viewer.ts";

export type Viewing = { view(run: number, request: ViewRequest): Promise<StepView | undefined> };

/** Long enough for the step on show to have been painted. */
const SETTLE_MS = 120;

/** Gets a run's views. A reader who has made a move mostly makes it again, so that view is asked for early. */
export class LookAhead {
  private guess: { readonly key: string; readonly view: Promise<StepView | undefined> } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly service: Viewing,
    readonly run: number,
  ) {}

  view(request: ViewRequest): Promise<StepView | undefined> {
    const { guess } = this;
    clearTimeout(this.timer);
    this.guess = undefined;
    return guess?.key === JSON.stringify(request) ? guess.view : this.service.view(this.run, request);
  }

  expect(request: ViewRequest): void {
    this.timer = setTimeout(() => {
      this.guess = { key: JSON.stringify(request), view: this.service.view(this.run, request) };
      // A failure is reported only if the reader gets that far.
      this.guess.view.catch(() => {});
    }, SETTLE_MS);
  }
}

import { signal } from "@preact/signals";
import { CODE_NOT_DOWNLOADED, missingCodeIn } from "../../../engine/downloads/missing-code.ts";
import type { Session } from "../../core/session.ts";
import type { Inputs } from "../inputs.ts";
import type { PredictMode } from "./predict.tsx";

export type Activity = "watch" | "predict" | "bug" | "draw";

/** What the reader is doing with a lesson. */
export class Activities {
  readonly current = signal<Activity>("watch");
  readonly predict = signal<PredictMode | undefined>(undefined);

  constructor(private readonly session: Session<Inputs>) {}

  /** How an address names the activity. */
  get flags(): string[] {
    const activity = this.current.value;
    return activity === "predict" || activity === "bug" ? [activity] : [];
  }

  /** Takes the activity that an address names, ahead of its run. */
  follow(query: URLSearchParams): void {
    this.predict.peek()?.stop();
    const offered = this.session.inputs.data.activities;
    this.current.value = offered.find((activity) => activity !== "draw" && query.has(activity)) ?? "watch";
  }

  async switchTo(activity: Activity): Promise<void> {
    const { inputs, playback } = this.session;
    const before = this.current.peek();
    if (activity === before) return;
    playback.pause();
    this.predict.peek()?.stop();
    this.current.value = activity;
    inputs.news.value = undefined;
    // A drawing is run on the way out. If it is refused, it stays to be mended.
    const drawn = inputs.drawn.peek();
    if (activity === "bug") await inputs.openBug();
    else if (before === "bug") await inputs.closeBug();
    else if (drawn) await inputs.open({ values: drawn });
    else if (activity === "predict" && this.session.isReady.peek()) await this.startPredicting();
    if (drawn && inputs.refusal.peek() && this.current.peek() === activity) this.current.value = "draw";
  }

  /** A run has replaced the one that was on show. */
  runOpened(): void {
    if (this.current.peek() === "predict") this.startPredicting();
  }

  private async startPredicting(): Promise<void> {
    const { session } = this;
    if (!this.predict.peek()) {
      // A retry opens the run again, which leads back here.
      const loaded = await import("./predict.tsx").catch((error) =>
        session.inputs.fail(session.phrase(missingCodeIn(error) ?? CODE_NOT_DOWNLOADED)),
      );
      if (loaded) this.predict.value ??= loaded.predictMode(session);
    }
    if (this.current.peek() === "predict") await this.predict.peek()?.start();
  }
}

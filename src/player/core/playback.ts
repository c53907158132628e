import { batch, signal } from "@preact/signals";
import type { Session } from "./session.ts";

export const SPEEDS = [0.5, 1, 2, 4, 16] as const;

/** Long enough to read the sentence. */
const PAUSE_MS = { event: 1400, line: 600 };

export class Playback {
  readonly isPlaying = signal(false);
  readonly speed = signal(1);
  readonly by = signal<keyof typeof PAUSE_MS>("event");
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly session: Session) {}

  toggle(): void {
    if (this.isPlaying.value) {
      this.pause();
      return;
    }
    this.advance();
  }

  pause(): void {
    clearTimeout(this.timer);
    this.isPlaying.value = false;
  }

  private get isAtEnd(): boolean {
    return this.session.view.value.step === this.session.summary.value.steps;
  }

  /** Any move pauses, so playing goes on again after its own. From the end it starts over. */
  private advance(): void {
    batch(() => {
      if (this.isAtEnd) this.session.seek(1);
      else this.session.step(1, this.by.value);
      this.isPlaying.value = true;
    });
    this.wait();
  }

  private wait(): void {
    this.timer = setTimeout(() => {
      // A slow device plays slower, instead of skipping what it has not yet drawn.
      if (this.session.isMoving) this.wait();
      else if (this.isAtEnd || this.session.isHeld) this.pause();
      else this.advance();
    }, PAUSE_MS[this.by.value] / this.speed.value);
  }
}

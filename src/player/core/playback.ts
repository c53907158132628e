import { batch, signal } from "@preact/signals";
import type { Stepper } from "./stepper.ts";

export const SPEEDS = [0.5, 1, 2, 4, 16] as const;

/** Long enough to read the sentence. */
const PAUSE_MS = { event: 1400, line: 600 };

export class Playback {
  readonly isPlaying = signal(false);
  readonly speed = signal(1);
  readonly by = signal<keyof typeof PAUSE_MS>("event");
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly stepper: Stepper) {}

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

  set<Name extends "speed" | "by">(name: Name, value: Playback[Name]["value"]): void {
    this[name].value = value;
  }

  /** Any move pauses, so playing goes on again after its own. From the end it starts over. */
  private advance(): void {
    batch(() => {
      if (this.stepper.isAtEnd) this.stepper.seek(1);
      else this.stepper.step(1, this.by.value);
      this.isPlaying.value = true;
    });
    this.wait();
  }

  private wait(): void {
    this.timer = setTimeout(() => {
      // A slow device plays slower, instead of skipping what it has not yet drawn.
      if (this.stepper.isMoving) this.wait();
      else if (this.stepper.isAtEnd || this.stepper.isHeld) this.pause();
      else this.advance();
    }, PAUSE_MS[this.by.value] / this.speed.value);
  }
}

import { batch, signal } from "@preact/signals";
import type { Choices } from "../../auto-pictures/choices.ts";
import type { Direction, Move, StepUnit } from "../../run/navigate.ts";
import { FIRST_CAMERA, type Size } from "../../scene/camera.ts";
import type { PanelName, PanelQuestions } from "../../worker/panels.ts";
import type { Shown } from "../../worker/service.ts";
import type { StepView, ViewRequest } from "../../worker/viewer.ts";
import { LookAhead, type Viewing } from "./look-ahead.ts";

/** A step that the player may not pass, and what an attempt to pass it does instead. */
type Hold = { readonly step: number; readonly onPush: () => void };

/** How long a panel's question stands. */
type Span = "page" | "run" | "step";

const REST_MS = 400;

/** The run on show, the reader's place in it, and how they are looking at it. */
export class Stepper {
  readonly summary;
  readonly view;
  /** Where the reader has asked to be, which the view follows a moment later. */
  readonly wantedStep;
  /** False until there is a run behind the prerendered step. */
  readonly isReady = signal(false);
  readonly isScrubbing = signal(false);
  readonly camera = signal(FIRST_CAMERA);
  readonly pictureSize = signal<Size | undefined>(undefined);
  readonly stepBy = signal<StepUnit>("line");
  readonly trusting = signal(false);
  readonly choices = signal<Choices>({});
  /** The variable whose name the reader is pointing at in the article. */
  readonly pointed = signal<string | undefined>(undefined);
  readonly hold = signal<Hold | undefined>(undefined);

  private opened: LookAhead | undefined;
  private readonly questions: Record<Span, PanelQuestions> = { page: {}, run: {}, step: {} };
  private resting: ReturnType<typeof setTimeout> | undefined;
  private headStart: readonly StepView[] = [];
  private moves: Move[] = [];
  private sought: number | undefined;
  private isStale = false;
  private isAsking = false;

  constructor(
    { summary, view }: Omit<Shown, "run">,
    private readonly listeners: { onMove(): void; onFailure(error: unknown): void },
  ) {
    this.summary = signal(summary);
    this.view = signal(view);
    this.wantedStep = signal(view.step);
  }

  get isHeld(): boolean {
    return this.wantedStep.peek() === this.hold.peek()?.step && this.moves.length === 0;
  }

  /** Whether a move has yet to be shown. */
  get isMoving(): boolean {
    return this.isAsking || this.moves.length > 0;
  }

  get isAtEnd(): boolean {
    return this.view.value.step === this.summary.value.steps;
  }

  get source(): string {
    return this.summary.value.listing.map((tokens) => `${tokens.map(([text]) => text).join("")}\n`).join("");
  }

  seek(wanted: number): void {
    const step = Math.min(wanted, this.hold.peek()?.step ?? wanted);
    this.listeners.onMove();
    this.sought = step;
    this.wantedStep.value = step;
    this.moves = [];
    this.refresh();
  }

  /** A seek that more are likely to follow at once. */
  scrub(wanted: number): void {
    this.isScrubbing.value = true;
    clearTimeout(this.resting);
    this.resting = setTimeout(() => {
      this.isScrubbing.value = false;
    }, REST_MS);
    this.seek(wanted);
  }

  move(move: Move): void {
    this.listeners.onMove();
    if (this.isHeld && move.direction > 0) this.hold.peek()?.onPush();
    else this.moves.push(move);
    this.refresh();
  }

  step(direction: Direction, by = this.stepBy.value): void {
    this.move({ by, direction, trusting: this.trusting.value });
  }

  /** The first steps of the run that is on its way, to show until it opens. */
  startWith(views: readonly StepView[]): void {
    this.headStart = views;
  }

  holdAt(hold: Hold | undefined): void {
    this.hold.value = hold;
  }

  /** Changes how the reader moves, or looks at the picture. */
  set<Name extends "stepBy" | "trusting" | "choices" | "camera" | "pictureSize" | "pointed">(
    name: Name,
    value: Stepper[Name]["value"],
  ): void {
    this[name].value = value;
    this.refresh();
  }

  question<Name extends PanelName>(panel: Name): NonNullable<PanelQuestions[Name]> {
    return Object.assign({}, ...Object.values(this.questions).map((each) => each[panel]));
  }

  ask<Name extends PanelName>(
    panel: Name,
    question: NonNullable<PanelQuestions[Name]>,
    span: Span = "page",
  ): void {
    this.questions[span][panel] = Object.assign({}, this.questions[span][panel], question);
    this.refresh();
  }

  /** The request for a run that is not open yet, of which nothing has been picked. */
  firstRequest(): ViewRequest {
    return {
      ...this.request(this.view.peek().step),
      until: undefined,
      camera: FIRST_CAMERA,
      panels: this.questions.page,
    };
  }

  adopt(service: Viewing, { run, summary, view }: Shown): void {
    const isFirst = !this.opened;
    const hasOnlyGrown = run === this.opened?.run;
    // Anew even if it has only grown, since a view that was got early would be of the shorter run.
    this.opened = new LookAhead(service, run);
    if (hasOnlyGrown) {
      this.summary.value = summary;
      // A reader who has started to step through it is left where they are.
      if (this.wantedStep.peek() === 1 && view.step > 1) this.seek(view.step);
      else this.refresh();
      return;
    }
    Object.assign(this.questions, { run: {}, step: {} });
    // Moves made while the page was loading still count; those made on an earlier run do not.
    if (!isFirst) {
      this.moves = [];
      this.sought = undefined;
      this.listeners.onMove();
    }
    // A step of the head start stays on show until its moves have been made in the run itself.
    const isAhead =
      this.view.peek() !== this.headStart[0] &&
      this.headStart.includes(this.view.peek()) &&
      JSON.stringify(summary) === JSON.stringify(this.summary.peek());
    if (isAhead) this.sought ??= view.step;
    this.headStart = [];
    batch(() => {
      this.isReady.value = true;
      this.summary.value = summary;
      if (isAhead) return;
      this.view.value = view;
      this.wantedStep.value = view.step;
      this.camera.value = view.camera;
    });
    this.refresh();
  }

  /** Its worker has died, so no request of it will ever be answered. */
  loseRun(): void {
    this.opened = undefined;
    this.isAsking = false;
    this.listeners.onMove();
  }

  /** One request is out at a time, so a fast drag never builds a queue. */
  private async refresh(): Promise<void> {
    this.isStale = true;
    this.showHeadStart();
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      while (this.isStale && this.opened) await this.fetchView(this.opened);
    } catch (error) {
      this.listeners.onFailure(error);
    } finally {
      this.isAsking = false;
    }
  }

  /** The moves stay queued, since only the run can make them all. */
  private showHeadStart(): void {
    const isPlain = (move: Move) => "by" in move && move.by === "line" && !move.trusting;
    if (!this.moves.every(isPlain)) return;
    const step = this.moves.reduce((at, { direction }) => Math.max(1, at + direction), this.sought ?? 1);
    const view = this.headStart[step - 1];
    if (!view) return;
    batch(() => {
      this.view.value = view;
      this.wantedStep.value = step;
    });
  }

  private async fetchView(views: LookAhead): Promise<void> {
    const { moves, sought } = this;
    const follow = moves.length > 0 || sought !== undefined;
    if (follow) this.questions.step = {};
    const request = { ...this.request(sought ?? this.view.peek().step), moves, follow };
    this.moves = [];
    this.sought = undefined;
    this.isStale = false;
    const view = await views.view(request);
    if (!view || views.run !== this.opened?.run) return;
    batch(() => {
      this.view.value = view;
      if (this.sought === undefined) this.wantedStep.value = view.step;
      if (this.camera.peek() === request.camera) this.camera.value = view.camera;
    });
    const last = moves.at(-1);
    if (last && "by" in last) views.expect({ ...this.request(view.step), moves: [last], follow });
  }

  private request(step: number): ViewRequest {
    const panels = Object.keys(this.view.peek().panels) as PanelName[];
    return {
      step,
      until: this.hold.peek()?.step,
      camera: this.camera.peek(),
      trusting: this.trusting.peek(),
      choices: this.choices.peek(),
      pointed: this.pointed.peek(),
      pictureSize: this.pictureSize.peek() ?? { width: innerWidth, height: innerHeight },
      panels: Object.fromEntries(panels.map((panel) => [panel, this.question(panel)])),
    };
  }
}

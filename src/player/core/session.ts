import { batch, signal } from "@preact/signals";
import type { Choices } from "../../auto-pictures/choices.ts";
import type { Locale } from "../../locale/locale.ts";
import { type MessageKey, message, messageText } from "../../locale/messages.ts";
import type { Phrase, Values } from "../../locale/phrase.ts";
import type { Direction, Move, StepUnit } from "../../run/navigate.ts";
import type { Expansion, NamedSlot } from "../../run/variables.ts";
import { type Camera, FIRST_CAMERA, type Size } from "../../scene/camera.ts";
import type { Shown } from "../../worker/service.ts";
import type { RunSummary, StepView, ViewRequest } from "../../worker/viewer.ts";
import { Exports } from "../export/exports.ts";
import type { Loader } from "./loader.ts";
import { Playback } from "./playback.ts";

/** What a page is built with: enough to show the first step before any script has run. */
export interface PageData {
  /** What its worker is started with. */
  readonly service: { readonly lang: Locale };
  /** A run in a file of its own has none. */
  readonly urls?: { readonly worker: string; readonly printKit: string };
  /** Names the files that are saved from it. */
  readonly slug: string;
  readonly hasInduction: boolean;
  readonly summary: RunSummary;
  readonly view: StepView;
}

type Viewing = { view(run: number, request: ViewRequest): Promise<StepView | undefined> };

type Asked =
  | "frame"
  | "expansion"
  | "inspected"
  | "treeSize"
  | "choices"
  | "outputLines"
  | "listsChanges"
  | "listsRepeats";

export type Panel = "code" | "variables" | "stack" | "tree" | "origin" | "output";

/** The run on show, and how the reader is looking at it. */
export class Session<Inputs extends Loader = Loader> {
  readonly lang: Locale;
  readonly summary;
  readonly view;
  /** Where the reader has asked to be, which the view follows a moment later. */
  readonly wantedStep;
  /** False until there is a run behind the prerendered step. */
  readonly isReady = signal(false);
  readonly camera = signal(FIRST_CAMERA);
  readonly pictureSize = signal<Size | undefined>(undefined);
  readonly stepBy = signal<StepUnit>("line");
  readonly trusting = signal(false);
  readonly presenting = signal(false);
  readonly isEditing = signal(false);
  readonly exporting = signal(false);
  /** A step that the player may not pass, and what an attempt to pass it does instead. */
  readonly hold = signal<{ readonly step: number; readonly onPush: () => void } | undefined>(undefined);
  readonly presentsListing = signal(false);
  /** On a phone, the one panel on show. */
  readonly panel = signal<Panel>("code");
  /** On a wider screen, the tree and the origin share a card. */
  readonly lowerPanel;
  /** Where its runs come from. */
  readonly inputs: Inputs;
  readonly playback = new Playback(this);
  readonly exports = new Exports(this);

  private opened: { service: Viewing; run: number } | undefined;
  private asked: Pick<ViewRequest, Asked> = {};
  private moves: Move[] = [];
  private sought: number | undefined;
  private isStale = false;
  private isAsking = false;

  constructor(
    readonly data: PageData,
    Source: new (session: Session) => Inputs,
  ) {
    this.lang = data.service.lang;
    this.summary = signal(data.summary);
    this.view = signal(data.view);
    this.wantedStep = signal(data.view.step);
    this.lowerPanel = signal<"tree" | "origin">(data.summary.isRecursive ? "tree" : "origin");
    this.inputs = new Source(this);
  }

  readonly text = (key: MessageKey, values?: Values): string => messageText(this.lang, key, values);
  readonly phrase = (key: MessageKey, values?: Values): Phrase => message(this.lang, key, values);

  /** The reader's own moves stop the playing, here and in `move`. */
  seek(wanted: number): void {
    const step = Math.min(wanted, this.hold.peek()?.step ?? wanted);
    this.playback.pause();
    this.sought = step;
    this.wantedStep.value = step;
    this.moves = [];
    this.refresh();
  }

  move(move: Move): void {
    this.playback.pause();
    if (this.isHeld && move.direction > 0) this.hold.peek()?.onPush();
    else this.moves.push(move);
    this.refresh();
  }

  get isHeld(): boolean {
    return this.wantedStep.peek() === this.hold.peek()?.step && this.moves.length === 0;
  }

  step(direction: Direction, by = this.stepBy.value): void {
    this.move({ by, direction, trusting: this.trusting.value });
  }

  /** Whether a move has yet to be shown. */
  get isMoving(): boolean {
    return this.isAsking || this.moves.length > 0;
  }

  /** How the reader has asked for variables to be drawn. */
  get choices(): Choices {
    return this.asked.choices ?? {};
  }

  get source(): string {
    return this.summary.value.listing.map((tokens) => tokens.map(([text]) => text).join("")).join("\n");
  }

  choose(asked: typeof this.asked): void {
    this.asked = { ...this.asked, ...asked };
    this.refresh();
  }

  expand(name: string, items: (listed: number) => number): void {
    const expansion: Expansion = this.asked.expansion ?? {};
    this.choose({
      expansion: { ...expansion, [name]: items(Object.hasOwn(expansion, name) ? (expansion[name] ?? 0) : 0) },
    });
  }

  inspect(place: NamedSlot): void {
    this.show("origin");
    this.choose({ inspected: place });
  }

  show(panel: Panel): void {
    this.panel.value = panel;
    if (panel === "tree" || panel === "origin") this.lowerPanel.value = panel;
  }

  startEditing(): void {
    this.playback.pause();
    this.isEditing.value = true;
  }

  look(camera: Camera): void {
    this.camera.value = camera;
    this.refresh();
  }

  /** The request for a run that is not open yet, of which nothing has been picked. */
  firstRequest(): ViewRequest {
    return {
      ...this.request(this.view.peek().step),
      until: undefined,
      frame: undefined,
      inspected: undefined,
      camera: FIRST_CAMERA,
    };
  }

  adopt(service: Viewing, { run, summary, view }: Shown): void {
    const isFirst = !this.opened;
    const hasOnlyGrown = run === this.opened?.run;
    this.opened = { service, run };
    if (hasOnlyGrown) {
      this.summary.value = summary;
      // A reader who has started to step through it is left where they are.
      if (this.wantedStep.peek() === 1 && view.step > 1) this.seek(view.step);
      else this.refresh();
      return;
    }
    this.asked = { ...this.asked, frame: undefined, inspected: undefined };
    // Moves made while the page was loading still count; those made on an earlier run do not.
    if (!isFirst) {
      this.moves = [];
      this.sought = undefined;
      this.playback.pause();
    }
    batch(() => {
      this.isReady.value = true;
      if (!summary.prints && this.panel.peek() === "output") this.panel.value = "code";
      if (summary.isRecursive !== this.summary.peek().isRecursive && this.inputs.isOwnCode)
        this.lowerPanel.value = summary.isRecursive ? "tree" : "origin";
      this.summary.value = summary;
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
    this.playback.pause();
    this.exports.forget();
  }

  /** Asks for the view again. One request is out at a time, so a fast drag never builds a queue. */
  async refresh(): Promise<void> {
    this.isStale = true;
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      while (this.isStale && this.opened) await this.ask(this.opened);
    } catch (error) {
      this.inputs.fail(this.phrase("load.broken", { reason: (error as Error).message }));
    } finally {
      this.isAsking = false;
    }
  }

  private async ask({ service, run }: NonNullable<typeof this.opened>): Promise<void> {
    const { moves, sought } = this;
    const follow = moves.length > 0 || sought !== undefined;
    if (follow) this.asked = { ...this.asked, frame: undefined };
    const request = { ...this.request(sought ?? this.view.peek().step), moves, follow };
    this.moves = [];
    this.sought = undefined;
    this.isStale = false;
    const view = await service.view(run, request);
    if (!view || run !== this.opened?.run) return;
    batch(() => {
      this.view.value = view;
      if (this.sought === undefined) this.wantedStep.value = view.step;
      if (this.camera.peek() === request.camera) this.camera.value = view.camera;
    });
  }

  private request(step: number): ViewRequest {
    return {
      ...this.asked,
      step,
      until: this.hold.peek()?.step,
      camera: this.camera.peek(),
      trusting: this.trusting.peek(),
      pictureSize: this.pictureSize.peek() ?? { width: innerWidth, height: innerHeight },
    };
  }
}

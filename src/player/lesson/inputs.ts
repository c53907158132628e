import { batch, signal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import type { RepairVerdict } from "../../judge/examiner.ts";
import { queryFor } from "../../lesson/address.ts";
import type { MessageKey } from "../../locale/messages.ts";
import { fill, type Phrase } from "../../locale/phrase.ts";
import type { Counterexample } from "../../run/counterexample.ts";
import type {
  AcceptedInput,
  FieldBounds,
  Input,
  InputRequest,
  LessonService,
  LessonSetup,
  RefusedInput,
  Sketch,
  Solver,
  Sources,
} from "../../worker/lesson-service.ts";
import type { Cancelled, Failed, OnProgress } from "../../worker/service.ts";
import { Loader, type Loading } from "../core/loader.ts";
import type { PageData, Session } from "../core/session.ts";
import { noteProgress } from "../storage/progress.ts";
import { Activities, type Activity } from "./activities/activities.ts";

export interface LessonData extends PageData {
  readonly service: LessonSetup;
  readonly fields: readonly {
    readonly name: string;
    readonly kind: "number" | "word" | "list";
    /** Some phones' number pads have no minus. */
    readonly isSigned: boolean;
  }[];
  readonly examples: readonly string[];
  readonly activities: readonly Activity[];
  readonly solver: Solver | undefined;
  readonly countingUrl: string;
  readonly sketch: (Sketch & { readonly bounds: FieldBounds }) | undefined;
}

interface News {
  readonly text: Phrase;
  readonly tone?: "good" | "problem";
  readonly action?: { readonly label: MessageKey; readonly act: () => void } | undefined;
}

/** What asked for a run. Only the reader's inputs make an entry in the browser's history. */
type Cause = "reader" | "editor" | "address";

/** The drawing joins the typed fields as text, which only the lesson can write. If it is refused, so is the wish. */
async function withDrawing(
  service: Remote<LessonService>,
  wish: Extract<InputRequest, { typed: unknown }>,
  drawn: Input,
): Promise<InputRequest> {
  const answer = await service.consider({ values: drawn });
  if ("field" in answer) return { values: drawn };
  return {
    ...wish,
    typed: [...wish.typed, ...Object.entries(answer.fields).filter(([name]) => name in drawn)],
  };
}

/** What the reader has typed into a lesson, and getting the run for it. */
export class Inputs extends Loader<LessonService> {
  /** Fields that differ from the run on show, as typed. */
  readonly drafts = signal<Readonly<Record<string, string>>>({});
  readonly refusal = signal<RefusedInput | undefined>(undefined);
  /** The reader's own listings, which run in place of the lesson's. */
  readonly edits = signal<Sources>({});
  /** What the reader is drawing. While there is none, the board has the input on show. */
  readonly drawn = signal<Input | undefined>(undefined);
  /** Something to tell of the run on show, until the reader closes it. */
  readonly news = signal<News | undefined>(undefined);
  readonly activities = new Activities(this.session as Session<Inputs>);
  /** Called when the run on show has become the one that was asked for. */
  onOpened: (cause: Cause) => void = () => {};
  private wish: InputRequest | undefined;
  private triedSource: string | undefined;

  get data(): LessonData {
    return this.session.data as LessonData;
  }

  get isOwnCode(): boolean {
    return this.edits.value[this.session.summary.value.language] !== undefined;
  }

  override get withoutPython(): (() => void) | undefined {
    const { python, cpp } = this.edits.value;
    return this.data.service.sources.cpp && (!python || cpp) ? () => this.switchTo("cpp") : undefined;
  }

  link(): string {
    return new URL(
      queryFor(this.session.summary.value, this.session.view.value.step, this.activities.flags),
      location.href,
    ).href;
  }

  edit(name: string, text: string): void {
    this.drafts.value = { ...this.drafts.value, [name]: text };
  }

  /** Runs the drafts. Fields that were left alone move into range if they must. */
  submit(): void {
    const typed = Object.entries(this.drafts.value);
    const wish = { typed, keepOthers: true };
    // Typing, Enter and leaving the field each submit, often the very same text.
    const isUnderWay = this.isOpening && JSON.stringify(this.wish) === JSON.stringify(wish);
    if (typed.length > 0 && !isUnderWay) this.open(wish);
  }

  override set(values: Input): void {
    this.open({ values });
  }

  /** Runs the other listing: on the input that is being waited for, or else on the one on show. */
  switchTo(code: string): void {
    const awaited = this.status.peek() && this.wish;
    this.open(awaited ? { ...awaited, step: undefined, code } : { typed: [], keepOthers: true, code });
  }

  /** Runs a listing of the reader's in the language on show or, with none, the lesson's own again. */
  runListing(source: string | undefined): Promise<void> {
    this.edits.value = { ...this.edits.value, [this.session.summary.value.language]: source };
    return this.open({ typed: [], keepOthers: true }, "editor");
  }

  openBug(): Promise<void> {
    const { sources = {}, example = "" } = this.data.service.bug ?? {};
    this.edits.value = sources;
    return this.open({ example, step: "1" });
  }

  closeBug(): Promise<void> {
    this.edits.value = {};
    return this.open({ typed: [], keepOthers: true, step: "1" });
  }

  /** Runs a repair of the broken listing, and then tries it on many inputs. The first that it fails is put on show. */
  async tryRepair(source: string): Promise<void> {
    const { phrase, lang, data, isEditing } = this.session;
    await this.runListing(source);
    if (isEditing.peek()) return;
    await this.trial<RepairVerdict>(
      (service, onProgress) => service.checkRepair(onProgress),
      async (verdict) => {
        const isMended = verdict.is === "mended" || verdict.is === "sound";
        if ("input" in verdict) await this.open({ values: verdict.input });
        if (isMended) noteProgress(data.slug, { isRepaired: true });
        const solution = fill(this.data.service.words.bug?.solution ?? "", {}, lang);
        this.news.value = {
          text: phrase(`bug.${verdict.is}`, { tried: verdict.tried, solution }),
          tone: isMended ? "good" : "problem",
          action: isMended ? undefined : { label: "bug.mend", act: () => this.session.startEditing() },
        };
      },
    );
  }

  /** A right answer that the proof does not vouch for is tried on other inputs, once for each listing. */
  private async tryOthers(): Promise<void> {
    const { source, summary, phrase } = this.session;
    if (!summary.peek().needsMoreInputs || source === this.triedSource) return;
    await this.trial<{ tried: number; found?: Counterexample }>(
      (service, onProgress) => service.tryOthers(onProgress),
      ({ tried, found }) => {
        this.triedSource = source;
        this.news.value = found
          ? {
              text: found.text,
              tone: "problem",
              action: { label: "trial.open", act: () => this.open({ typed: Object.entries(found.input) }) },
            }
          : { text: phrase("trial.passed", { tried }) };
      },
    );
  }

  private trial<T extends object>(
    work: (service: Remote<LessonService>, onProgress: OnProgress) => Promise<T | Failed | Cancelled>,
    onDone: (result: T) => void | Promise<void>,
  ): Promise<void> {
    return this.attempt(async (service, { isCurrent }) => {
      let isDone = false;
      const result = await work(
        service,
        proxy((progress) => {
          if (isCurrent() && !isDone) this.status.value = progress;
        }),
      );
      isDone = true;
      if (!isCurrent() || "cancelled" in result) return;
      this.status.value = "failure" in result ? { stage: "failed", ...result } : undefined;
      if (!("failure" in result)) await onDone(result);
    });
  }

  open(wish: InputRequest, cause: Cause = "reader"): Promise<void> {
    this.wish = wish;
    // An address names a run of the lesson's own listing, or of its broken one.
    const isBug = this.activities.current.peek() === "bug";
    if (cause === "address") this.edits.value = (isBug && this.data.service.bug?.sources) || {};
    const [drafts, drawn] = [this.drafts.peek(), this.drawn.peek()];
    // A change to another field, or of the listing, is meant for the input that is being drawn.
    const keepsDrawing = drawn && "keepOthers" in wish && !wish.typed.some(([name]) => name in drawn);
    return this.attempt(async (service, attempt) => {
      const whole = keepsDrawing ? await withDrawing(service, wish, drawn) : wish;
      const answer = await service.consider(whole, this.edits.peek());
      if (!attempt.isCurrent()) return;
      if ("field" in answer) return this.refuse(service, attempt, answer, wish);
      this.refusal.value = undefined;
      // A draft that is being run stays as typed, so that the caret does not move.
      if (!("keepOthers" in wish) && drafts === this.drafts.peek()) this.drafts.value = answer.fields;
      const shown = "keepOthers" in wish ? Object.fromEntries(wish.typed) : this.drafts.peek();
      if (answer.missing) await this.loadDefault(service, attempt);
      await this.agreeTo(attempt, answer.missing);
      if (!attempt.isCurrent()) return;
      await this.load(
        attempt,
        (request, onProgress) => service.open(answer, request, onProgress),
        () => {
          const editedSince = Object.entries(this.drafts.peek()).filter(
            ([name, text]) => shown[name] !== text,
          );
          this.drafts.value = Object.fromEntries(editedSince);
          if (cause === "editor") this.session.isEditing.value = false;
          // The reader may have drawn on while the run was on its way.
          const isStillDrawing = keepsDrawing && this.activities.current.peek() === "draw";
          if (this.drawn.peek() === drawn && !isStillDrawing) this.drawn.value = undefined;
          this.news.value = answer.note && { text: answer.note };
          this.activities.runOpened();
          this.onOpened(cause);
        },
      );
      if (attempt.isCurrent() && !isBug && !this.status.peek()) await this.tryOthers();
    });
  }

  private async refuse(
    service: Remote<LessonService>,
    attempt: Loading,
    refusal: RefusedInput,
    wish: InputRequest,
  ): Promise<void> {
    await service.cancel();
    batch(() => {
      this.status.value = undefined;
      this.refusal.value = refusal;
      // What a link asked for goes in the fields, to be mended there.
      for (const [typedName, text] of "typed" in wish && !wish.keepOthers ? wish.typed : []) {
        const field = this.data.fields.find(
          ({ name }) => name.toLowerCase() === typedName.trim().toLowerCase(),
        );
        if (field) this.edit(field.name, text);
      }
    });
    await this.loadDefault(service, attempt);
  }

  /** Gives the page's prerendered step a run behind it, if it has none yet. */
  private async loadDefault(service: Remote<LessonService>, attempt: Loading): Promise<void> {
    if (this.session.isReady.value) return;
    const granted = (await service.consider({
      typed: [],
      code: this.data.summary.language,
    })) as AcceptedInput;
    await this.load(attempt, (request, onProgress) => service.open(granted, request, onProgress));
  }
}

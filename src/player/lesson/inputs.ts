import { batch, signal } from "@preact/signals";
import type { Remote } from "comlink";
import { FACTS, LANGUAGES, type Language, type Sources } from "../../languages/table.ts";
import type { MessageKey } from "../../locale/messages.ts";
import type { Phrase } from "../../locale/phrase.ts";
import type { Counterexample } from "../../run/findings.ts";
import type { JobResult } from "../../worker/jobs.ts";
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
} from "../../worker/lesson-service.ts";
import type { OnProgress } from "../../worker/service.ts";
import type { Change } from "../core/head-start.ts";
import type { Loading } from "../core/loader.ts";
import type { Host, Owned, PageData, Session } from "../session.ts";

export interface LessonData extends PageData {
  readonly service: LessonSetup;
  readonly fields: readonly {
    readonly name: string;
    readonly kind: "number" | "word" | "list";
    /** Some phones' number pads have no minus. */
    readonly isSigned: boolean;
  }[];
  readonly headStart: readonly Change[];
  readonly examples: readonly string[];
  readonly solver: Solver | undefined;
  readonly countingUrl: string;
  readonly problemUrl: string | undefined;
  readonly sketch: (Sketch & { readonly bounds: FieldBounds }) | undefined;
}

interface News {
  readonly text: Phrase;
  readonly tone?: "good" | "problem";
  readonly action?: { readonly label: MessageKey; readonly act: () => void } | undefined;
}

/** What asked for a run. Only the reader's inputs make an entry in the browser's history. */
type Cause = "reader" | "editor" | "address";

/** The drawing joins the typed fields as text, which only the lesson can write. If it is refused, so is the request. */
async function withDrawing(
  service: Remote<LessonService>,
  wanted: Extract<InputRequest, { typed: unknown }>,
  drawn: Input,
): Promise<InputRequest> {
  const answer = await service.consider({ values: drawn });
  if ("field" in answer) return { values: drawn };
  return {
    ...wanted,
    typed: [...wanted.typed, ...Object.entries(answer.fields).filter(([name]) => name in drawn)],
  };
}

/** What the reader has typed into a lesson, and getting the run for it. */
export class Inputs {
  /** Fields that differ from the run on show, as typed. */
  readonly drafts = signal<Readonly<Record<string, string>>>({});
  readonly refusal = signal<RefusedInput | undefined>(undefined);
  /** The reader's own listings, which run in place of the lesson's. */
  readonly edits = signal<Sources>({});
  /** What the reader is drawing. While there is none, the board has the input on show. */
  readonly drawn = signal<Input | undefined>(undefined);
  /** Something to tell of the run on show, until the reader closes it. */
  readonly news = signal<News | undefined>(undefined);
  private readonly listeners: ((cause: Cause) => void)[] = [];
  /** An activity's listings, in place of the lesson's own. */
  private base: Sources | undefined;
  private isBoardOpen = false;
  private wanted: InputRequest | undefined;
  private triedSource: string | undefined;

  constructor(private readonly session: Session<LessonService, LessonData>) {}

  get isOwnCode(): boolean {
    return this.edits.value[this.session.stepper.summary.value.language] !== undefined;
  }

  /** Calls `listener` whenever the run on show has become the one that was asked for. */
  whenOpened(listener: (cause: Cause) => void): void {
    this.listeners.push(listener);
  }

  /** A listing that was compiled with the site needs no engine. It is not offered in place of the reader's own. */
  insteadOf(missing: Language): ReturnType<NonNullable<Host["insteadOf"]>> {
    const [edits, { sources }] = [this.edits.value, this.session.data.service];
    const language = LANGUAGES.find(
      (each) =>
        each !== missing && FACTS[each].isCompiled && sources[each] && (!edits[missing] || edits[each]),
    );
    return language && { language, take: () => this.switchTo(language) };
  }

  tell(news: News | undefined): void {
    this.news.value = news;
  }

  dismiss(): void {
    this.refusal.value = undefined;
    this.tell(undefined);
  }

  openBoard(isOpen: boolean): void {
    this.isBoardOpen = isOpen;
  }

  draw(drawn: Input): void {
    this.drawn.value = drawn;
  }

  /** Drops the reader's listings, for these or else for the lesson's own. */
  startFrom(listings: Sources | undefined): void {
    this.base = listings;
    this.edits.value = listings ?? {};
  }

  /** Takes a listing of the reader's in the language on show or, with none, the lesson's own again. */
  useListing(source: string | undefined): void {
    this.edits.value = { ...this.edits.value, [this.session.stepper.summary.value.language]: source };
  }

  edit(name: string, text: string): void {
    this.drafts.value = { ...this.drafts.value, [name]: text };
  }

  /** Runs the drafts. Fields that were left alone move into range if they must. */
  submit(): void {
    const typed = Object.entries(this.drafts.value);
    const wanted = { typed, keepOthers: true };
    // Typing, Enter and leaving the field each submit, often the very same text.
    const isUnderWay = this.session.loader.isBusy && JSON.stringify(this.wanted) === JSON.stringify(wanted);
    if (typed.length > 0 && !isUnderWay) this.open(wanted);
  }

  /** Runs the other listing: on the input that is being waited for, or else on the one on show. */
  switchTo(code: string): void {
    const awaited = this.session.loader.status.peek() && this.wanted;
    this.open(awaited ? { ...awaited, step: undefined, code } : { typed: [], keepOthers: true, code });
  }

  runListing(source: string | undefined): Promise<void> {
    this.useListing(source);
    // The input that a link named may still be on its way.
    const awaited = (this.session.loader.isBusy && this.wanted) || { typed: [], keepOthers: true };
    return this.open(
      { ...awaited, step: undefined, code: this.session.stepper.summary.value.language },
      "editor",
    );
  }

  /** A right answer that the proof does not vouch for is tried on other inputs, once for each listing. */
  private async tryOthers(): Promise<void> {
    const [{ source, summary }, { phrase }] = [this.session.stepper, this.session];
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

  /** Has the worker try the listing on show on many inputs. */
  trial<T extends object>(
    work: (service: Remote<LessonService>, onProgress: OnProgress) => Promise<JobResult<T>>,
    onDone: (result: T) => void | Promise<void>,
  ): Promise<void> {
    const { loader } = this.session;
    return loader.request(async (service, loading) => {
      const result = await loader.follow(loading, (onProgress) => work(service, onProgress));
      if (!result || !loading.isCurrent()) return;
      loader.show(undefined);
      await onDone(result);
    }, "trial");
  }

  open(wanted: InputRequest, cause: Cause = "reader"): Promise<void> {
    this.wanted = wanted;
    const { loader, modes, stepper } = this.session;
    const [drafts, drawn] = [this.drafts.peek(), this.drawn.peek()];
    // A change to another field, or of the listing, is meant for the input that is being drawn.
    const keepsDrawing = drawn && "keepOthers" in wanted && !wanted.typed.some(([name]) => name in drawn);
    return loader.request(async (service, loading) => {
      const whole = keepsDrawing ? await withDrawing(service, wanted, drawn) : wanted;
      const { input, language } = stepper.summary.peek();
      const answer = await service.consider(whole, this.edits.peek(), { input, language });
      if (!loading.isCurrent()) return;
      if ("field" in answer) return this.refuse(service, loading, answer, wanted);
      this.refusal.value = undefined;
      // A draft that is being run stays as typed, so that the caret does not move.
      if (!("keepOthers" in wanted) && drafts === this.drafts.peek()) this.drafts.value = answer.fields;
      const shown = "keepOthers" in wanted ? Object.fromEntries(wanted.typed) : this.drafts.peek();
      if (answer.missing) await this.loadDefault(service, loading);
      await loader.agreeTo(loading, answer.missing);
      if (!loading.isCurrent()) return;
      await loader.load(
        loading,
        (request, onProgress) => service.open(answer, request, onProgress),
        () => {
          const editedSince = Object.entries(this.drafts.peek()).filter(
            ([name, text]) => shown[name] !== text,
          );
          this.drafts.value = Object.fromEntries(editedSince);
          if (cause === "editor") modes.edit(false);
          // The reader may have drawn on while the run was on its way.
          const isStillDrawing = keepsDrawing && this.isBoardOpen;
          if (this.drawn.peek() === drawn && !isStillDrawing) this.drawn.value = undefined;
          this.news.value = answer.note && { text: answer.note };
          for (const listener of this.listeners) listener(cause);
        },
      );
      if (loading.isCurrent() && !this.base && !loader.status.peek()) await this.tryOthers();
    });
  }

  private async refuse(
    service: Remote<LessonService>,
    loading: Loading,
    refusal: RefusedInput,
    wanted: InputRequest,
  ): Promise<void> {
    await this.session.loader.endJob();
    batch(() => {
      this.refusal.value = refusal;
      // What a link asked for goes in the fields, to be mended there.
      for (const [typedName, text] of "typed" in wanted && !wanted.keepOthers ? wanted.typed : []) {
        const field = this.session.data.fields.find(
          ({ name }) => name.toLowerCase() === typedName.trim().toLowerCase(),
        );
        if (field) this.edit(field.name, text);
      }
    });
    await this.loadDefault(service, loading);
  }

  /** Gives the page's prerendered step a run behind it, if it has none yet. */
  private async loadDefault(service: Remote<LessonService>, loading: Loading): Promise<void> {
    if (this.session.stepper.isReady.value) return;
    const accepted = (await service.consider({
      typed: [],
      code: this.session.data.summary.language,
    })) as AcceptedInput;
    await this.session.loader.load(loading, (request, onProgress) =>
      service.open(accepted, request, onProgress),
    );
  }
}

export type LessonParts = Session<LessonService, LessonData> & { readonly inputs: Owned<Inputs> };

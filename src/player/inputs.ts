import { batch, signal } from "@preact/signals";
import type { Remote } from "comlink";
import type {
  Granted,
  Input,
  LessonService,
  LessonSetup,
  Refused,
  Sources,
  Wish,
} from "../run/lesson-service.ts";
import { queryFor } from "../run/query.ts";
import { type Attempt, Loader } from "./loader.ts";
import type { PageData } from "./session.ts";

export interface LessonData extends PageData {
  readonly service: LessonSetup;
  readonly fields: readonly { readonly name: string; readonly kind: "number" | "word" | "list" }[];
  readonly examples: readonly string[];
}

/** What asked for a run. Only the reader's inputs make an entry in the browser's history. */
type Cause = "reader" | "editor" | "address";

/** What the reader has typed into a lesson, and getting the run for it. */
export class Inputs extends Loader<LessonService> {
  /** Fields that differ from the run on show, as typed. */
  readonly drafts = signal<Readonly<Record<string, string>>>({});
  readonly refusal = signal<Refused | undefined>(undefined);
  /** The reader's own listings, which run in place of the lesson's. */
  readonly edits = signal<Sources>({});
  /** Called when the run on show has become the one that was asked for. */
  onOpened: (cause: Cause) => void = () => {};
  private wish: Wish | undefined;

  get data(): LessonData {
    return this.session.data as LessonData;
  }

  get isOwnCode(): boolean {
    return this.edits.value[this.session.summary.value.language] !== undefined;
  }

  override get withoutPython(): (() => void) | undefined {
    return this.data.service.sources.cpp && !this.edits.value.python ? () => this.switchTo("cpp") : undefined;
  }

  link(): string {
    return new URL(queryFor(this.session.summary.value, this.session.view.value.step), location.href).href;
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

  open(wish: Wish, cause: Cause = "reader"): Promise<void> {
    this.wish = wish;
    // An address names a run of the lesson's own listing.
    if (cause === "address") this.edits.value = {};
    const drafts = this.drafts.peek();
    return this.attempt(async (service, attempt) => {
      const answer = await service.consider(wish, this.edits.peek());
      if (!attempt.isCurrent()) return;
      if ("field" in answer) return this.refuse(service, attempt, answer, wish);
      this.refusal.value = undefined;
      // A draft that is being run stays as typed, so that the caret does not move.
      if (!("keepOthers" in wish) && drafts === this.drafts.peek()) this.drafts.value = answer.fields;
      const shown = "keepOthers" in wish ? Object.fromEntries(wish.typed) : this.drafts.peek();
      if (answer.missing) await this.loadDefault(service, attempt);
      await this.agreeTo(answer.missing);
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
          this.onOpened(cause);
        },
      );
    });
  }

  private async refuse(
    service: Remote<LessonService>,
    attempt: Attempt,
    refusal: Refused,
    wish: Wish,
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
  private async loadDefault(service: Remote<LessonService>, attempt: Attempt): Promise<void> {
    if (this.session.isReady.value) return;
    const granted = (await service.consider({ typed: [], code: "python" })) as Granted;
    await this.load(attempt, (request, onProgress) => service.open(granted, request, onProgress));
  }
}

import { batch, signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import type { Phrase } from "../locale/phrase.ts";
import type { Download, Progress } from "../run/engines.ts";
import type { Granted, Refused, Wish } from "../run/service.ts";
import type { Session } from "./session.ts";
import type { PlayerService, Start } from "./worker.ts";

export type Status =
  | Progress
  | {
      readonly stage: "asking";
      readonly what: Download;
      readonly total: number;
      readonly proceed: () => void;
    }
  | { readonly stage: "failed"; readonly message: Phrase };

/** Whether opening a run makes an entry in the browser's history, or comes from one. */
type Cause = "reader" | "address";

function isDataDear(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean; effectiveType?: string } };
  return connection?.saveData === true || /^(slow-2g|2g|3g)$/.test(connection?.effectiveType ?? "");
}

/** What the reader has typed, and getting the run for it. The last good run stays on show meanwhile. */
export class Inputs {
  /** Fields that differ from the run on show, as typed. */
  readonly drafts = signal<Readonly<Record<string, string>>>({});
  readonly refusal = signal<Refused | undefined>(undefined);
  readonly status = signal<Status | undefined>(undefined);
  /** Called when the run on show has become the one that was asked for. */
  onOpened: (cause: Cause) => void = () => {};

  private worker: Worker | undefined;
  private service: Promise<Remote<PlayerService>> | undefined;
  private latest: { wish: Wish; cause: Cause } | undefined;
  private isOpening = false;
  private hasAgreed = false;

  constructor(private readonly session: Session) {}

  edit(name: string, text: string): void {
    this.drafts.value = { ...this.drafts.value, [name]: text };
  }

  /** Runs the drafts. Fields that were left alone move into range if they must. */
  submit(): void {
    const typed = Object.entries(this.drafts.value);
    const wish = { typed, keepOthers: true };
    // Typing, Enter and leaving the field each submit, often the very same text.
    const isUnderWay = this.isOpening && JSON.stringify(this.latest?.wish) === JSON.stringify(wish);
    if (typed.length > 0 && !isUnderWay) this.open(wish);
  }

  set(values: Readonly<Record<string, number | string>>): void {
    for (const [name, value] of Object.entries(values)) this.edit(name, `${value}`);
    this.submit();
  }

  /** Runs the other listing: on the input that is being waited for, or else on the one on show. */
  switchTo(code: string): void {
    const awaited = this.status.peek() && this.latest?.wish;
    this.open(awaited ? { ...awaited, step: undefined, code } : { typed: [], keepOthers: true, code });
  }

  async open(wish: Wish, cause: Cause = "reader"): Promise<void> {
    const attempt = { wish, cause };
    this.latest = attempt;
    this.isOpening = true;
    const drafts = this.drafts.peek();
    try {
      const service = await this.connect();
      const answer = await service.consider(wish);
      if (attempt !== this.latest) return;
      if ("field" in answer) return await this.refuse(service, answer, wish);
      this.refusal.value = undefined;
      // A draft that is being run stays as typed, so that the caret does not move.
      if (!("keepOthers" in wish) && drafts === this.drafts.peek()) this.drafts.value = answer.fields;
      const shown = "keepOthers" in wish ? Object.fromEntries(wish.typed) : this.drafts.peek();
      const { missing } = answer;
      if (missing && !this.session.isReady.value) await this.loadDefault(service);
      if (missing && !this.hasAgreed && isDataDear()) {
        await new Promise<void>((proceed) => {
          this.status.value = { stage: "asking", what: missing.what, total: missing.bytes, proceed };
        });
        this.hasAgreed = true;
      }
      if (attempt === this.latest) await this.load(service, answer, { cause, shown });
    } catch (error) {
      if (attempt === this.latest)
        this.fail(this.session.phrase("load.broken", { reason: (error as Error).message }));
    } finally {
      if (attempt === this.latest) this.isOpening = false;
    }
  }

  async cancel(): Promise<void> {
    this.latest = undefined;
    this.status.value = undefined;
    await (await this.service)?.cancel();
  }

  retry(): void {
    if (this.latest) this.open(this.latest.wish, this.latest.cause);
  }

  fail(message: Phrase): void {
    this.status.value = { stage: "failed", message };
  }

  private async refuse(service: Remote<PlayerService>, refusal: Refused, wish: Wish): Promise<void> {
    await service.cancel();
    const { fields } = this.session.data;
    batch(() => {
      this.status.value = undefined;
      this.refusal.value = refusal;
      // What a link asked for goes in the fields, to be mended there.
      for (const [typedName, text] of "typed" in wish && !wish.keepOthers ? wish.typed : []) {
        const field = fields.find(({ name }) => name.toLowerCase() === typedName.trim().toLowerCase());
        if (field) this.edit(field.name, text);
      }
    });
    if (!this.session.isReady.value) await this.loadDefault(service);
  }

  private async loadDefault(service: Remote<PlayerService>): Promise<void> {
    await this.load(service, (await service.consider({ typed: [], code: "python" })) as Granted);
  }

  /** With no `purpose`, it only gives the page's default run something behind it to step through. */
  private async load(
    service: Remote<PlayerService>,
    granted: Granted,
    purpose?: { cause: Cause; shown: Readonly<Record<string, string>> },
  ): Promise<void> {
    const { latest, session } = this;
    let isDone = false;
    const onProgress = proxy((progress: Progress) => {
      if (latest === this.latest && !isDone) this.status.value = progress;
    });
    const opened = await service.open(granted, session.firstRequest(), onProgress);
    isDone = true;
    if ("cancelled" in opened) return;
    if ("failure" in opened) {
      if (latest === this.latest) this.fail(opened.failure);
      return;
    }
    batch(() => {
      session.adopt(service, opened.run, opened.summary, opened.view);
      if (!purpose) return;
      if (latest === this.latest) this.status.value = undefined;
      const editedSince = Object.entries(this.drafts.peek()).filter(
        ([name, text]) => purpose.shown[name] !== text,
      );
      this.drafts.value = Object.fromEntries(editedSince);
      this.onOpened(purpose.cause);
    });
  }

  connect(): Promise<Remote<PlayerService>> {
    const { workerUrl, service } = this.session.data;
    this.service ??= new Promise<Remote<PlayerService>>((resolve, reject) => {
      this.worker = new Worker(workerUrl, { type: "module" });
      this.worker.addEventListener("error", (event) => reject(new Error(event.message ?? workerUrl)));
      wrap<Start>(this.worker)(service, location.href).then(resolve, reject);
    }).catch((error) => {
      this.worker?.terminate();
      this.service = undefined;
      throw error;
    });
    return this.service;
  }
}

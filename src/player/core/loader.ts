import { batch, signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { CODE_NOT_DOWNLOADED, missingCodeIn } from "../../engine/downloads/missing-code.ts";
import type { Download, Missing, Progress } from "../../languages/browser.ts";
import type { Phrase } from "../../locale/phrase.ts";
import type { Input } from "../../worker/lesson-service.ts";
import type { Printing, Start } from "../../worker/main.ts";
import type { Failed, OnProgress, Opened, RunService, Shown } from "../../worker/service.ts";
import type { ViewRequest } from "../../worker/viewer.ts";
import { Frames } from "./frames.ts";
import type { Session } from "./session.ts";

export type Status =
  | Progress
  | {
      readonly stage: "asking";
      readonly what: Download;
      readonly total: number;
      readonly proceed: () => void;
    }
  | ({ readonly stage: "failed"; readonly isRunLost?: boolean } & Failed);

/** One request for a run. It is current until a later one is made, or the reader cancels. */
export interface Loading {
  readonly isCurrent: () => boolean;
  readonly again: () => void;
}

function isDataDear(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean; effectiveType?: string } };
  return connection?.saveData === true || /^(slow-2g|2g|3g)$/.test(connection?.effectiveType ?? "");
}

/** Gets runs from the worker, and says how that is going. The last good run stays on show meanwhile. */
export abstract class Loader<Service extends RunService = RunService> {
  readonly status = signal<Status | undefined>(undefined);
  protected isOpening = false;
  private worker: Worker | undefined;
  private service: Promise<Remote<Service & Printing>> | undefined;
  private latest: Loading | undefined;
  private onShow: Loading | undefined;
  private readonly agreed = new Set<Download>();

  constructor(protected readonly session: Session) {}

  /** Whether the listing on show is the reader's, and not a lesson's. */
  abstract get isOwnCode(): boolean;

  /** The address of the step on show. */
  abstract link(): string;

  /** The reader has picked something in the picture that stands for these inputs. */
  set(_values: Input): void {}

  /** A way round downloading Python, if there is one. */
  get withoutPython(): (() => void) | undefined {
    return undefined;
  }

  async cancel(): Promise<void> {
    this.latest = undefined;
    this.isOpening = false;
    this.status.value = undefined;
    await (await this.service)?.cancel();
  }

  async stop(): Promise<void> {
    await (await this.connect()).stop();
  }

  retry(): void {
    this.latest?.again();
  }

  fail(failure: Phrase): void {
    this.status.value = { stage: "failed", failure };
  }

  connect(): Promise<Remote<Service & Printing> & Remote<RunService>> {
    const { urls, service } = this.session.data;
    const workerUrl = urls?.worker ?? "";
    this.service ??= new Promise<unknown>((resolve, reject) => {
      const [frames, lifeline] = [new Frames(), `gaam.worker.${crypto.getRandomValues(new Uint32Array(2))}`];
      this.worker = new Worker(workerUrl, { type: "module" });
      // An error with no message is that of a script that did not arrive.
      this.worker.addEventListener("error", (event) =>
        reject(new Error(event.message || CODE_NOT_DOWNLOADED)),
      );
      const starting = wrap<Start>(this.worker)(
        service as Parameters<Start>[0],
        location.href,
        proxy(frames),
        lifeline,
      );
      starting.then(resolve, reject);
      starting.then(() => navigator.locks?.request(lifeline, () => this.mourn(frames))).catch(() => {});
    }).catch((error) => {
      this.worker?.terminate();
      this.service = undefined;
      throw error;
    }) as Promise<Remote<Service & Printing>>;
    return this.service as ReturnType<Loader<Service>["connect"]>;
  }

  /** The step on show and all that was typed stay. The next request, or a retry, starts another worker. */
  private mourn(frames: Frames): void {
    const { again } = this.latest ?? this.onShow ?? {};
    frames.closeAll();
    this.service = undefined;
    this.latest = again && { again, isCurrent: () => false };
    this.isOpening = false;
    this.session.loseRun();
    this.status.value = { stage: "failed", failure: this.session.phrase("load.died"), isRunLost: true };
  }

  protected async attempt(
    work: (service: Remote<Service>, attempt: Loading) => Promise<void>,
  ): Promise<void> {
    const attempt: Loading = { isCurrent: () => attempt === this.latest, again: () => this.attempt(work) };
    this.latest = attempt;
    this.isOpening = true;
    try {
      await work((await this.connect()) as Remote<Service>, attempt);
    } catch (error) {
      const reason = (error as Error).message;
      if (attempt.isCurrent())
        this.fail(this.session.phrase(missingCodeIn(error) ?? "load.broken", { reason }));
    } finally {
      if (attempt.isCurrent()) this.isOpening = false;
    }
  }

  /** Readers pay for data: the compiler is always asked for, and Python where data is dear. */
  protected async agreeTo(attempt: Loading, missing: Missing | undefined): Promise<void> {
    if (!attempt.isCurrent()) return;
    if (!missing || this.agreed.has(missing.what) || (missing.what === "python" && !isDataDear())) return;
    await new Promise<void>((proceed) => {
      this.status.value = { stage: "asking", what: missing.what, total: missing.bytes, proceed };
    });
    this.agreed.add(missing.what);
  }

  /** Shows the run that `open` gives, and the first steps of it meanwhile. `onShown` is called with each. */
  protected async load(
    attempt: Loading,
    open: (request: ViewRequest, onProgress: OnProgress) => Promise<Opened>,
    onShown?: () => void,
  ): Promise<void> {
    const service = await this.connect();
    const { isCurrent } = attempt;
    let isDone = false;
    const adopt = (shown: Shown) =>
      batch(() => {
        this.onShow = attempt;
        this.session.adopt(service, shown);
        if (onShown && isDone && isCurrent()) this.status.value = undefined;
        onShown?.();
      });
    const onProgress: OnProgress = (progress, shown) => {
      if (!isCurrent() || isDone) return;
      this.status.value = progress;
      if (shown) adopt(shown);
    };
    const opened = await open(this.session.firstRequest(), proxy(onProgress));
    isDone = true;
    if ("view" in opened) adopt(opened);
    else if ("failure" in opened && isCurrent()) this.status.value = { stage: "failed", ...opened };
  }
}

import { batch, signal } from "@preact/signals";
import { proxy } from "comlink";
import { missingCodeIn } from "../../engine/downloads/download.ts";
import type { Missing, Progress } from "../../languages/browser.ts";
import { FACTS, type Language } from "../../languages/table.ts";
import type { Messages } from "../../locale/messages.ts";
import type { Failed, JobName, JobResult } from "../../worker/jobs.ts";
import type { OnProgress, Opened, Shown } from "../../worker/service.ts";
import type { ViewRequest } from "../../worker/viewer.ts";
import type { Connected, Connection } from "./connection.ts";
import type { Stepper } from "./stepper.ts";

export type Status =
  | Progress
  | ({ readonly stage: "asking"; readonly proceed: () => void } & Missing)
  | ({
      readonly stage: "failed";
      readonly isRunLost?: boolean;
      readonly again?: (() => void) | undefined;
    } & Failed);

/** One request of the worker. It is current until a later one is made, or the reader cancels. */
export interface Loading {
  readonly isCurrent: () => boolean;
  readonly again: () => void;
}

const agreed = new Set<Language>();

/** Readers pay for data: a compiler is always asked for, and any other engine on a slow or metered connection. */
function needsConsent({ language }: Missing): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean; effectiveType?: string } };
  return FACTS[language].isCompiled || connection?.saveData || /[23]g$/.test(connection?.effectiveType ?? "");
}

/** Has the worker do one job at a time, and says how that is going. The last good run stays on show meanwhile. */
export class Loader<Service = unknown> {
  readonly status = signal<Status | undefined>(undefined);
  isBusy = false;
  private latest: Loading | undefined;
  private onShow: Loading | undefined;

  constructor(
    private readonly connection: Connection<Service>,
    private readonly stepper: Pick<Stepper, "adopt" | "firstRequest">,
    private readonly phrase: Messages["phrase"],
    private job: JobName = "open",
  ) {}

  async cancel(): Promise<void> {
    this.latest = undefined;
    this.isBusy = false;
    await this.endJob();
  }

  /** Cancels what the worker is doing, for a request that needs nothing of it. */
  async endJob(): Promise<void> {
    const { job } = this;
    this.show(undefined);
    await (await this.connection.current)?.cancel(job);
  }

  async stop(): Promise<void> {
    await (await this.connection.connect()).stop(this.job);
  }

  /** The notice goes meanwhile, so that a second failure is seen and heard to be one. */
  retry(): void {
    const status = this.status.peek();
    const again = (status?.stage === "failed" && status.again) || (this.latest ?? this.onShow)?.again;
    this.show(undefined);
    again?.();
  }

  show(status: Status | undefined): void {
    this.status.value = status;
  }

  /** `again` is what a retry does, for work that was not a request. */
  fail(error: unknown, again?: () => void): void {
    const failure = this.phrase(missingCodeIn(error) ?? "load.broken", { reason: (error as Error).message });
    this.show({ stage: "failed", failure, again });
  }

  /** The step on show and all that was typed stay, and a retry asks for that run again. */
  loseRun(): void {
    // A trial is of the run on show, which a new worker does not have.
    const { again } = (this.job === "open" && this.latest) || this.onShow || {};
    this.latest = again && { again, isCurrent: () => false };
    this.isBusy = false;
    this.show({ stage: "failed", failure: this.phrase("load.died"), isRunLost: true });
  }

  async request(
    work: (service: Connected<Service>, loading: Loading) => Promise<void>,
    job: JobName = "open",
    again: () => void = () => this.request(work, job),
  ): Promise<void> {
    const loading: Loading = { isCurrent: () => loading === this.latest, again };
    if (job !== this.job) this.endJob();
    [this.latest, this.job, this.isBusy] = [loading, job, true];
    try {
      await work(await this.connection.connect(), loading);
    } catch (error) {
      if (loading.isCurrent()) this.fail(error);
    } finally {
      if (loading.isCurrent()) this.isBusy = false;
    }
  }

  async agreeTo(loading: Loading, missing: Missing | undefined): Promise<void> {
    if (!loading.isCurrent() || !missing || agreed.has(missing.language) || !needsConsent(missing)) return;
    await new Promise<void>((proceed) => this.show({ stage: "asking", ...missing, proceed }));
    agreed.add(missing.language);
  }

  /** Shows a job's progress and its failure. Gives its result, if it has one. */
  async follow<T extends object>(
    { isCurrent }: Loading,
    job: (onProgress: OnProgress) => Promise<JobResult<T>>,
    onEarly: (shown: Shown) => void = () => {},
  ): Promise<T | undefined> {
    let isDone = false;
    const onProgress: OnProgress = (progress, shown) => {
      if (!isCurrent() || isDone) return;
      this.show(progress);
      if (shown) onEarly(shown);
    };
    const result = await job(proxy(onProgress));
    isDone = true;
    if ("failure" in result && isCurrent()) this.show({ stage: "failed", ...result });
    return "failure" in result || "cancelled" in result ? undefined : result;
  }

  /** Shows the run that `open` gives, and the first steps of it meanwhile. `onShown` is called with each. */
  async load(
    loading: Loading,
    open: (request: ViewRequest, onProgress: OnProgress) => Promise<Opened>,
    onShown?: () => void,
  ): Promise<void> {
    const service = await this.connection.connect();
    const adopt = (shown: Shown, isWhole = false) =>
      batch(() => {
        this.onShow = loading;
        this.stepper.adopt(service, shown);
        if (onShown && isWhole && loading.isCurrent()) this.show(undefined);
        onShown?.();
      });
    const shown = await this.follow(
      loading,
      (onProgress) => open(this.stepper.firstRequest(), onProgress),
      adopt,
    );
    if (shown) adopt(shown, true);
  }
}

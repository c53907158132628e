import { DownloadFailed, missingCodeIn } from "../engine/downloads/download.ts";
import { TooLarge } from "../engine/limits.ts";
import type { Locale } from "../locale/locale.ts";
import { message } from "../locale/messages.ts";
import type { Phrase } from "../locale/phrase.ts";

/** Jobs of different names run side by side. One of the same name takes the other's place. */
export type JobName = "open" | "trial";

export interface JobSignals {
  readonly signal: AbortSignal;
  /** Asks it to end early, with what it has. */
  readonly stop: AbortSignal;
}

export interface Failed {
  readonly failure: Phrase;
  /** The program is at fault, so trying again would not help. */
  readonly inSource?: {
    readonly line: number | null;
    readonly column?: number | undefined;
    readonly repaired?: string;
  };
}

export type JobResult<T> = T | Failed | { readonly cancelled: true };

function explain(error: unknown, lang: Locale): Failed {
  if (error instanceof TooLarge) {
    const { part, bytes, limit } = error;
    return { failure: message(lang, `file.${part}`, { bytes, limit }), inSource: { line: null } };
  }
  if (error instanceof DownloadFailed)
    return { failure: message(lang, error.language ? `load.failed.${error.language}` : "load.runFailed") };
  const reason = (error as Error).message;
  return { failure: message(lang, missingCodeIn(error) ?? "load.startFailed", { reason }) };
}

export class Jobs {
  private readonly running = new Map<JobName, Record<"cancel" | "stop", AbortController>>();

  constructor(private readonly lang: Locale) {}

  get isIdle(): boolean {
    return this.running.size === 0;
  }

  async run<T>(name: JobName, work: (job: JobSignals) => Promise<T>): Promise<JobResult<T>> {
    this.cancel(name);
    const job = { cancel: new AbortController(), stop: new AbortController() };
    this.running.set(name, job);
    try {
      return await work({ signal: job.cancel.signal, stop: job.stop.signal });
    } catch (error) {
      return job.cancel.signal.aborted ? { cancelled: true } : explain(error, this.lang);
    } finally {
      if (this.running.get(name) === job) this.running.delete(name);
    }
  }

  cancel(name: JobName): void {
    this.running.get(name)?.cancel.abort();
    this.running.delete(name);
  }

  stop(name: JobName): void {
    this.running.get(name)?.stop.abort();
  }
}

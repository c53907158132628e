// What a language gives the rest of Gaam to run its programs with.
import type { Outcome, Program } from "../trace/format.ts";
import type { Bundle } from "./downloads/bundle.ts";
import type { Limits } from "./limits.ts";
import type { Pool } from "./pool.ts";
import type { Sandbox } from "./sandbox.ts";

export interface Preparing {
  readonly limits: Limits;
  readonly signal?: AbortSignal | undefined;
  /** Called if it will take a while: to start or compile, or to fetch what was compiled with the site. */
  readonly onWait?: ((stage: "settingUp" | "preparing" | "fetching") => void) | undefined;
}

export interface Engine {
  /** Each runs any prepared program, from a clean state. */
  readonly workers: Pool;
  /** Gives what its workers need beside the program, or why it cannot run. The latest few sources stay prepared. */
  prepare(program: Program, how: Preparing): Promise<{ readonly built: unknown } | Outcome>;
}

export interface BrowserEngine extends Engine {
  /** The large download that a program needs, if any. It is loaded before `prepare`. */
  bundleFor(program: Program, signal: AbortSignal): Promise<Bundle<string> | undefined>;
  cancelDownloads(): void;
}

/** The page that an engine works for. A setup's addresses are relative to it. */
export interface EngineHost {
  readonly pageUrl: string;
  readonly sandbox: Sandbox;
}

/** The addresses of listings that were compiled with the site, by a key of their language's choosing. */
export type Prebuilt = Readonly<Record<string, string>>;

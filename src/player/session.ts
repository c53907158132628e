// The parts that every player is made of. A component takes those that it reads, as `Parts`.

import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Language } from "../languages/table.ts";
import type { Input } from "../lesson/define.ts";
import type { Locale } from "../locale/locale.ts";
import { type Messages, messagesIn } from "../locale/messages.ts";
import type { Recorded } from "../run/findings.ts";
import type { Shown } from "../worker/service.ts";
import { Connection } from "./core/connection.ts";
import { Loader } from "./core/loader.ts";
import { Modes } from "./core/modes.ts";
import { Playback } from "./core/playback.ts";
import { Stepper } from "./core/stepper.ts";
import { Exports } from "./export/exports.ts";

/** What a page is built with: enough to show the first step before any script has run. */
export interface PageData extends Omit<Shown, "run"> {
  /** What its worker is started with. */
  readonly service: { readonly lang: Locale };
  /** A run in a file of its own has none. */
  readonly urls?: { readonly worker: string; readonly printKit: string };
  /** Names the files that are saved from it. */
  readonly slug: string;
  readonly hasInduction: boolean;
  readonly hasQuestions: boolean;
}

/** What the player needs of the lesson or the playground that its runs come from. */
export interface Host {
  /** Whether the listing on show is the reader's, and not a lesson's. */
  isOwnCode(): boolean;
  /** The address of the step on show. */
  link(): string;
  /** The reader has picked something in the picture that stands for these inputs. */
  pick?(values: Input): void;
  /** Records the program on show in another way. */
  recordAgain?(how: Recorded): void;
  /** A way round downloading a language's engine, if there is one. */
  insteadOf?(language: Language): { readonly language: Language; readonly take: () => void } | undefined;
}

export interface Session<Service = unknown, Data extends PageData = PageData> extends Messages {
  readonly data: Data;
  readonly host: Host;
  readonly stepper: Owned<Stepper>;
  readonly playback: Owned<Playback>;
  readonly modes: Owned<Modes>;
  readonly connection: Connection<Service>;
  readonly loader: Owned<Loader<Service>>;
  readonly exports: Owned<Exports>;
}

export type Parts<Name extends keyof Session> = Pick<Session, Name>;

/** Its host only plays the run. A lesson and the playground put their own in its place. */
export function newSession<Service, Data extends PageData>(data: Data): Session<Service, Data> {
  const messages = messagesIn(data.service.lang);
  const pause = () => playback.pause();
  const stepper = new Stepper(data, { onMove: pause, onFailure: (error) => loader.fail(error) });
  const playback: Playback = new Playback(stepper);
  const connection = new Connection<Service>(data.urls?.worker ?? "", data.service, () => {
    for (const part of [stepper, exports, loader]) part.loseRun();
  });
  const loader: Loader<Service> = new Loader(connection, stepper, messages.phrase);
  const exports: Exports = new Exports(connection, stepper, messages, data);
  const host = { isOwnCode: () => false, link: () => location.href };
  return { ...messages, data, host, stepper, playback, modes: new Modes(pause), connection, loader, exports };
}

/** A part of the page as all others see it: they read its signals, and change them only through its actions. */
export type Owned<Part> = {
  readonly [Name in keyof Part]: Part[Name] extends Signal<infer Value> ? ReadonlySignal<Value> : Part[Name];
};

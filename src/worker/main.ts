import { expose, proxy, transfer } from "comlink";
import { CODE_NOT_DOWNLOADED, downloadAs } from "../engine/downloads/download.ts";
import type { Sandbox } from "../engine/sandbox.ts";
import { loadMessages } from "../locale/messages.ts";
import { LessonService, type LessonSetup } from "./lesson-service.ts";
import type { ProgramSetup } from "./program-service.ts";
import type { RunService } from "./service.ts";
import type { Viewer } from "./viewer.ts";

/** Printing is loaded only when the reader asks for it. */
async function exporterFor(service: RunService, kitUrl: string) {
  const { pageUrl } = service.host;
  const [{ Exporter }, kit] = await Promise.all([
    import("../print/exporter.ts"),
    downloadAs(new URL(kitUrl, pageUrl), async (file) => JSON.parse(await file.text())),
    loadMessages(service.lang, "all"),
  ]);
  return proxy(
    new Exporter(
      () => service.viewer as Viewer,
      kit,
      pageUrl,
      service instanceof LessonService ? service.otherRuns() : undefined,
    ),
  );
}

/** A worker that fails to start is replaced, so the browser remembers nothing of this import. */
const lessonAt = (url: URL) =>
  import(url.href).then(
    (module) => module.default,
    () => Promise.reject(new Error(CODE_NOT_DOWNLOADED)),
  );

export interface Printing {
  exporter(kitUrl: string): ReturnType<typeof exporterFor>;
}

/** Only a page can make frames, so the sandbox is the page's. */
async function start(setup: LessonSetup | ProgramSetup, pageUrl: string, frames: Sandbox, lifeline: string) {
  // A page is told nothing when its worker is killed, but a lock that the worker held comes free.
  await new Promise((held) => {
    const holding = navigator.locks?.request(lifeline, () => new Promise(() => held(true)));
    if (holding) holding.catch(held);
    else held(false);
  });
  const sandbox: Sandbox = {
    open: (id, script, port, errors) =>
      frames.open(id, script, transfer(port, [port]), transfer(errors, [errors])),
    close: (id) => frames.close(id),
  };
  await loadMessages(setup.lang, "lessonUrl" in setup ? "lesson" : "all");
  const host = { pageUrl, sandbox };
  const service =
    "lessonUrl" in setup
      ? new LessonService(await lessonAt(new URL(setup.lessonUrl, pageUrl)), setup, host)
      : new (await import("./program-service.ts")).ProgramService(setup, host);
  const printing: Printing = { exporter: (kitUrl) => exporterFor(service, kitUrl) };
  return proxy(Object.assign(service, printing));
}

export type Start = typeof start;

expose(start);

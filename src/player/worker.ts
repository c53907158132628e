import { expose, proxy } from "comlink";
import { LessonService, type ServiceSetup } from "../run/service.ts";
import type { Viewer } from "../run/viewer.ts";

export class PlayerService extends LessonService {
  /** Printing is loaded only when the reader asks for it. */
  async exporter(kitUrl: string) {
    const [{ Exporter }, kit] = await Promise.all([
      import("../print/exporter.ts"),
      fetch(new URL(kitUrl, this.pageUrl)).then((response) => response.json()),
    ]);
    return proxy(new Exporter(() => this.viewer as Viewer, kit, this.pageUrl));
  }
}

async function start(setup: ServiceSetup, pageUrl: string) {
  const { default: lesson } = await import(new URL(setup.lessonUrl, pageUrl).href);
  return proxy(new PlayerService(lesson, setup, pageUrl));
}

export type Start = typeof start;

expose(start);

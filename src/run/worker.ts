import { expose, proxy } from "comlink";
import { LessonService, type ServiceSetup } from "./service.ts";

async function start(setup: ServiceSetup, pageUrl: string) {
  const { default: lesson } = await import(new URL(setup.lessonUrl, pageUrl).href);
  return proxy(new LessonService(lesson, setup, pageUrl));
}

export type Start = typeof start;

expose(start);

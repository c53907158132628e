import { hydrate } from "preact";
import { LessonRun } from "../../run/lesson-run.ts";
import { Run } from "../../run/run.ts";
import { loadRun } from "../../trace/saved.ts";
import { Viewer, type ViewRequest } from "../../worker/viewer.ts";
import { Session } from "../core/session.ts";
import { attach, pageData } from "../page.ts";
import { Carried, type StandaloneData, StandalonePlayer } from "./standalone-player.tsx";

const data = (await pageData()) as StandaloneData;
const session = new Session(data, Carried);
hydrate(<StandalonePlayer session={session} />, attach(session));

const { lang } = session;
const { lesson, summary, view } = data;
const trace = loadRun(
  Uint8Array.from(atob(data.run), (byte) => byte.charCodeAt(0)),
  Number.POSITIVE_INFINITY,
);
const code = lesson && (await import(`data:text/javascript,${encodeURIComponent(lesson.bundle)}`)).default;
const run = lesson
  ? new LessonRun(trace, code, lesson.input, lesson.words, lang, lesson.reference)
  : new Run(trace, lang, undefined, data.expected);
const viewer = new Viewer(await run.withPictures(), summary.listing);
session.adopt(
  { view: async (_: number, request: ViewRequest) => viewer.view(request) },
  { run: 1, summary, view },
);

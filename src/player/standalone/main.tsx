import { toUint8Array } from "js-base64";
import { hydrate } from "preact";
import { Pictures } from "../../auto-pictures/pictures.ts";
import { LessonRun } from "../../run/lesson-run.ts";
import { Run } from "../../run/run.ts";
import { FIRST_CAMERA } from "../../scene/camera.ts";
import { loadRun } from "../../trace/saved.ts";
import { Viewer, type ViewRequest } from "../../worker/viewer.ts";
import { attach, pageData } from "../page.ts";
import { newSession } from "../session.ts";
import { type StandaloneData, StandalonePlayer } from "./standalone-player.tsx";

const data = (await pageData("all")) as StandaloneData;
const session = newSession(data);
hydrate(<StandalonePlayer {...session} />, attach(session));

const { lang } = session;
const { lesson, summary, view } = data;
const trace = await loadRun(toUint8Array(data.run) as BlobPart, Number.POSITIVE_INFINITY);
const code = lesson && (await import(`data:text/javascript,${encodeURIComponent(lesson.bundle)}`)).default;
const run = lesson
  ? new LessonRun(trace, code, lesson.input, lesson.words, lang, { reference: lesson.reference, Pictures })
  : new Run(trace, lang, { expected: data.expected, rules: data.rules, Pictures });
const viewer = new Viewer(run, summary.listing);
session.stepper.adopt(
  { view: async (_: number, request: ViewRequest) => viewer.view(request) },
  { run: 1, summary, view: { ...view, camera: FIRST_CAMERA } },
);

import { message, messageText } from "../locale/messages.ts";
import type { Phrase } from "../locale/phrase.ts";
import { callText } from "../run/brief.ts";
import { variableRows } from "../run/variables.ts";
import { centreOf, fitScale, type Size, windowOf } from "../scene/camera.ts";
import type { Scene } from "../scene/scene.ts";
import { toPrintedSvg } from "../scene/standalone.ts";
import { wholeOf } from "../scene/svg.ts";
import { Effects } from "../trace/effects.ts";
import { TraceMoment } from "../trace/moment.ts";
import { cut } from "../trace/repr.ts";
import { LEGIBLE_SCALE, type Storyboard } from "./plan.ts";
import type { Subject } from "./subject.ts";

const PIXELS_PER_MM = 96 / 25.4;
const DETAIL_SCALE = LEGIBLE_SCALE * 1.3;
const MOST_FRAMES = 4;

/** A sentence that fits its box on paper, however long a program's values are. */
export function fitted(phrase: Phrase, length: number): Phrase {
  let left = length;
  return phrase.flatMap((part) => {
    const kept = left > 0 ? [{ ...part, text: cut(part.text, left) }] : [];
    left -= part.text.length;
    return kept;
  });
}

export function wholePicture(scene: Scene, room: Size): string {
  return toPrintedSvg(scene, wholeOf(scene, fitScale(scene, room) * PIXELS_PER_MM));
}

/** The whole scene, and beside or under it the part where the step happens, large enough to read. */
function withDetail(scene: Scene, room: Size): string[] {
  const half =
    room.width > room.height * 1.2
      ? { width: room.width / 2 - 2, height: Math.min(room.height, room.width / 2) }
      : { ...room, height: room.height / 2 - 2 };
  const centre = scene.focus && centreOf(scene.focus);
  const window = windowOf(scene, half, { zoom: DETAIL_SCALE / fitScale(scene, half), centre });
  const frame = { shape: "rect", ...window, stroke: "ink", strokeWidth: 1.25, steady: true } as const;
  const framed = { ...scene, marks: [...scene.marks, frame] };
  return [
    wholePicture(framed, half),
    toPrintedSvg(scene, { ...window, scale: window.scale * PIXELS_PER_MM }),
  ];
}

/** The variables that changed come first if there is no room for all. */
function stateAt({ trace, lang }: Subject, step: number, rowCount: number) {
  const now = new TraceMoment(trace, step);
  const variables = now.top.isScript ? now.globals : [...now.top.locals, ...now.globals];
  const rows = variableRows(variables, new Effects(trace, step), {}).filter((row) => "place" in row);
  const stack = [...now.stack()];
  const calls = stack
    .slice(0, MOST_FRAMES)
    .map((frame) => ({ text: cut(callText(frame, 10), 34), line: frame.line }));
  const room = rowCount - calls.length - Number(stack.length > MOST_FRAMES);
  const kept = new Set([...rows.filter((row) => row.changed), ...rows]);
  const shown = rows.length > room ? rows.filter((row) => [...kept].indexOf(row) < room - 1) : rows;
  const more = (count: number) => (count > 0 ? messageText(lang, "showMore", { count }) : null);
  return {
    variables: shown.map(({ label, value, oldValue, changed }) => {
      const name = cut(label, 14);
      const old = oldValue && oldValue.length + value.length + name.length < 36 ? oldValue : null;
      return { name, value: cut(value, 37 - name.length), old, changed };
    }),
    moreVariables: more(rows.length - shown.length),
    calls,
    moreCalls: more(stack.length - calls.length),
  };
}

/** One step of the storyboard, or one slide. `stateRows` is the room for variables and calls. */
export function frameAt(
  subject: Subject,
  step: number,
  storyboard: Storyboard,
  stateRows: number,
  longest = 170,
) {
  const { trace, lang } = subject;
  const scene = subject.picture?.(step);
  const room = storyboard.picture;
  const { line, lastLine } = new TraceMoment(trace, step).top;
  return {
    label: message(lang, "stepOf", { step, total: trace.stepCount }),
    narration: fitted(subject.narration(step), longest),
    pictures: scene ? (storyboard.hasDetail ? withDetail(scene, room) : [wholePicture(scene, room)]) : [],
    line,
    lastLine,
    isBroken: subject.verdicts.some(({ firstFailure }) => firstFailure === step),
    state: storyboard.showsVariables ? stateAt(subject, step, stateRows) : null,
  };
}

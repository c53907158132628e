import type { Mark, Now, Scene, Tone } from "gaam";
import { type Input, type Move, movesSoFar, taskOf } from "./towers.ts";

const MARGIN = 12;
const TALLEST = 36;
const FLOOR = TALLEST + 2;

/**
 * A tick for each move made, as tall as its disc is large, over a bracket for the running call's moves.
 * Every call comes out as a tall tick between two copies of the call below it.
 */
export function ruler(now: Now<Input>, width: number): Scene {
  const { n } = now.input;
  const total = 2 ** n - 1;
  const pitch = Math.min(40, (width - 2 * MARGIN) / Math.max(1, total));
  const left = (width - total * pitch) / 2;
  const moves = movesSoFar(now).slice(0, total);
  const tick = ({ disc }: Move, at: number) =>
    `M${left + (at + 0.5) * pitch} ${FLOOR}v${(-TALLEST * Math.min(disc || 0, n)) / Math.max(3, n)}`;
  const ticks = (stroke: Tone, isNew: boolean): Mark => ({
    shape: "path",
    path: moves.map((move, at) => ((move.step === now.step) === isNew ? tick(move, at) : "")).join(""),
    stroke,
    strokeWidth: Math.max(isNew ? 2 : 0, Math.min(7, pitch * 0.6)),
  });
  const notches = Array.from({ length: total }, (_, at) => `M${left + (at + 0.5) * pitch} ${FLOOR}v-4`);
  const marks: Mark[] = [
    { shape: "path", path: notches.join(""), stroke: "shade", strokeWidth: Math.min(1.5, pitch / 2) },
    { shape: "path", path: `M${left} ${FLOOR}H${width - left}`, stroke: "shade", strokeWidth: 1.5 },
    ticks("muted", false),
    ticks("now", true),
  ];
  const call = now.frame("move_tower");
  const size = call ? taskOf(call).size : now.finished ? n : 0;
  if (size > 0 && size <= n) {
    const first = moves.filter(({ step }) => step < (call?.calledAt ?? 0)).length;
    const [from, to] = [left + first * pitch, left + Math.min(total, first + 2 ** size - 1) * pitch];
    const half = 2 ** (size - 1) - 1;
    const text = size > 1 ? `${half} + 1 + ${half}` : "1";
    const x = Math.max(60, Math.min(width - 60, (from + to) / 2));
    marks.push(
      { shape: "path", path: `M${from} ${FLOOR + 3}v5H${to}v-5`, stroke: "now", strokeWidth: 2 },
      { shape: "text", x, y: FLOOR + 19, text, size: 15, fill: "nowInk" },
    );
  }
  return { width, height: FLOOR + 29, marks };
}

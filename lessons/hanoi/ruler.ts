import { drawSpan, type Now, Sheet, upTo } from "gaam";
import { type Input, movesSoFar } from "./towers.ts";

const [MARGIN, TALLEST, FLOOR] = [12, 36, 38];

/**
 * A tick for each move made, as tall as its disc is large, over a bracket for the running call's moves.
 * Every call comes out as a tall tick between two copies of the call below it.
 */
export function ruler(now: Now<Input>, width: number): Sheet {
  const [{ n }, total, call, sheet] = [
    now.input,
    2 ** now.input.n - 1,
    now.frame("move_tower"),
    new Sheet(width, FLOOR + 29),
  ];
  const pitch = Math.min(40, (width - 2 * MARGIN) / Math.max(1, total));
  const xOf = (move: number) => width / 2 + (move - total / 2) * pitch;
  const moves = movesSoFar(now).slice(0, total);
  const ticks = moves.map(
    ({ disc }, at) => `M${xOf(at + 0.5)} ${FLOOR}v${(-TALLEST * Math.min(disc || 0, n)) / Math.max(3, n)}`,
  );
  const [notches, thickness] = [
    upTo(total).map((at) => `M${xOf(at + 0.5)} ${FLOOR}v-4`),
    Math.min(7, pitch * 0.6),
  ];
  sheet.line(notches.join(""), "shade", Math.min(1.5, pitch / 2));
  sheet.line(`M${xOf(0)} ${FLOOR}H${xOf(total)}`, "shade", 1.5);
  sheet.line(ticks.join(""), "muted", thickness);
  if (moves.at(-1)?.step === now.step) sheet.line(ticks.at(-1) ?? "", "now", Math.max(2, thickness));
  const size = call?.argument("size").number ?? (now.finished ? n : 0);
  const [first, half] = [
    moves.filter(({ step }) => step < (call?.calledAt ?? 0)).length,
    2 ** (size - 1) - 1,
  ];
  const [to, label] = [xOf(Math.min(total, first + 2 * half + 1)), size > 1 ? `${half} + 1 + ${half}` : "1"];
  if (size > 0 && size <= n) drawSpan(sheet, { from: xOf(first), to, label, tone: "nowInk" }, FLOOR + 2);
  return sheet;
}

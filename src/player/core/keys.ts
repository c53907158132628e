import type { Direction, StepUnit } from "../../run/navigate.ts";
import type { Parts, Session } from "../session.ts";
import { adjustCamera } from "./gestures.ts";
import { openHelp } from "./help.tsx";

/** By position on the keyboard, so that they work with a Persian layout too. */
const LETTERS: Record<string, StepUnit> = { KeyO: "over", KeyU: "out", KeyK: "key" };
const PANS: Record<string, [number, number]> = {
  KeyW: [0, 80],
  KeyA: [80, 0],
  KeyS: [0, -80],
  KeyD: [-80, 0],
};

function actionFor(
  { stepper, playback, modes }: Parts<"stepper" | "playback" | "modes">,
  { key, code, shiftKey }: KeyboardEvent,
  target: Element,
): (() => void) | undefined {
  const step = (direction: Direction, unit?: StepUnit) => () => stepper.step(direction, unit);
  const pagesByEvent = modes.isPresenting.value || target.matches("[type=range]");
  if (key === "ArrowRight" || key === "ArrowLeft")
    return step(key === "ArrowRight" ? 1 : -1, shiftKey ? "event" : undefined);
  if (pagesByEvent && (key === "PageDown" || key === "PageUp"))
    return step(key === "PageDown" ? 1 : -1, "event");
  const [x, y] = PANS[code] ?? [];
  if (x !== undefined && y !== undefined) return () => adjustCamera(stepper, 1, undefined, { x, y });
  if (code === "Equal" || code === "Minus") return () => adjustCamera(stepper, code === "Equal" ? 2 : 0.5);
  if (key === "Home") return () => stepper.seek(1);
  if (key === "End") return () => stepper.seek(stepper.summary.value.steps);
  if (key === " " && !target.closest("button, summary, [type=checkbox], [role=button]"))
    return () => playback.toggle();
  if (key === "?" || key === "؟") return openHelp;
  if (code === "KeyF" || (key === "Escape" && modes.isPresenting.value))
    return () => modes.toggleFullScreen();
  return LETTERS[code] && step(shiftKey ? -1 : 1, LETTERS[code]);
}

export function listenForKeys(session: Session, player: () => Element): void {
  const { modes } = session;
  document.addEventListener("keydown", (event) => {
    const target = event.target as Element;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    // A presenter's remote, and the way out, work while the field for an answer has the focus.
    const isPresenters = modes.isPresenting.value && /^(Page|Escape)/.test(event.key);
    const isTyping =
      !isPresenters && target.closest("input[type=text], input[type=search], textarea, select");
    if (modes.isEditing.value || isTyping || target.closest("dialog, #puzzles")) return;
    const dock = modes.dock.value;
    if (event.key === "Escape" && dock && dock !== "beside") return modes.dockAt(undefined);
    // In the article, these keys scroll as they always do.
    if (dock && !target.closest(".player") && /^( |Home|End)$/.test(event.key)) return;
    if (!modes.isPresenting.value && player().getBoundingClientRect().bottom < innerHeight / 2) return;
    const action = actionFor(session, event, target);
    if (!action) return;
    event.preventDefault();
    action();
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) modes.present(false);
  });
}

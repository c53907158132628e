import type { VNode } from "preact";
import type { MessageKey } from "../../locale/messages.ts";
import type { Parts } from "../session.ts";
import { focusTimeline } from "./dom.ts";

const SHORTCUTS: readonly (readonly [MessageKey, ...string[]])[] = [
  ["help.step", "←", "→"],
  ["help.event", "Shift ←", "Shift →"],
  ["help.play", "Space"],
  ["help.ends", "Home", "End"],
  ["help.over", "O"],
  ["help.out", "U"],
  ["help.key", "K"],
  ["help.zoom", "+", "−", "W A S D"],
  ["help.present", "F"],
  ["help", "?"],
];

export function openHelp(): void {
  document.querySelector<HTMLDialogElement>("dialog.help")?.showModal();
}

export function Help({ text }: Parts<"text">): VNode {
  return (
    <dialog class="help" aria-label={text("help")} onClose={focusTimeline}>
      <h2>{text("help")}</h2>
      <dl>
        {SHORTCUTS.map(([meaning, ...keys]) => (
          <div key={meaning}>
            <dt>
              <span dir="ltr">
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </span>
            </dt>
            <dd>{text(meaning)}</dd>
          </div>
        ))}
      </dl>
      <p>{text("help.line")}</p>
      <form method="dialog">
        <button type="submit" class="button">
          {text("close")}
        </button>
      </form>
    </dialog>
  );
}

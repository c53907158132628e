import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reveal } from "../core/dom.ts";
import { Code } from "../core/sentence.tsx";
import type { Parts } from "../session.ts";

const PAGE = 500;

/** What has been printed so far. A line leads to the step that printed it. */
export function Output({ text, stepper, modes }: Parts<"text" | "stepper" | "modes">): VNode {
  const { step, panels } = stepper.view.value;
  const { earlier, lines, errors } = panels.output;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(list.current, "li:last-child"), [step, modes.panels.value]);
  return (
    <div class="scroll" ref={list}>
      {earlier > 0 && (
        <button
          type="button"
          class="link"
          onClick={() => stepper.ask("output", { lines: lines.length + PAGE })}
        >
          {text("showMore", { count: earlier })}
        </button>
      )}
      {lines.length === 0 && !errors && <p class="empty">{text("noOutput")}</p>}
      <ol class="rows printed" dir="ltr">
        {lines.map((line, at) => (
          <li key={earlier + at}>
            <button
              type="button"
              class={line.isNew ? "row changed" : "row"}
              title={text("printedAt", { step: line.step })}
              onClick={() => stepper.seek(line.step)}
            >
              <span>
                <Code text={line.text} />
              </span>
            </button>
          </li>
        ))}
        {errors && (
          <li class="errors">
            <Code text={errors} />
          </li>
        )}
      </ol>
    </div>
  );
}

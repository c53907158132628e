import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Code } from "../core/sentence.tsx";
import type { Session } from "../core/session.ts";
import { reveal } from "../reveal.ts";

const PAGE = 500;

/** What has been printed so far. A line leads to the step that printed it. */
export function Output({ session }: { session: Session }): VNode {
  const { text } = session;
  const { step, output } = session.view.value;
  const { earlier, lines, errors } = output;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(list.current, "li:last-child"), [step, session.panel.value]);
  return (
    <div class="scroll" ref={list}>
      {earlier > 0 && (
        <button
          type="button"
          class="link"
          onClick={() => session.choose({ outputLines: lines.length + PAGE })}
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
              onClick={() => session.seek(line.step)}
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

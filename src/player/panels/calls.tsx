import type { VNode } from "preact";
import type { Repeat } from "../../run/tree.ts";
import { useSize } from "../core/dom.ts";
import { SceneView } from "../core/scene-view.tsx";
import { Code } from "../core/sentence.tsx";
import type { Parts } from "../session.ts";

export function Stack({ text, stepper, modes }: Parts<"text" | "stepper" | "modes">): VNode {
  const { stack, variables } = stepper.view.value.panels;
  const pick = (call: number) => {
    stepper.ask("variables", { call }, "step");
    modes.turnTo("variables");
  };
  return (
    <ol class="rows scroll" dir="ltr">
      {stack.map((row, index) =>
        "omitted" in row ? (
          <li key="omitted" class="empty" dir="auto">
            {text("showMore", { count: row.omitted })}
          </li>
        ) : (
          <li key={row.call}>
            <button
              type="button"
              class={index === 0 ? "row frame changed" : "row frame"}
              title={row.text}
              aria-pressed={row.call === variables.frame.call}
              onClick={() => pick(row.call)}
            >
              <span class="call">
                <Code text={row.text} />
              </span>
              <span class="at">:{row.line}</span>
            </button>
          </li>
        ),
      )}
    </ol>
  );
}

/** Calls that are made again with the same arguments. Each leads to its next occurrence. */
function Repeats({
  text,
  stepper,
  repeats,
}: Parts<"text" | "stepper"> & { repeats: readonly Repeat[] }): VNode {
  if (repeats.length === 0) return <p class="empty">{text("noRepeats")}</p>;
  return (
    <ol class="rows scroll repeats" dir="ltr">
      {repeats.map(({ text: call, count, step }, at) => (
        <li key={at}>
          <button type="button" class="row" onClick={() => stepper.seek(step)}>
            <span class="call">
              <Code text={call} />
            </span>
            <span class="when">{count}×</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function Tree(parts: Parts<"text" | "stepper" | "playback" | "host">): VNode {
  const { text, stepper } = parts;
  const { drawing, repeats } = stepper.view.value.panels.tree;
  const canvas = useSize((size) => stepper.ask("tree", { size }));
  return (
    <>
      <div class="canvas" ref={canvas}>
        {repeats ? (
          <Repeats {...parts} repeats={repeats} />
        ) : (
          drawing && <SceneView {...parts} drawing={drawing} label={text("tree")} />
        )}
      </div>
      <p class="legend">
        {(["running", "waiting", "finished"] as const).map((state) => (
          <span key={state} class={`swatch ${state}`}>
            {text(`tree.${state}`)}
          </span>
        ))}
        <button
          type="button"
          class="link swatch repeat"
          title={text("repeats")}
          aria-pressed={repeats !== undefined}
          onClick={() => stepper.ask("tree", { listsRepeats: !repeats })}
        >
          {text(repeats ? "treeTab" : "tree.repeat")}
        </button>
      </p>
    </>
  );
}

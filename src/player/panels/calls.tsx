import type { VNode } from "preact";
import type { Repeat } from "../../run/tree.ts";
import { SceneView } from "../core/scene-view.tsx";
import { Code } from "../core/sentence.tsx";
import type { Session } from "../core/session.ts";
import { useSize } from "../use-size.ts";

export function Stack({ session }: { session: Session }): VNode {
  const { stack, frame } = session.view.value;
  const pick = (call: number) => {
    session.choose({ frame: call });
    session.show("variables");
  };
  return (
    <ol class="rows scroll" dir="ltr">
      {stack.map((row, index) =>
        "omitted" in row ? (
          <li key="omitted" class="empty" dir="auto">
            {session.text("showMore", { count: row.omitted })}
          </li>
        ) : (
          <li key={row.call}>
            <button
              type="button"
              class={index === 0 ? "row frame changed" : "row frame"}
              title={row.text}
              aria-pressed={row.call === frame.call}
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
function Repeats({ session, repeats }: { session: Session; repeats: readonly Repeat[] }): VNode {
  if (repeats.length === 0) return <p class="empty">{session.text("noRepeats")}</p>;
  return (
    <ol class="rows scroll repeats" dir="ltr">
      {repeats.map(({ text, count, step }, at) => (
        <li key={at}>
          <button type="button" class="row" onClick={() => session.seek(step)}>
            <span class="call">
              <Code text={text} />
            </span>
            <span class="when">{count}×</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function Tree({ session }: { session: Session }): VNode {
  const { tree, repeats } = session.view.value;
  const canvas = useSize((treeSize) => session.choose({ treeSize }));
  return (
    <>
      <div class="canvas" ref={canvas}>
        {repeats ? (
          <Repeats session={session} repeats={repeats} />
        ) : (
          tree && <SceneView session={session} drawing={tree} label={session.text("tree")} />
        )}
      </div>
      <p class="legend">
        {(["running", "waiting", "finished"] as const).map((state) => (
          <span key={state} class={`swatch ${state}`}>
            {session.text(`tree.${state}`)}
          </span>
        ))}
        <button
          type="button"
          class="link swatch repeat"
          title={session.text("repeats")}
          aria-pressed={repeats !== undefined}
          onClick={() => session.choose({ listsRepeats: !repeats })}
        >
          {session.text(repeats ? "treeTab" : "tree.repeat")}
        </button>
      </p>
    </>
  );
}

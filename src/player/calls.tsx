import type { VNode } from "preact";
import { SceneView } from "./scene-view.tsx";
import { Code } from "./sentence.tsx";
import type { Session } from "./session.ts";
import { useSize } from "./use-size.ts";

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

export function Tree({ session }: { session: Session }): VNode {
  const { tree } = session.view.value;
  const canvas = useSize((treeSize) => session.choose({ treeSize }));
  return (
    <>
      <div class="canvas" ref={canvas}>
        {tree && <SceneView session={session} drawing={tree} label={session.text("tree")} />}
      </div>
      <p class="legend">
        {(["running", "waiting", "finished", "repeat"] as const).map((state) => (
          <span key={state} class={`swatch ${state}`}>
            {session.text(`tree.${state}`)}
          </span>
        ))}
      </p>
    </>
  );
}

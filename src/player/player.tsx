import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { loadMessages } from "../locale/messages.ts";
import { Controls } from "./core/controls.tsx";
import { DockBar, useSwipe } from "./core/dock-bar.tsx";
import { focusTimeline } from "./core/dom.ts";
import { Help } from "./core/help.tsx";
import { Lazy } from "./core/lazy.tsx";
import { Picture, type PictureParts } from "./core/picture.tsx";
import { Panels } from "./panels/cards.tsx";
import type { Session } from "./session.ts";

interface PlayerProps extends Session {
  readonly heading: ComponentChildren;
  /** Goes above the listing. */
  readonly codeTools?: ComponentChildren;
  /** Takes the place of the run while the reader is editing. */
  readonly editor: ComponentChildren;
  readonly pictureParts?: PictureParts;
}

export function Player({ heading, codeTools, editor, pictureParts = {}, ...parts }: PlayerProps): VNode {
  const { modes, stepper } = parts;
  const isEditing = modes.isEditing.value;
  const loadDialog = async () =>
    (await Promise.all([import("./export/export-dialog.tsx"), loadMessages(parts.lang, "all")]))[0]
      .ExportDialog;
  const dock = !modes.isPresenting.value && modes.dock.value;
  const isSheet = dock && dock !== "beside";
  const swipe = useSwipe(() => modes.dockAt(undefined));
  const wasEditing = useRef(false);
  // The button that led out of the editor is gone.
  useLayoutEffect(() => {
    if (wasEditing.current && !isEditing && document.activeElement === document.body) focusTimeline();
    wasEditing.current = isEditing;
  }, [isEditing]);
  const classes = [
    dock && `docked ${dock}`,
    isSheet && modes.docksListing.value && "on-listing",
    modes.isPresenting.value && "presenting",
    modes.isPresenting.value && modes.presentsListing.value && "with-listing",
    stepper.summary.value.prints && "prints",
    isEditing && "editing",
  ];
  return (
    <div
      class={["player", ...classes].filter(Boolean).join(" ")}
      aria-busy={!stepper.isReady.value && !isEditing}
      {...(isSheet && swipe)}
    >
      {heading}
      {isSheet && <DockBar {...parts} />}
      {isEditing ? (
        <div class="workbench">{editor}</div>
      ) : (
        <>
          <div class="workspace">
            <Picture {...parts} given={pictureParts} />
            <Panels {...parts} codeTools={codeTools} />
          </div>
          <Controls {...parts} />
        </>
      )}
      <Help {...parts} />
      {modes.isExporting.value && (
        <div class="awaited">
          <Lazy
            {...parts}
            label={parts.text("export")}
            load={loadDialog}
            given={parts}
            leave={() => modes.export(false)}
          />
        </div>
      )}
    </div>
  );
}

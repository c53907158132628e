import type { ComponentChildren, VNode } from "preact";
import { Controls } from "./core/controls.tsx";
import { Help } from "./core/help.tsx";
import { Picture, type PictureParts } from "./core/picture.tsx";
import type { Session } from "./core/session.ts";
import { ExportDialog } from "./export/export-dialog.tsx";
import { Panels } from "./panels/panels.tsx";

interface PlayerProps {
  readonly session: Session;
  readonly heading: ComponentChildren;
  /** Goes above the listing. */
  readonly codeTools?: ComponentChildren;
  /** Takes the place of the run while the reader is editing. */
  readonly editor: ComponentChildren;
  readonly pictureParts?: PictureParts;
}

export function Player({ session, heading, codeTools, editor, pictureParts = {} }: PlayerProps): VNode {
  const isEditing = session.isEditing.value;
  const modes = [
    session.presenting.value && "presenting",
    session.presenting.value && session.presentsListing.value && "with-listing",
    session.summary.value.prints && "prints",
    isEditing && "editing",
  ];
  return (
    <div
      class={["player", ...modes].filter(Boolean).join(" ")}
      aria-busy={!session.isReady.value && !isEditing}
    >
      {heading}
      {isEditing ? (
        <div class="workbench">{editor}</div>
      ) : (
        <>
          <div class="workspace">
            <Picture session={session} parts={pictureParts} />
            <Panels session={session} codeTools={codeTools} />
          </div>
          <Controls session={session} />
        </>
      )}
      <Help session={session} />
      {session.exporting.value && <ExportDialog session={session} />}
    </div>
  );
}

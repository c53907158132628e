import type { ComponentChildren, VNode } from "preact";
import { loadMessages } from "../locale/messages.ts";
import { Controls } from "./core/controls.tsx";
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
  const classes = [
    modes.isPresenting.value && "presenting",
    modes.isPresenting.value && modes.presentsListing.value && "with-listing",
    stepper.summary.value.prints && "prints",
    isEditing && "editing",
  ];
  return (
    <div
      class={["player", ...classes].filter(Boolean).join(" ")}
      aria-busy={!stepper.isReady.value && !isEditing}
    >
      {heading}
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

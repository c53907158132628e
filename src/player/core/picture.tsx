import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Phrase } from "../../locale/phrase.ts";
import { fitScale, windowOf } from "../../scene/camera.ts";
import type { Parts, Session } from "../session.ts";
import { keepFocus, useSize } from "./dom.ts";
import { adjustCamera, Gestures } from "./gestures.ts";
import { IconButton } from "./icon.tsx";
import { Painted } from "./painted.tsx";
import { Places } from "./places.tsx";
import { isCrowded, SceneView } from "./scene-view.tsx";
import { Sentence } from "./sentence.tsx";
import { Verdicts } from "./verdicts.tsx";
import { ViewsMenu } from "./views-menu.tsx";

/** A picture that has been shrunk below this offers to zoom. */
const COMFORTABLE_SCALE = 0.55;

/** What an activity puts in place of the card's usual parts. */
export interface PictureParts {
  readonly top?: ComponentChildren;
  readonly narration?: Phrase;
  readonly overlay?: ComponentChildren;
  readonly foot?: ComponentChildren;
  /** In place of both the stage and the foot. */
  readonly body?: ComponentChildren;
}

function Stage({
  overlay,
  ...parts
}: Parts<"text" | "stepper" | "playback" | "host"> & { overlay: ComponentChildren }): VNode {
  const { text, stepper } = parts;
  const { picture } = stepper.view.value;
  const [screen, camera] = [stepper.pictureSize.value, stepper.camera.value];
  const gestures = useMemo(
    () =>
      new Gestures({
        adjust: (...how) => adjustCamera(stepper, ...how),
        canPan: () => stepper.camera.value.zoom > 1,
      }),
    [stepper],
  );
  const stage = useSize((size) => stepper.set("pictureSize", size));
  const window = screen && windowOf(picture, screen, camera);
  const isZoomed = camera.zoom > 1;
  const zooms = screen && (isZoomed || fitScale(picture, screen) < COMFORTABLE_SCALE);
  return (
    <div class={zooms ? "stage zooms" : "stage"}>
      <div ref={stage} class={isZoomed ? "canvas zoomed" : "canvas"} data-picture {...gestures.handlers}>
        {window && !overlay && isCrowded(picture) && stepper.isScrubbing.value ? (
          <Painted drawing={picture} window={window} />
        ) : (
          <SceneView
            {...parts}
            drawing={picture}
            label={text("picture")}
            overlay={overlay}
            underlay={<Places {...parts} />}
            window={window}
          />
        )}
      </div>
      {zooms && (
        <div class="zoom">
          <IconButton icon="plus" label={text("zoomIn")} onClick={() => adjustCamera(stepper, 2)} />
          <IconButton icon="minus" label={text("zoomOut")} onClick={() => adjustCamera(stepper, 0.5)} />
          <IconButton
            icon="fit"
            label={text("zoomReset")}
            onClick={() => stepper.set("camera", { zoom: 1 })}
          />
        </div>
      )}
    </div>
  );
}

export function Picture({ given, ...parts }: Session & { given: PictureParts }): VNode {
  const { text, stepper } = parts;
  const { narration, opensAt } = stepper.view.value;
  return (
    <section class="card picture" aria-label={text("picture")}>
      {given.top}
      <p class="narration" aria-live="polite" aria-atomic="true" tabIndex={-1}>
        <Sentence phrase={given.narration ?? narration} />{" "}
        {opensAt !== undefined && !given.narration && (
          <button type="button" class="link" onClickCapture={keepFocus} onClick={() => stepper.seek(opensAt)}>
            {text("openCall")}
          </button>
        )}
      </p>
      <ViewsMenu {...parts} />
      {given.body ?? (
        <>
          <Stage {...parts} overlay={given.overlay} />
          {given.foot ?? <Verdicts {...parts} />}
        </>
      )}
    </section>
  );
}

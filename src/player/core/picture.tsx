import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Phrase } from "../../locale/phrase.ts";
import { fitScale, windowOf } from "../../scene/camera.ts";
import { useSize } from "../use-size.ts";
import { keepFocus } from "./dom.ts";
import { adjustCamera, Gestures } from "./gestures.ts";
import { IconButton } from "./icon.tsx";
import { SceneView } from "./scene-view.tsx";
import { Sentence } from "./sentence.tsx";
import type { Session } from "./session.ts";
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

function Stage({ session, overlay }: { session: Session; overlay: ComponentChildren }): VNode {
  const { text } = session;
  const { picture } = session.view.value;
  const [screen, camera] = [session.pictureSize.value, session.camera.value];
  const gestures = useMemo(
    () =>
      new Gestures({
        adjust: (...how) => adjustCamera(session, ...how),
        canPan: () => session.camera.value.zoom > 1,
      }),
    [session],
  );
  const stage = useSize((size) => {
    session.pictureSize.value = size;
    session.refresh();
  });
  const isZoomed = camera.zoom > 1;
  return (
    <div class="stage">
      <div ref={stage} class={isZoomed ? "canvas zoomed" : "canvas"} {...gestures.handlers}>
        <SceneView
          session={session}
          drawing={picture}
          label={text("picture")}
          overlay={overlay}
          window={screen && windowOf(picture, screen, camera)}
        />
      </div>
      {screen && (isZoomed || fitScale(picture, screen) < COMFORTABLE_SCALE) && (
        <div class="zoom">
          <IconButton icon="plus" label={text("zoomIn")} onClick={() => adjustCamera(session, 2)} />
          <IconButton icon="minus" label={text("zoomOut")} onClick={() => adjustCamera(session, 0.5)} />
          <IconButton icon="fit" label={text("zoomReset")} onClick={() => session.look({ zoom: 1 })} />
        </div>
      )}
    </div>
  );
}

export function Picture({ session, parts }: { session: Session; parts: PictureParts }): VNode {
  const { narration, opensAt } = session.view.value;
  return (
    <section class="card picture" aria-label={session.text("picture")}>
      {parts.top}
      <p class="narration" aria-live="polite" aria-atomic="true" tabIndex={-1}>
        <Sentence phrase={parts.narration ?? narration} />{" "}
        {opensAt !== undefined && !parts.narration && (
          <button type="button" class="link" onClickCapture={keepFocus} onClick={() => session.seek(opensAt)}>
            {session.text("openCall")}
          </button>
        )}
      </p>
      <ViewsMenu session={session} />
      {parts.body ?? (
        <>
          <Stage session={session} overlay={parts.overlay} />
          {parts.foot ?? <Verdicts session={session} />}
        </>
      )}
    </section>
  );
}

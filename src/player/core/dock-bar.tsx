import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Parts } from "../session.ts";
import { IconButton } from "./icon.tsx";

const SWIPE_PIXELS = 40;

/** For a sheet: a swipe up or down closes it, unless that is on a part that scrolls or is dragged. */
export function useSwipe(
  onSwipe: () => void,
): Record<`onPointer${"Down" | "Up"}`, (event: PointerEvent) => void> {
  const start = useRef<PointerEvent | undefined>(undefined);
  return {
    onPointerDown(event) {
      start.current = (event.target as Element).closest(".panels, .timeline, .zoomed") ? undefined : event;
    },
    onPointerUp({ clientX, clientY }) {
      const { clientX: x = clientX, clientY: y = clientY } = start.current ?? {};
      if (Math.abs(clientY - y) > Math.max(SWIPE_PIXELS, Math.abs(clientX - x))) onSwipe();
    },
  };
}

/** A sheet has room for the picture or the listing, and not for both. */
export function DockBar({ text, modes }: Parts<"text" | "modes">): VNode {
  return (
    <div class="dock-bar">
      <div class="activities">
        {[false, true].map((isListing) => (
          <button
            key={isListing}
            type="button"
            aria-pressed={isListing === modes.docksListing.value}
            onClick={() => modes.dockListing(isListing)}
          >
            {text(isListing ? "code" : "picture")}
          </button>
        ))}
      </div>
      <IconButton icon="close" label={text("close")} onClick={() => modes.dockAt(undefined)} />
    </div>
  );
}

import type { Session } from "./session.ts";

/** The view fills the window by itself, so it does not matter if full screen is refused, as on an iPhone. */
export function togglePresenting({ presenting }: Session): void {
  presenting.value = !presenting.value;
  if (presenting.value) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

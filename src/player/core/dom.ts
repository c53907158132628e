import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Size } from "../../scene/camera.ts";

/** Reports an element's size as it changes; undefined while it is hidden. */
export function useSize(onSize: (size: Size | undefined) => void): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const report = useRef(onSize);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      report.current(width > 0 && height > 0 ? { width, height } : undefined);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return element;
}

/**
 * Scrolls only the list, and only when its marked line is out of view. It waits for the frame, so that
 * the page is laid out once, with the whole step in it. `early-steps.tsx` copies its source into the page,
 * so it can use nothing else of ours.
 */
export function reveal(list: HTMLElement | null, selector: string): void {
  requestAnimationFrame(() => {
    const line = list?.querySelector<HTMLElement>(selector);
    if (!list || !line) return;
    const top = line.offsetTop - list.scrollTop;
    if (top < 0 || top + line.offsetHeight > list.clientHeight)
      list.scrollTop = line.offsetTop - (list.clientHeight - line.offsetHeight) / 2;
  });
}

/** The timeline is where the keys work best. */
export function focusTimeline(): void {
  document.querySelector<HTMLElement>(".timeline input")?.focus({ preventScroll: true });
}

/** For a click on a button that then goes away, which would drop the keyboard's focus. */
export function keepFocus(event: Event): void {
  if ((event.target as Element).closest("button")) focusTimeline();
}

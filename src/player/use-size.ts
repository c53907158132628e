import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Size } from "../scene/camera.ts";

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

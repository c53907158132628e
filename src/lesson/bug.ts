import type { Language } from "../trace/format.ts";
import type { Lesson } from "./define.ts";

/** A listing with its lesson's mistake in it. */
export function brokenListing({ bug }: Lesson, source: string, language: Language): string | undefined {
  const [right, wrong] = bug?.[language] ?? [];
  if (right === undefined || wrong === undefined) return undefined;
  const pieces = source.split(right);
  if (pieces.length !== 2)
    throw new Error(`bug.${language}: the listing must hold this exactly once: ${right}`);
  return pieces.join(wrong);
}

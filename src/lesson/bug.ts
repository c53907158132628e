import type { Lesson } from "./define.ts";

type Listings = { readonly python: string; readonly cpp?: string };

function planted(source: string, [right, wrong]: readonly [string, string]): string {
  const pieces = source.split(right);
  if (pieces.length !== 2) throw new Error(`bug: the listing must hold this exactly once: ${right}`);
  return pieces.join(wrong);
}

/** A lesson's listings with its mistake in them, if it has one. */
export function brokenListings({ bug }: Lesson, { python, cpp }: Listings): Listings | undefined {
  if (!bug) return undefined;
  if (cpp && !bug.cpp) throw new Error("bug: it needs a `cpp` too, since the lesson has a listing in C++");
  return { python: planted(python, bug.python), ...(cpp && bug.cpp && { cpp: planted(cpp, bug.cpp) }) };
}

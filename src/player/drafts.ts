import type { Language } from "../trace/format.ts";

/** A program as the reader has typed it. */
export interface Draft {
  readonly id: string;
  readonly language: Language;
  readonly source: string;
  readonly stdin: string;
  readonly call: string;
  readonly expected: string;
  /** It began as somebody else's, in a link or a file. */
  readonly isBorrowed: boolean;
}

/** Each draft has a key of its own, so that two tabs never write over each other's. */
const PREFIX = "gaam.draft.";
const VERSION = 1;

export function newDraft(parts: Partial<Draft> = {}): Draft {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return {
    id,
    language: "python",
    source: "",
    stdin: "",
    call: "",
    expected: "",
    isBorrowed: false,
    ...parts,
  };
}

/** Nothing for one that is damaged, or that a newer version wrote. */
export function parseDraft(id: string, text: string | null): (Draft & { savedAt: number }) | undefined {
  try {
    const { version, language, source, stdin, call, expected, isBorrowed, savedAt } = JSON.parse(text ?? "");
    const isSound =
      version === VERSION &&
      /^(python|cpp)$/.test(language) &&
      [source, stdin, call, expected].every((part) => typeof part === "string");
    return isSound
      ? {
          id,
          language,
          source,
          stdin,
          call,
          expected,
          isBorrowed: isBorrowed === true,
          savedAt: Number(savedAt),
        }
      : undefined;
  } catch {
    return undefined;
  }
}

/** Latest first. Storage may be denied. */
export function savedDrafts(): Draft[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const drafts = keys.flatMap(
      (key) => parseDraft(key.slice(PREFIX.length), localStorage.getItem(key)) ?? [],
    );
    return drafts.sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

/** An empty one is removed. Returns whether all of it was kept: an input may be too large, and is then left out. */
export function saveDraft({ id, ...draft }: Draft): boolean {
  const attempt = (parts: object) => {
    try {
      if (draft.source.trim() === "") localStorage.removeItem(PREFIX + id);
      else
        localStorage.setItem(
          PREFIX + id,
          JSON.stringify({ ...parts, version: VERSION, savedAt: Date.now() }),
        );
      return true;
    } catch {
      return false;
    }
  };
  if (attempt(draft)) return true;
  attempt({ ...draft, stdin: "", expected: "" });
  return false;
}

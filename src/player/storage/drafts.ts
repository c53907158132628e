// A draft, and its record in local storage. `DraftKeeper` does the writing.

import * as v from "valibot";
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from "../../languages/table.ts";

/** A program as the reader has typed it. */
export interface Draft {
  readonly id: string;
  readonly language: Language;
  readonly source: string;
  readonly stdin: string;
  readonly call: string;
  readonly expected: string;
  /** Its tests, and what it is compared and searched with. `editor/setup.ts` reads them. */
  readonly tests: string;
  readonly setup: string;
  /** It began as somebody else's, in a link or a file. */
  readonly isBorrowed: boolean;
}

export const TEXTS = ["source", "stdin", "call", "expected", "tests", "setup"] as const;
export type TextName = (typeof TEXTS)[number];

export interface DraftRecord extends Draft {
  readonly savedAt: number;
  /** The texts that are in IndexedDB. The record has only their beginnings. */
  readonly long: readonly TextName[];
}

/** Whose drafts they are: the playground's, or those of one listing of a lesson, of its bug or of its problem. */
export type DraftGroup = "playground" | `${"lesson" | "bug" | "solve"}.${string}.${Language}`;

const PREFIX = "gaam.draft.";
const VERSION = 3;

const Stored = v.object({
  version: v.picklist([1, 2, VERSION]),
  language: v.picklist(LANGUAGES),
  source: v.string(),
  stdin: v.string(),
  call: v.string(),
  expected: v.string(),
  tests: v.optional(v.string(), ""),
  setup: v.optional(v.string(), ""),
  isBorrowed: v.boolean(),
  savedAt: v.number(),
  // Version 1 had every text whole.
  long: v.optional(v.array(v.picklist(TEXTS)), []),
});

export const randomId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** For a draft whose own id is taken. */
export const freshIdIn = (group: DraftGroup): string =>
  group === "playground" ? randomId() : `${group}.${randomId()}`;

export function newDraft(parts: Partial<Draft> = {}): Draft {
  return {
    id: randomId(),
    language: DEFAULT_LANGUAGE,
    source: "",
    stdin: "",
    call: "",
    expected: "",
    tests: "",
    setup: "",
    isBorrowed: false,
    ...parts,
  };
}

/** Nothing for one that is damaged, or that a newer version wrote. */
export function parseDraft(id: string, text: string | null): DraftRecord | undefined {
  try {
    const { version: _, ...record } = v.parse(Stored, JSON.parse(text ?? ""));
    return { id, ...record };
  } catch {
    return undefined;
  }
}

/** Null if nothing is stored under the id, or storage is denied. */
export function readRecord(id: string): DraftRecord | undefined | null {
  try {
    const text = localStorage.getItem(PREFIX + id);
    return text === null ? null : parseDraft(id, text);
  } catch {
    return null;
  }
}

/** One with no text at all is removed. Returns false if storage is full or denied. */
export function writeRecord({ id, ...record }: DraftRecord): boolean {
  try {
    if (record.long.length === 0 && TEXTS.every((name) => !record[name].trim()))
      localStorage.removeItem(PREFIX + id);
    else localStorage.setItem(PREFIX + id, JSON.stringify({ ...record, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}

export const groupOf = (id: string): DraftGroup =>
  (RegExp(`^(lesson|bug|solve)\\..+\\.(${LANGUAGES.join("|")})`).exec(id)?.[0] as DraftGroup) ?? "playground";

/** Latest first: those of one group, or all. */
export function savedDrafts(group?: DraftGroup): DraftRecord[] {
  try {
    return Object.keys(localStorage)
      .flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []))
      .flatMap((id) => ((!group || groupOf(id) === group) && readRecord(id)) || [])
      .sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

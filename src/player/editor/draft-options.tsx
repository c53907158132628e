import type { VNode } from "preact";
import type { Locale } from "../../locale/locale.ts";
import { type Draft, type DraftRecord, TEXTS } from "../storage/drafts.ts";

const TITLE_LENGTH = 40;
const BOILERPLATE = /^(#\s*(include|define|pragma)|using |typedef |import |from )/;

/** The first line that is neither the same in every program nor in the original. */
function titleOf(draft: Draft, original: string): string {
  const linesOf = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);
  const [lines, known] = [TEXTS.flatMap((name) => linesOf(draft[name])), new Set(linesOf(original))];
  const line = lines.find((each) => !known.has(each) && !BOILERPLATE.test(each));
  return (line ?? lines[0] ?? "").slice(0, TITLE_LENGTH);
}

interface DraftOptionsProps {
  readonly drafts: readonly DraftRecord[];
  readonly lang: Locale;
  /** The listing that they are all edits of. */
  readonly original?: string;
}

/** Drafts in a menu. Those of the same title are told apart by when they were saved. */
export function DraftOptions({ drafts, lang, original = "" }: DraftOptionsProps): VNode {
  const titled = drafts.map((draft) => ({ ...draft, title: titleOf(draft, original) }));
  return (
    <>
      {titled.map(({ id, title, savedAt }) => {
        const hasTwin = titled.some((other) => other.title === title && other.id !== id);
        return (
          <option key={id} value={id} dir="ltr">
            {hasTwin ? `${title} (\u2068${new Date(savedAt).toLocaleString(lang)}\u2069)` : title}
          </option>
        );
      })}
    </>
  );
}

import type { VNode } from "preact";
import { LANGUAGE_NAMES } from "../../locale/locale.ts";
import type { Language } from "../../trace/format.ts";
import type { Session } from "./session.ts";

interface LanguagesProps {
  readonly session: Session;
  readonly languages: readonly string[];
  readonly chosen: Language;
  readonly choose: (language: Language) => void;
}

export function Languages({ session, languages, chosen, choose }: LanguagesProps): VNode {
  return (
    <fieldset class="languages" dir="ltr" aria-label={session.text("codeLanguage")}>
      {(languages as Language[]).map((language) => (
        <button
          key={language}
          type="button"
          aria-pressed={language === chosen}
          onClick={() => choose(language)}
        >
          {LANGUAGE_NAMES[language]}
        </button>
      ))}
    </fieldset>
  );
}

import type { VNode } from "preact";
import { FACTS, type Language } from "../../languages/table.ts";
import type { Parts } from "../session.ts";

interface LanguageSwitchProps extends Parts<"text"> {
  readonly languages: readonly string[];
  readonly chosen: Language;
  readonly choose: (language: Language) => void;
}

export function LanguageSwitch({ text, languages, chosen, choose }: LanguageSwitchProps): VNode {
  return (
    <fieldset class="languages" dir="ltr" aria-label={text("codeLanguage")}>
      {(languages as Language[]).map((language) => (
        <button
          key={language}
          type="button"
          aria-pressed={language === chosen}
          onClick={() => choose(language)}
        >
          {FACTS[language].name}
        </button>
      ))}
    </fieldset>
  );
}

import { DEFAULT_LANGUAGE, type Language, type Sources } from "../languages/table.ts";
import type { Code } from "./trial.ts";

/** The model solution in `wanted`, or else the one that there is. */
export function modelOf(
  { solutions }: { readonly solutions: Sources },
  wanted: Language = DEFAULT_LANGUAGE,
): Code {
  const language = wanted in solutions ? wanted : (Object.keys(solutions)[0] as Language);
  return { language, source: solutions[language] ?? "" };
}

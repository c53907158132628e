import { join } from "node:path";
import { ArticleFault } from "../article/document.ts";
import { readStatement, type Statement } from "../article/statement.ts";
import type { Locale } from "../locale/locale.ts";
import { Mistake } from "./mistake.ts";
import type { ProblemFiles } from "./problem-files.ts";

/** A problem's statement in each language that it has. */
export function statementsOf({
  folder,
  statements,
  problem,
}: ProblemFiles): Partial<Record<Locale, Statement>> {
  const read = ([lang, markdown]: [Locale, string]) => {
    try {
      return [lang, readStatement(markdown, problem.samples, lang)];
    } catch (error) {
      if (!(error instanceof ArticleFault)) throw error;
      const place = { path: join(folder, `${lang}.md`), line: error.line };
      throw new Mistake(place, `mistake.${error.kind}`, { reason: error.message });
    }
  };
  return Object.fromEntries((Object.entries(statements) as [Locale, string][]).map(read));
}

export const markdownOf = (statements: Partial<Record<Locale, Statement>>): Record<string, string> =>
  Object.fromEntries(Object.entries(statements).map(([lang, { markdown }]) => [lang, markdown]));

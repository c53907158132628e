import type { Language } from "../trace/format.ts";

/** The query of a lesson's address. */
export function queryFor(
  { input, language }: { input: Readonly<Record<string, string>>; language: Language },
  step: number,
  flags: readonly string[] = [],
): string {
  const query = new URLSearchParams({
    ...input,
    ...(language !== "python" && { code: language }),
    step: `${step}`,
  });
  return `?${query.toString().replaceAll("%2C", ",")}${flags.map((flag) => `&${flag}`).join("")}`;
}

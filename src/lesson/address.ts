import { DEFAULT_LANGUAGE, type Language } from "../languages/table.ts";

/** Parts of an address that are not inputs: ours, and those that other sites add to links. */
export const isAddressWord = (name: string): boolean =>
  /^(step|random|present|predict|bug|embed|code|utm_\w+|fbclid|gclid)$/.test(name);

/** The inputs in an address. It cannot be asked what it means, so a semicolon marks its lines as a plain list, not a paste. */
export const inputsIn = (query: Iterable<[string, string]>): [string, string][] =>
  [...query].map(([name, text]) => [name, /\d\s*\n\s*\d/.test(text) ? `${text};` : text]);

/** The query of a lesson's address. */
export function queryFor(
  { input, language }: { input: Readonly<Record<string, string>>; language: Language },
  step: number,
  flags: readonly string[] = [],
): string {
  const query = new URLSearchParams({
    ...input,
    ...(language !== DEFAULT_LANGUAGE && { code: language }),
    step: `${step}`,
  });
  return `?${query.toString().replaceAll("%2C", ",")}${flags.map((flag) => `&${flag}`).join("")}`;
}

import { strToU8, zipSync } from "fflate";
import { FACTS } from "../languages/table.ts";
import type { Comparing, Test } from "./trial.ts";

/** So that one seed always gives the same bytes. */
const PACKED_AT = new Date(2000, 0, 1);

export interface Statements {
  /** By their languages. */
  readonly markdown: Readonly<Record<string, string>>;
  /** By the names that it shows them by. */
  readonly images: ReadonlyMap<string, Uint8Array>;
}

/** A problem for another judge. */
export function problemZip(
  { markdown, images }: Statements,
  tests: readonly Test[],
  { checker, tolerance }: Comparing,
): Uint8Array<ArrayBuffer> {
  const files: Record<string, string> = {};
  for (const [lang, statement] of Object.entries(markdown)) files[`statement.${lang}.md`] = statement;
  for (const [at, { input, answer }] of tests.entries()) {
    files[`in/input${at + 1}.txt`] = input;
    files[`out/output${at + 1}.txt`] = answer;
  }
  if (tolerance !== undefined) files["problem.yaml"] = `validator_flags: float_tolerance ${tolerance}\n`;
  if (checker) {
    files["problem.yaml"] = "validation: custom\n";
    files[`checker${FACTS[checker.language].endings[0]}`] = checker.source;
  }
  const packed = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  return zipSync(Object.fromEntries([...packed, ...images]), { mtime: PACKED_AT }) as Uint8Array<ArrayBuffer>;
}

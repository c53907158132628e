// What a draft holds for judging its program. Each is kept as one text, as its source and its input are.
import * as v from "valibot";
import { COMMON_FORMATS } from "../../judge/format/common.ts";
import type { TestSet } from "../../judge/test-files.ts";
import type { Comparing } from "../../judge/trial.ts";
import { DEFAULT_LANGUAGE, LANGUAGES } from "../../languages/table.ts";
import { Refusal } from "../../locale/messages.ts";
import { typedTolerance } from "../../locale/typed.ts";

const text = v.optional(v.string(), "");
const Code = v.optional(v.object({ language: v.picklist(LANGUAGES), source: v.string() }), {
  language: DEFAULT_LANGUAGE,
  source: "",
});

const SetupSchema = v.object({
  sure: Code,
  inputs: v.optional(v.picklist(["format", "generator"]), "format"),
  format: v.optional(v.string(), COMMON_FORMATS.array),
  generator: Code,
  tolerance: text,
  ignoreCase: v.optional(v.boolean(), false),
  checker: Code,
});

const TestsSchema = v.object({
  tests: v.optional(v.array(v.object({ name: v.string(), input: v.string(), answer: v.string() })), []),
  demands: v.optional(
    v.array(
      v.object({
        kind: v.picklist(["checker", "tolerance", "interactive"]),
        path: v.string(),
        setting: v.string(),
      }),
    ),
    [],
  ),
});

export type Setup = v.InferOutput<typeof SetupSchema>;

/** Each throws for a text that is not one. An empty text gives the defaults. */
export const parseSetup = (stored: string): Setup => v.parse(SetupSchema, JSON.parse(stored || "{}"));
export const parseTests = (stored: string): TestSet => v.parse(TestsSchema, JSON.parse(stored || "{}"));

export const storedTests = (set: TestSet): string => (set.tests.length > 0 ? JSON.stringify(set) : "");

export function comparingIn({ tolerance: typed, ignoreCase, checker }: Setup): Comparing {
  const tolerance = typedTolerance(typed);
  if (typed.trim() && tolerance === undefined) throw new Refusal("compare.badTolerance", { typed });
  return { tolerance, ignoreCase, checker: checker.source.trim() ? checker : undefined };
}

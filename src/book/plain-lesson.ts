// A lesson with no `lesson.ts`: its front matter names the entry and the inputs, and the code is written for it.
import * as v from "valibot";
import type { Argument, Words } from "../lesson/define.ts";
import { type Field, integer, text } from "../lesson/fields.ts";
import { integerList, rowList } from "../lesson/lists.ts";
import { message } from "../locale/messages.ts";
import { foldTyped } from "../locale/typed.ts";
import { Mistake } from "./mistake.ts";
import { onlyKeys, wholeNumber, type YamlFile } from "./yaml-file.ts";

const FIELDS = { integer, integerList, rowList, text };
/** Within a C++ `int`. */
const LARGEST = 1e9;
const LONGEST = 200;

const Value = v.union(
  [v.string(), v.array(v.string()), v.array(v.array(v.string()))],
  "5, [3, 1, 2], [[0, 1], [1, 2]], kitten",
);
const Described = onlyKeys({
  default: Value,
  label: v.optional(v.string('"…"')),
  min: v.optional(wholeNumber),
  max: v.optional(wholeNumber),
});
const name = v.pipe(v.string("my_function"), v.regex(/^[\p{XID_Start}_]\p{XID_Continue}*$/u, "my_name"));
const isBare = (given: unknown) => typeof given !== "object" || Array.isArray(given);

export const Declared = v.object({
  entry: name,
  place: v.optional(wholeNumber),
  needs: v.optional(v.array(v.string(), "[heap]")),
  inputs: v.optional(
    v.record(
      name,
      v.lazy((given) => (isBare(given) ? Value : Described)),
      "n: 5",
    ),
    {},
  ),
  examples: v.optional(v.record(v.string(), v.record(v.string(), Value, "{ n: 5 }"), "Small: { n: 5 }"), {}),
});

export interface DeclaredLesson {
  readonly entry: string;
  readonly place: number | undefined;
  readonly needs: readonly string[] | undefined;
  readonly inputs: Record<string, { readonly field: keyof typeof FIELDS; readonly options: object }>;
  readonly examples: Record<string, Record<string, Argument>>;
}

type Given = v.InferOutput<typeof Value>;

/** As a reader would type it. */
const typed = (value: Given): string =>
  typeof value === "string" ? value : value.map(typed).join(value.some(Array.isArray) ? "; " : " ");

function fieldFor(value: Given, isQuoted: boolean): keyof typeof FIELDS {
  if (typeof value !== "string") return value.some(Array.isArray) ? "rowList" : "integerList";
  const folded = foldTyped(value);
  if (isQuoted || !/^[-\d\s,.]+$/.test(folded)) return "text";
  return /\d +[-\d].*,|,.*\d +[-\d]/.test(folded)
    ? "rowList"
    : /[\s,]/.test(folded)
      ? "integerList"
      : "integer";
}

export function declarationIn(
  declared: v.InferOutput<typeof Declared>,
  file: YamlFile,
): { declaration: DeclaredLesson; labels: Pick<Words, "inputs" | "examples"> } {
  const declaration: DeclaredLesson = {
    entry: declared.entry,
    place: declared.place,
    needs: declared.needs,
    inputs: {},
    examples: {},
  };
  const labels = { inputs: {} as Record<string, string>, examples: {} as Record<string, string> };

  function parse(input: string, value: Given, keys: readonly string[]): Argument {
    const known = Object.hasOwn(declaration.inputs, input) && declaration.inputs[input];
    const place = file.placeOf(...keys, input);
    if (!known)
      throw new Mistake(place, "mistake.unknownKey", {
        name: input,
        example: Object.keys(declared.inputs).join(", "),
      });
    const read = (FIELDS[known.field](known.options as never) as Field<Argument>).parse(
      typed(value),
      {} as never,
    );
    if ("value" in read) return read.value;
    throw new Mistake(place, "mistake.value", (lang) => ({
      reason: message(lang, read.problem, { name: input, ...read.values }),
    }));
  }

  for (const [input, given] of Object.entries(declared.inputs)) {
    const described = (isBare(given) ? { default: given } : given) as v.InferOutput<typeof Described>;
    const { default: value, label = input, min = -LARGEST, max = LARGEST } = described;
    const field = fieldFor(value, file.isQuoted("inputs", input, ...(isBare(given) ? [] : ["default"])));
    if (min > max) throw new Mistake(file.placeOf("inputs", input), "mistake.bounds", { min, max });
    const options = { initial: undefined, min, max, maxLength: LONGEST };
    declaration.inputs[input] = { field, options };
    Object.assign(options, { initial: parse(input, value, ["inputs"]) });
    labels.inputs[input] = label;
  }
  // Examples go by their places, so that each language can give them its own names.
  for (const [index, [label, values]] of Object.entries(declared.examples).entries()) {
    const parsed = Object.entries(values).map(([input, value]) => [
      input,
      parse(input, value, ["examples", label]),
    ]);
    declaration.examples[`example${index + 1}`] = Object.fromEntries(parsed);
    labels.examples[`example${index + 1}`] = label;
  }
  return { declaration, labels };
}

/** The `lesson.ts` that it stands for. */
export function codeFor({ inputs, ...rest }: DeclaredLesson): string {
  const fields = Object.entries(inputs).map(
    ([input, { field, options }]) => `[${JSON.stringify(input)}]: gaam.${field}(${JSON.stringify(options)})`,
  );
  return `import * as gaam from "gaam";
export default gaam.defineLesson({ ...${JSON.stringify(rest)}, inputs: { ${fields.join(", ")} } });`;
}

import type { Locale } from "../locale/locale.ts";
import { type MessageKey, message, Refusal } from "../locale/messages.ts";
import { fill, joinPhrases, type Phrase, type Saying, type Values } from "../locale/phrase.ts";
import { excerpt, foldTyped, typedInteger } from "../locale/typed.ts";
import { LARGEST_SEED, seeded } from "../random.ts";
import type { Input, Lesson, Words } from "./define.ts";
import type { Parsed, Problem } from "./fields.ts";
import { likeDefault, type Picker } from "./random-input.ts";

/** Inputs as someone wrote them: names and values, in any spelling. */
export type Typed = readonly (readonly [string, string])[];

export class InputRefusal extends Refusal {
  constructor(
    readonly field: string,
    key: MessageKey,
    values: Values,
  ) {
    super(key, { name: field, ...values });
  }
}

/** Its reason is in the lesson's own words, which whoever catches it must supply. */
export class BrokenPremise extends InputRefusal {
  wordsIn: ((lang: Locale) => Words) | undefined;

  constructor(
    field: string,
    private readonly saying: Saying,
  ) {
    super(field, "input.premise", { reason: saying.key });
  }

  override in(lang: Locale): Phrase {
    const { key, values } = this.saying;
    const reason = fill(this.wordsIn?.(lang).say[key] ?? key, values, lang);
    return message(lang, this.key, { ...this.values, reason });
  }
}

type Notes = NonNullable<Parsed<unknown>["notes"]>;

export const explainNotes = (notes: Notes, lang: Locale): Phrase =>
  joinPhrases(
    notes.map(({ key, values }) => message(lang, key, values)),
    " ",
  );

/** Each reading comes with what to type for it alone. */
export class Ambiguous extends InputRefusal {
  constructor(
    field: string,
    readonly readings: readonly { readonly notes: Notes; readonly typed: Typed }[],
  ) {
    super(field, "input.ambiguous", {});
  }

  override in(lang: Locale): Phrase {
    const ways = this.readings.map(({ notes, typed }) =>
      message(lang, "input.reading", {
        how: explainNotes(notes, lang),
        typed: typed.map(([name, text]) => `${name}="${text}"`).join(" "),
      }),
    );
    return joinPhrases([super.in(lang), ...ways], "\n");
  }
}

/** Each text under its proper name. */
export function byName(names: readonly string[], typed: Typed): Map<string, string> {
  const given = new Map<string, string>();
  for (const [spelling, text] of typed) {
    const folded = foldTyped(spelling);
    const name =
      names.find((n) => n === folded) ?? names.find((n) => n.toLowerCase() === folded.toLowerCase());
    if (!name) throw new InputRefusal(excerpt(folded), "input.unknown", { names: names.join(", ") });
    if (given.has(name)) throw new InputRefusal(name, "input.twice", {});
    given.set(name, text);
  }
  return given;
}

/** Inputs that are not given come from `base` or the defaults, moved into range if need be. */
export function readInput(
  lesson: Lesson,
  typed: Typed,
  base: Input = {},
  onNotes?: (notes: Notes) => void,
): Input {
  const given = byName(Object.keys(lesson.inputs), typed);
  const input: Record<string, Input[string]> = {};
  for (const [name, field] of Object.entries(lesson.inputs)) {
    const text = given.get(name);
    const earlier = input as never;
    const read: Parsed<Input[string]> | Problem =
      text === undefined
        ? { value: field.fit(base[name] ?? field.initial, earlier) }
        : field.parse(text, earlier);
    if ("problem" in read) throw new InputRefusal(name, read.problem, read.values);
    if (read.rivals) {
      const spelt = ({ value, notes = [], others = {} }: Parsed<Input[string]>) => ({
        notes,
        typed: Object.entries({ [name]: field.format(value), ...others }),
      });
      throw new Ambiguous(name, [read, ...read.rivals].map(spelt));
    }
    if (read.notes) onNotes?.(read.notes);
    for (const [other, said] of Object.entries(read.others ?? {}))
      if (!given.has(other)) given.set(other, said);
    input[name] = read.value;
  }
  const refusal = lesson.refuse?.(input);
  if (refusal) throw new BrokenPremise(refusal.field, refusal.say);
  return input;
}

export function formatInput(lesson: Lesson, input: Input): Record<string, string> {
  const fields = Object.entries(lesson.inputs);
  return Object.fromEntries(
    fields.map(([name, field]) => [name, field.format(input[name] ?? field.initial)]),
  );
}

/** `name` is what the seed is called where it was typed. */
export function randomInput(lesson: Lesson, typedSeed: string, name: string): Input {
  const seed = typedInteger(typedSeed) ?? -1;
  if (seed < 0 || seed > LARGEST_SEED) {
    throw new InputRefusal(name, "input.seed", { max: LARGEST_SEED, typed: excerpt(typedSeed) });
  }
  const next = seeded(seed);
  const pick: Picker = (min, max) => min + Math.floor((next() / 2 ** 32) * (max - min + 1));
  return lesson.random?.(pick) ?? likeDefault(lesson, pick);
}

/** A step as someone typed it; `last` is past any run's end. */
export function readStep(text: string, name: string): number {
  const step = foldTyped(text).toLowerCase() === "last" ? Number.POSITIVE_INFINITY : typedInteger(text);
  if (step === undefined || step < 1) throw new InputRefusal(name, "input.step", { typed: excerpt(text) });
  return step;
}

/** The call that runs a lesson on an input. */
export function callFor(lesson: Lesson, input: Input): string {
  const values = lesson.arguments?.(input) ?? Object.keys(lesson.inputs).map((name) => input[name]);
  // Integers, text and lists are spelled the same in JSON and in Python.
  return `${lesson.entry}(${values.map((value) => JSON.stringify(value)).join(", ")})`;
}

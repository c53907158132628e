// The names that a lesson and its listings must agree on.

import { isAddressWord } from "../lesson/address.ts";
import { missingNames } from "../lesson/reading.ts";
import type { Program } from "../trace/format.ts";
import type { LessonCode } from "./lesson-code.ts";
import { lineOfFunction, Mistake } from "./mistake.ts";

/** Inputs are passed by position, so the same names in another order would be given each other's values. */
function checkOrder({ lesson, placeOf }: LessonCode, source: string, path: string): void {
  const heading = source.split("\n").slice(lineOfFunction(source, lesson.entry) - 1);
  const words: string[] = /\(([^)]*)/.exec(heading.join(" "))?.[1]?.match(/\p{XID_Continue}+/gu) ?? [];
  const inputs = Object.keys(lesson.inputs);
  const parameters = [...new Set(words)].filter((word) => inputs.includes(word));
  if (!lesson.arguments && parameters.length === inputs.length && `${parameters}` !== `${inputs}`)
    throw new Mistake(placeOf("inputs"), "mistake.order", { path, names: parameters.join(", ") });
}

/** `path` is what the listing is called in a message. */
export function checkNames(code: LessonCode, listing: Program, path: string): void {
  const { lesson, placeOf } = code;
  const taken = Object.keys(lesson.inputs).find(isAddressWord);
  if (taken) throw new Mistake(placeOf("inputs"), "mistake.taken", { name: taken });
  const [name] = missingNames(lesson, listing);
  if (name)
    throw new Mistake(placeOf(name === lesson.entry ? "entry" : name), "mistake.name", { name, path });
  checkOrder(code, listing.source, path);
}

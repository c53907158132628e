import type { Input, Lesson } from "./define.ts";

export type Picker = (min: number, max: number) => number;

const TRIES = 30;

const isSorted = (items: readonly number[]) => items.every((item, at) => item >= (items[at - 1] ?? item));

function listLike(items: readonly number[], pick: Picker): number[] {
  const drawn = items.map(() => pick(Math.min(...items), Math.max(...items)));
  return isSorted(items) ? drawn.sort((a, b) => a - b) : drawn;
}

function like(value: Input[string], pick: Picker, hasLists: boolean): Input[string] {
  // Beside a list, a number is often its size or an index into it.
  if (typeof value === "number")
    return hasLists ? value : pick(value > 0 ? 1 : 2 * value, Math.max(2 * value, 5));
  if (typeof value === "string") return [...value].map((_, __, all) => all[pick(0, all.length - 1)]).join("");
  if (!Array.isArray(value)) return value;
  if (!value.some(Array.isArray)) return listLike(value, pick);
  const rows = value as readonly (readonly number[])[];
  const column = (at: number) => rows.flatMap((row) => row[at] ?? []);
  return rows.map((row) => row.map((_, at) => pick(Math.min(...column(at)), Math.max(...column(at)))));
}

/** For a lesson with no `random` of its own: an input shaped like its default, or that one if the lesson refuses them all. */
export function likeDefault({ inputs, refuse }: Lesson, pick: Picker): Input {
  const fields = Object.entries(inputs);
  const hasLists = fields.some(([, { initial }]) => typeof initial === "object");
  for (let tries = 0; tries < TRIES; tries++) {
    const input: Record<string, Input[string]> = {};
    for (const [name, field] of fields)
      input[name] = field.fit(like(field.initial, pick, hasLists), input as never);
    if (!refuse?.(input)) return input;
  }
  return Object.fromEntries(fields.map(([name, { initial }]) => [name, initial]));
}

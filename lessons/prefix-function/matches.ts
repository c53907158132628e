import { type Moment, type Now, onPassEnd, type Slot, upTo } from "gaam";

export type Input = { text: string; pattern: string };

export const [entryEnd, letterEnd] = [onPassEnd("prefix_function", 1), onPassEnd("find_all", 1)];

/** The length of the longest prefix of the pattern that `letters` ends with, by trying them all. */
export const overlap = (pattern: string, letters: string): number =>
  upTo(pattern.length + 1).findLast((length) => letters.endsWith(pattern.slice(0, length))) ?? 0;

export const longestBorder = (letters: string): number => overlap(letters, letters.slice(1));

export const occurrences = ({ text, pattern }: Input): number[] =>
  upTo(text.length).filter((start) => text.startsWith(pattern, start));

export const isSearching = (now: Moment): boolean =>
  now.frame("prefix_function") === undefined && now.calls("prefix_function").length > 0;

/** What a variable held before its latest assignment. */
export const formerOf = (slot: Slot): number => slot.asOf(Math.max(1, (slot.writtenAt ?? 1) - 1)).number;

/** The letter that is being read: of the text in the search, and of the pattern itself before that. */
function letterOf(now: Now<Input>) {
  const [line, i] = [isSearching(now) ? now.input.text : now.input.pattern, now.number("i")];
  return { line, i, letter: line.charAt(i) };
}

/** The latest call of `extend`, once it has returned. */
export function outcomeOf(now: Now<Input>) {
  const [call, { i, letter }] = [now.calls("extend").at(-1), letterOf(now)];
  const [before = 0, length = 0] = [call?.argument("k").number, call?.result.number];
  const [prefix, kept] = [now.input.pattern.slice(0, length), Math.max(0, length - 1)];
  return { i, letter, before, length, kept, prefix, wanted: now.input.pattern.charAt(before) };
}

/** A slide that has just shortened the match, which is kept in the variable of this name. */
export function slideOf(now: Now<Input>, name: "k" | "matched") {
  const [{ pattern }, slot] = [now.input, now.variable(name)];
  const [before, length] = [formerOf(slot), slot.number];
  const [old, kept, wanted] = [pattern.slice(0, before), pattern.slice(0, length), pattern.charAt(before)];
  return { before, length, old, kept, wanted, shift: before - length, letter: letterOf(now).letter };
}

export const hasFallen = (now: Now<Input>): boolean => now.number("k") < formerOf(now.variable("k"));

/** Whether `matched` has just been assigned for the second time in its pass, after an occurrence. */
export const hasMovedOn = (now: Now<Input>): boolean =>
  now.variable("starts").items().at(-1)?.isNewerThan(now.variable("i")) === true;

import { bracketed, type Check, fail, type Now, type Slot, same, upTo } from "gaam";
import {
  entryEnd,
  type Input,
  isSearching,
  letterEnd,
  longestBorder,
  occurrences,
  overlap,
  slideOf,
} from "./matches.ts";

const passes = (now: Now<Input>, end: typeof entryEnd) => now.stepsSoFar(end).length;

function wrongEntry({ pattern }: Input, border: Slot, count: number) {
  for (const index of upTo(Math.min(count, pattern.length))) {
    const [slot, letters] = [border.at(index), pattern.slice(0, index + 1)];
    const truth = longestBorder(letters);
    if (!slot.isSet) return fail("noEntry", { index });
    if (slot.number !== truth) return fail("wrongEntry", { index, value: slot.text, letters, truth }, slot);
  }
  return undefined;
}

export const filled: Check<Input> = (now, spend) => {
  spend(now.input.pattern.length ** 3);
  return wrongEntry(now.input, now.variable("border"), passes(now, entryEnd) + 1);
};

export const ready: Check<Input> = (now, spend) => {
  spend(now.input.pattern.length ** 3);
  return wrongEntry(now.input, now.running("prefix_function").result, now.input.pattern.length);
};

export function shortestSlide(now: Now<Input>, name: "k" | "matched") {
  const [{ old, length }, slot] = [slideOf(now, name), now.variable(name)];
  const truth = longestBorder(old);
  return length !== truth && fail("wrongSlide", { old, value: slot.text, truth }, slot);
}

export const longest: Check<Input> = (now, spend) => {
  const [{ text, pattern }, { result }] = [now.input, now.running("extend")];
  spend(pattern.length ** 2);
  // A border may not be the whole, so the pattern is searched from its second letter.
  const read = isSearching(now)
    ? text.slice(0, passes(now, letterEnd) + 1)
    : pattern.slice(1, passes(now, entryEnd) + 2);
  const truth = overlap(pattern, read);
  return result.number !== truth && fail("wrongMatch", { read, value: result.text, truth }, result);
};

export const reported: Check<Input> = (now, spend) => {
  const [{ text, pattern }, starts, count] = [now.input, now.variable("starts"), passes(now, letterEnd)];
  spend(text.length * pattern.length);
  const truth = occurrences({ text: text.slice(0, count), pattern });
  const values = { count, value: starts.text, truth: bracketed(truth) };
  return !same(starts.numbers(), truth) && fail("wrongStarts", values, starts);
};

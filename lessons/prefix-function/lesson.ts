import { closing, defineLesson, type Now, onLastStep, onWrite, same, say, upTo, word } from "gaam";
import { filled, longest, ready, reported, shortestSlide } from "./invariants.ts";
import {
  entryEnd,
  hasFallen,
  hasMovedOn,
  type Input,
  isSearching,
  letterEnd,
  occurrences,
  outcomeOf,
  slideOf,
} from "./matches.ts";
import { picture } from "./picture.ts";
import { askEntry, askFall, askMoveOn } from "./questions.ts";

const sizes = ({ text, pattern }: Input) => ({ size: text.length, pattern });

function tellLetter(now: Now<Input>) {
  const facts = outcomeOf(now);
  return say(["noMatch", "firstLetter"][facts.length] ?? "grows", facts);
}

function tellSlide(now: Now<Input>, name: "k" | "matched", key: string) {
  const facts = slideOf(now, name);
  return say(facts.length > 0 ? key : `${key}ToZero`, facts);
}

function tellDone({ input, result }: Now<Input>) {
  return say(result.length > 0 ? "done" : "absent", { ...sizes(input), count: result.length });
}

export default defineLesson<Input>({
  needs: ["two-pointers"],
  entry: "find_all",
  reads: ["border", "starts", "i"],
  inputs: {
    text: word({ initial: "abababaababaa", maxLength: 32 }),
    pattern: word({ initial: "ababaa", minLength: 1, maxLength: 12 }),
  },
  examples: {
    naive: { text: "aaaaaaaaab", pattern: "aaaab" },
    cascade: { text: "aaabaa", pattern: "aaaa" },
    everywhere: { text: "aaaaaa", pattern: "aaa" },
    borderless: { text: "abcabdabcd", pattern: "abcd" },
    nested: { text: "abacabacabab", pattern: "abacabab" },
    empty: { text: "", pattern: "aba" },
  },
  random(pick) {
    const letters = (count: number) => upTo(count).map(() => "aab".charAt(pick(0, 2)));
    const edge = letters(pick(1, 2));
    const pattern = [...edge, ...letters(pick(0, 1)), "b", ...edge].join("");
    const nearMiss = pattern.slice(0, pick(2, pattern.length - 1));
    return { text: [...letters(pick(0, 1)), nearMiss, pattern, ...letters(pick(1, 2))].join(""), pattern };
  },
  describe: (input) => say("input", sizes(input)),
  opening: (input) => say("opening", sizes(input)),
  picture,
  events: {
    entry: {
      at: entryEnd,
      key: (now) => outcomeOf(now).i === now.input.pattern.length - 1,
      say: (now) => say(["noBorder", "shortBorder"][outcomeOf(now).length] ?? "entry", outcomeOf(now)),
      ask: askEntry,
    },
    fall: {
      at: onWrite("k"),
      when: hasFallen,
      key: true,
      say: (now) => tellSlide(now, "k", "fall"),
      ask: askFall,
    },
    letter: { at: onLastStep("extend"), when: isSearching, say: tellLetter },
    found: {
      at: onWrite("starts"),
      when: ({ cell }) => cell.length > 0,
      key: true,
      say: (now) => say("found", { start: now.numbers("starts").at(-1) ?? 0, i: now.number("i") }),
    },
    onward: {
      at: onWrite("matched"),
      when: hasMovedOn,
      say: (now) => tellSlide(now, "matched", "onward"),
      ask: askMoveOn,
    },
    done: closing(tellDone),
  },
  invariants: {
    filled: { at: entryEnd, check: filled },
    ready: { at: onLastStep("prefix_function"), check: ready },
    slide: { at: onWrite("k"), when: hasFallen, check: (now) => shortestSlide(now, "k") },
    longest: { at: onLastStep("extend"), check: longest },
    onward: { at: onWrite("matched"), when: hasMovedOn, check: (now) => shortestSlide(now, "matched") },
    reported: { at: letterEnd, check: reported },
  },
  accepts: ({ input, result }) => result.kind === "sequence" && same(result.numbers(), occurrences(input)),
  bug: { python: ["while k > 0", "if k > 0"], cpp: ["while (k > 0", "if (k > 0"], example: "cascade" },
});

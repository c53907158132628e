import { closing, defineLesson, type Now, onWrite, say, text } from "gaam";
import { endingOf, errorIn, type Input, PAIRS, PASS, passAt } from "./brackets.ts";
import { allClosed, noFalseAlarm, waiting } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askDepth, askEnding, askPartner } from "./questions.ts";

type Pick = (min: number, max: number) => number;

/** A pass that returns has not accepted its bracket, so nothing is claimed of it. */
const goesOn = (now: Now<Input>) => !now.finished;
const isPop = (now: Now<Input>) => passAt(now)?.popped !== undefined;

function balanced(pairs: number, pick: Pick): string {
  if (pairs === 0) return "";
  const [[opener, closer] = "", within] = [PAIRS[pick(0, 2)], pick(0, pairs - 1)];
  return `${opener}${balanced(within, pick)}${closer}${balanced(pairs - 1 - within, pick)}`;
}

function tellPush(now: Now<Input>) {
  const { i = 0, before = [] } = passAt(now) ?? {};
  return say(before.length > 0 ? "push" : "pushFirst", { i, top: before.at(-1) ?? 0 });
}

function tellPop(now: Now<Input>) {
  const { i = 0, after = [], popped = 0 } = passAt(now) ?? {};
  return say(after.length > 0 ? "pop" : "popLast", { i, popped, top: after.at(-1) ?? 0 });
}

export default defineLesson<Input>({
  entry: "first_error",
  reads: ["stack", "i"],
  inputs: { text: text({ initial: "{[()]()}([])", maxLength: 24 }) },
  refuse(input) {
    const index = [...input.text].findIndex((typed) => !PAIRS.join("").includes(typed));
    const typed = JSON.stringify([...input.text][index] ?? "");
    return index < 0 ? undefined : { field: "text", say: say("notBracket", { index, typed }) };
  },
  examples: {
    crossed: { text: "{([)]}()" },
    unopened: { text: "[()])(" },
    unclosed: { text: "([]{()" },
    flat: { text: "()[]{}()[]" },
    deep: { text: "([{([])}])" },
    empty: { text: "" },
  },
  random(pick) {
    const brackets = [...balanced(pick(5, 6), pick)];
    // Half of the texts have one bracket changed or dropped.
    if (pick(0, 1) === 1) brackets[pick(4, brackets.length - 1)] = PAIRS.join("").charAt(pick(0, 6));
    return { text: brackets.join("") };
  },
  describe: (input) => say("input", { size: input.text.length }),
  opening: (input) => say(input.text ? "opening" : "openingEmpty", { size: input.text.length }),
  picture,
  events: {
    push: { at: PASS, when: (now) => goesOn(now) && !isPop(now), say: tellPush, ask: askDepth },
    pop: {
      at: PASS,
      when: isPop,
      key: (now) => now.number("i") - (passAt(now)?.popped ?? 0) > 1,
      say: tellPop,
      ask: askPartner,
    },
    done: { ...closing((now) => say(endingOf(now).key, endingOf(now).values)), ask: askEnding },
  },
  invariants: {
    waiting: { at: PASS, when: goesOn, check: waiting },
    allClosed: { at: PASS, when: goesOn, check: allClosed },
    noFalseAlarm: {
      at: onWrite("i"),
      when: (now) => now.number("i") < now.input.text.length,
      check: noFalseAlarm,
    },
  },
  accepts: ({ input, result }) => result.kind === "integer" && result.number === errorIn(input.text),
  bug: {
    python: ["stack and text[stack[-1]] == OPENER[text[i]]", "stack"],
    cpp: ["!stack.empty() &&\n                 text[stack.back()] == OPENER[text[i]]", "!stack.empty()"],
    example: "crossed",
  },
});

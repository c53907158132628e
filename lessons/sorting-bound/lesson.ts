import { closing, defineLesson, integer, type Now, say, shuffled, text } from "gaam";
import { accepts, half, possible, tie } from "./invariants.ts";
import {
  fitting,
  halvingsOf,
  type Input,
  itemsOf,
  MOST_QUESTIONS,
  ordersOf,
  pairsOf,
  questionsIn,
} from "./orders.ts";
import { picture } from "./picture.ts";
import { askAnswer, askSplit } from "./questions.ts";
import { answerEnd, orderEnd, roundAt, roundOf, stringsOf } from "./rounds.ts";

const isAbout = (n: number) => (question: string) => [...question].every((item) => itemsOf(n).includes(item));

function sizesOf({ n, questions }: Input) {
  const count = ordersOf(itemsOf(n)).length;
  return { n, count, bound: halvingsOf(count), asked: questionsIn(questions).length };
}

function refuse({ n, questions }: Input) {
  const asked = questionsIn(questions);
  const typed = asked.find((each) => each.length !== 2 || each[0] === each[1] || !isAbout(n)(each));
  if (typed !== undefined)
    return { field: "questions", say: say("notQuestion", { typed, items: itemsOf(n) }) };
  if (asked.length > MOST_QUESTIONS)
    return { field: "questions", say: say("tooMany", { most: MOST_QUESTIONS }) };
  return undefined;
}

function tellSplit(now: Now<Input>) {
  const { facts } = roundOf(now);
  return say(facts.yes === 0 || facts.no === 0 ? "known" : "split", facts);
}

function tellAnswer(now: Now<Input>) {
  const { facts } = roundOf(now);
  return say(facts.left === facts.total ? "wasted" : facts.yes === facts.no ? "even" : "uneven", facts);
}

function tellDone({ input, result }: Now<Input>) {
  const [[one = "", other = ""], left] = [fitting(input.n, stringsOf(result.at(0))), result.at(1).number];
  const sizes = sizesOf(input);
  if (left > 1) return say("unsure", { left, one, other, more: halvingsOf(left) });
  return say(input.n === 1 ? "alone" : sizes.asked === sizes.bound ? "best" : "sorted", { ...sizes, one });
}

export default defineLesson<Input>({
  needs: ["merge-sort"],
  entry: "adversary",
  reads: ["orders", "answers", "yes", "no", "x", "order"],
  inputs: {
    n: integer({ initial: 4, min: 1, max: 5 }),
    questions: {
      ...text({ initial: "AB CD CA CB BD AD", maxLength: 80 }),
      // When an item is taken away, so are the questions about it.
      fit: (typed, { n }: Pick<Input, "n">) => questionsIn(typed).filter(isAbout(n)).join(" "),
    },
  },
  refuse,
  arguments: ({ n, questions }) => [itemsOf(n), questionsIn(questions)],
  examples: {
    play: { n: 4, questions: "" },
    three: { n: 3, questions: "AB BC AC" },
    short: { n: 4, questions: "AB CD CA BD" },
    merge: { n: 4, questions: "AB CD CA AD BD" },
    selection: { n: 4, questions: "AB AC AD BC BD CD" },
    five: { n: 5, questions: "AB CD AC CE DE BD BC" },
    single: { n: 1, questions: "" },
  },
  random(pick) {
    const pairs = pairsOf(itemsOf(4)).map(([x, y]) => (pick(0, 1) ? `${x}${y}` : `${y}${x}`));
    const asked = shuffled(pairs.length, pick).map((at) => pairs[at]);
    return { n: 4, questions: asked.slice(0, pick(4, 6)).join(" ") };
  },
  describe: (input) => say("input", sizesOf(input)),
  opening: (input) => say(input.n > 1 ? "opening" : "openingAlone", sizesOf(input)),
  picture,
  events: {
    split: {
      at: orderEnd,
      when: (now) => roundAt(now)?.steps.splitAt === now.step,
      say: tellSplit,
      ask: askSplit,
    },
    answer: { at: answerEnd, key: true, say: tellAnswer, ask: askAnswer },
    done: closing(tellDone),
  },
  invariants: {
    possible: { at: answerEnd, check: possible },
    half: { at: answerEnd, check: half },
    tie: { at: answerEnd, check: tie },
  },
  accepts,
  bug: {
    python: ["len(yes) >= len(no)", "len(yes) <= len(no)"],
    cpp: ["yes.size() >= no.size()", "yes.size() <= no.size()"],
    example: "short",
  },
});

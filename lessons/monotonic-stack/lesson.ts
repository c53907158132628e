import { closing, defineLesson, integerList, type Now, same, say, upTo } from "gaam";
import { answered, unhidden } from "./invariants.ts";
import { answerOf, directAnswers, type Input, popOf, popped, pushed } from "./passes.ts";
import { picture } from "./picture.ts";
import { askPass } from "./questions.ts";

function tellPop(now: Now<Input>) {
  const facts = popOf(now);
  return say(facts.top === facts.value ? "popEqual" : "pop", facts);
}

function tellAnswer(now: Now<Input>) {
  const facts = answerOf(now);
  return say(facts.index >= 0 ? "found" : facts.i === 0 ? "first" : "none", facts);
}

function tellDone(now: Now<Input>) {
  const size = now.input.values.length;
  return say(size > 0 ? "done" : "empty", { size, pops: now.stepsOf(popped).length });
}

export default defineLesson<Input>({
  needs: ["stack-brackets"],
  entry: "nearest_smaller",
  reads: ["values", "i", "stack", "nearest"],
  inputs: { values: integerList({ initial: [2, 5, 7, 4, 4, 8, 6, 1, 3], min: -99, max: 99, maxLength: 24 }) },
  sketch: { input: "values", as: "bars" },
  examples: {
    rising: { values: [1, 2, 3, 4, 5, 6] },
    falling: { values: [6, 5, 4, 3, 2, 1] },
    collapse: { values: [2, 3, 4, 5, 6, 7, 8, 1] },
    equal: { values: [1, 4, 4, 4, 4] },
    negative: { values: [-3, 2, -1, 0, -4, 3] },
    empty: { values: [] },
  },
  random: (pick) => ({ values: upTo(pick(7, 9)).map(() => pick(1, 9)) }),
  describe: ({ values }) => say("input", { size: values.length }),
  opening: ({ values }) => say(values.length > 0 ? "opening" : "empty", { size: values.length }),
  picture,
  events: {
    pop: { at: popped, say: tellPop, ask: (now) => popOf(now).count === 1 && askPass(now) },
    answer: {
      at: pushed,
      key: true,
      say: tellAnswer,
      ask: (now) => answerOf(now).pops === 0 && askPass(now),
    },
    done: closing(tellDone),
  },
  invariants: {
    unhidden: { at: pushed, check: unhidden },
    answered: { at: pushed, check: answered },
  },
  accepts: ({ input, result }) =>
    result.kind === "sequence" && same(result.numbers(), directAnswers(input.values)),
  bug: {
    python: ["while stack and", "if stack and"],
    cpp: ["while (!stack.empty() &&\n               values", "if (!stack.empty() &&\n            values"],
  },
  callTree: { labels: { nearest_smaller: () => "nearest_smaller" } },
});

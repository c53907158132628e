import {
  closing,
  defineLesson,
  integer,
  integerList,
  type Now,
  onLastStep,
  onWrite,
  say,
  sum,
  upTo,
} from "gaam";
import { halves, highFits, lowFails, staysAhead, truthful } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askCut, askEnd, askProbe } from "./questions.ts";
import { cutOf, type Input, narrowed, optimum, outcomeOf, placed } from "./trials.ts";

const VALUES = [4, 2, 5, 9, 3, 1, 6, 2];

const isGivingUp = (now: Now<Input>) => now.stepsOf(onLastStep("fits")).includes(now.step);

function tellProbe(now: Now<Input>) {
  const facts = now.values("low", "high", "middle");
  return say("probe", { ...facts, count: facts.high - facts.low });
}

function tellDone(now: Now<Input>) {
  const [answer, trials] = [now.result.number, now.calls("fits").length];
  return say(answer === 0 ? "doneZero" : "done", { answer, below: answer - 1, trials });
}

export default defineLesson<Input>({
  needs: ["binary-search"],
  entry: "least_limit",
  reads: ["values", "limit", "i", "parts", "load"],
  inputs: {
    values: integerList({ initial: VALUES, min: 0, max: 99, maxLength: 16 }),
    k: integer({ initial: 4, min: 1, max: 16 }),
  },
  sketch: { input: "values", as: "bars" },
  examples: {
    heavy: { values: [2, 9, 1, 2], k: 3 },
    even: { values: [3, 3, 1, 5, 4, 2], k: 3 },
    onePart: { values: VALUES, k: 1 },
    spare: { values: [5, 1, 1, 1], k: 4 },
    large: { values: [72, 95, 38, 61, 87, 24, 99, 53, 46, 80], k: 3 },
    empty: { values: [], k: 2 },
  },
  random: (pick) => ({ values: upTo(pick(6, 9)).map(() => pick(1, 9)), k: pick(2, 4) }),
  describe: ({ values, k }) => say("input", { size: values.length, total: sum(values), k }),
  opening: ({ values, k }) => say(values.length > 0 ? "opening" : "openingEmpty", { size: values.length, k }),
  picture,
  events: {
    start: {
      at: onWrite("high"),
      when: (now) => now.stepsOf(onWrite("high"))[0] === now.step,
      key: true,
      say: (now) => say("start", now.values("high")),
    },
    probe: { at: onWrite("middle"), say: tellProbe, ask: askProbe },
    cut: {
      at: placed,
      when: (now) => now.variable("parts").isNewerThan(now.variable("i")),
      say: (now) => say("cut", cutOf(now)),
      ask: askCut,
    },
    narrow: { at: narrowed, key: true, say: (now) => say(outcomeOf(now).key, outcomeOf(now)), ask: askEnd },
    done: closing(tellDone),
  },
  invariants: {
    lowFails: { at: onWrite("low"), check: lowFails },
    highFits: { at: onWrite("high"), check: highFits },
    halves: { at: narrowed, check: halves },
    staysAhead: { at: placed, when: (now) => !isGivingUp(now), check: staysAhead },
    truthful: { at: onLastStep("fits"), check: truthful },
  },
  accepts: ({ input, result }) => result.kind === "integer" && result.number === optimum(input),
  bug: {
    python: ["        if values[i] > limit:\n            return False\n", ""],
    cpp: ["        if (values[i] > limit)\n            return false;\n", ""],
    example: "heavy",
  },
  callTree: {
    labels: { least_limit: () => "least_limit", fits: (call) => `fits ${call.argument("limit").text}` },
  },
});

import { closing, defineLesson, integer, type Now, onWrite, same, say } from "gaam";
import { complete, exact, listed, truePrimes } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askFirst, askPass, askSift, askStop } from "./questions.ts";
import {
  crossEnd,
  crossingOf,
  crossingsOf,
  firstCrossingsOf,
  type Input,
  isCrossed,
  listEnd,
  stopOf,
  turnEnd,
  turnOf,
} from "./turns.ts";

const isTurn = (now: Now<Input>) => turnOf(now) !== undefined;
const isPassedOver = (now: Now<Input>) => isCrossed(now, now.number("p"));
const isListNew = ({ cell }: Now<Input>) => cell.length === 0;

function tellPass(now: Now<Input>) {
  const p = now.number("p");
  return say("pass", { p, first: firstCrossingsOf(now).get(p)?.p ?? p });
}

function tellCross(now: Now<Input>) {
  const facts = crossingOf(now);
  if (facts.first !== facts.p) return say("again", facts);
  return say(facts.times === facts.p && facts.p > 2 ? "square" : "cross", facts);
}

function tellDone(now: Now<Input>) {
  const values = { n: now.input.n, count: now.result.length, crossings: crossingsOf(now).length };
  return say(values.count === 0 ? "none" : "done", values);
}

export default defineLesson<Input>({
  needs: ["counting-steps"],
  entry: "primes_up_to",
  reads: ["crossed", "multiple", "number"],
  inputs: { n: integer({ initial: 36, min: 1, max: 300 }) },
  examples: { hundred: { n: 100 }, square: { n: 49 }, prime: { n: 23 }, tiny: { n: 3 }, none: { n: 1 } },
  random: (pick) => ({ n: pick(16, 180) }),
  describe: (input) => say("input", input),
  opening: (input) => say("opening", input),
  picture,
  events: {
    prime: {
      at: onWrite("p"),
      when: (now) => isTurn(now) && !isPassedOver(now),
      key: true,
      say: (now) => say(now.number("p") === 2 ? "two" : "prime", now.values("p")),
      ask: askSift,
    },
    cross: { at: crossEnd, say: tellCross, ask: askFirst },
    pass: { at: onWrite("p"), when: (now) => isTurn(now) && isPassedOver(now), say: tellPass, ask: askPass },
    stop: {
      at: onWrite("primes"),
      when: isListNew,
      key: true,
      say: (now) => say("stop", stopOf(now)),
      ask: askStop,
    },
    done: closing(tellDone),
  },
  remarks: [
    {
      at: listEnd,
      when: (now) => !isCrossed(now, now.number("number")),
      say: (now) => say("listed", now.values("number")),
    },
  ],
  invariants: {
    exact: { at: turnEnd, check: exact },
    complete: { at: onWrite("primes"), when: isListNew, check: complete },
    listed: { at: listEnd, check: listed },
  },
  accepts: (last) =>
    last.result.kind === "sequence" &&
    last.result.items().every(({ kind }) => kind === "integer") &&
    same(last.result.numbers(), truePrimes(last)),
  bug: { python: ["isqrt(n) + 1", "isqrt(n)"], cpp: ["p * p <= n", "p * p < n"], example: "square" },
});

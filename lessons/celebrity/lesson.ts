import {
  closing,
  defineLesson,
  digitRows,
  type Now,
  onCall,
  onLastStep,
  onPassEnd,
  onWrite,
  rowList,
  say,
  upTo,
} from "gaam";
import { alone, named, spared, verified } from "./invariants.ts";
import { askedSoFar, checksSoFar, type Input, isRefuted, latestQuestion, trueCelebrity } from "./party.ts";
import { picture } from "./picture.ts";
import { beforeCheck, beforeRound } from "./questions.ts";

const PARTY = digitRows("0010110 1001100 0100101 1010110 0000000 0101101 1010100");

function tellRound(now: Now<Input>) {
  const { a, b, loser } = latestQuestion(now);
  return say(loser === a ? "yes" : "no", { a, b });
}

function tellCheck(now: Now<Input>) {
  const values = now.values("candidate", "other");
  return say(
    !isRefuted(now) ? "fits" : latestQuestion(now).a === values.candidate ? "knowsOne" : "notKnown",
    values,
  );
}

export default defineLesson<Input>({
  entry: "celebrity",
  reads: ["knows", "ask", "a", "b", "person", "other"],
  inputs: { knows: rowList({ initial: PARTY, min: 0, max: 1, minLength: 1, maxLength: 12 }) },
  refuse({ knows }) {
    const row = knows.findIndex(({ length }) => length !== knows.length);
    const wrong = knows[row];
    return wrong && { field: "knows", say: say("notSquare", { row, n: knows.length, count: wrong.length }) };
  },
  examples: {
    small: { knows: digitRows("0110 0010 0000 1010") },
    impostor: { knows: digitRows("01100 00100 00000 10101 01000") },
    everyone: { knows: digitRows("0111 1011 1101 1110") },
    strangers: { knows: digitRows("0000 0000 0000 0000") },
    single: { knows: digitRows("0") },
  },
  random(pick) {
    const n = pick(5, 8);
    const [star, other] = [pick(0, n - 1), pick(0, 2 * n)];
    const cell = (a: number, b: number) => (a === b || a === star ? 0 : b === star ? 1 : pick(0, 1));
    // Nearly half the time, one cell spoils the celebrity.
    const [row, column] = pick(0, 1) ? [star, other] : [other, star];
    const isSpoilt = (a: number, b: number) => a === row && b === column && a !== b;
    return { knows: upTo(n).map((a) => upTo(n).map((b) => cell(a, b) ^ Number(isSpoilt(a, b)))) };
  },
  describe: ({ knows }) => say("input", { n: knows.length }),
  opening: ({ knows }) => say("opening", { n: knows.length }),
  picture,
  events: {
    eliminate: {
      at: onPassEnd("celebrity", 1),
      key: (now) => [1, now.number("candidate")].includes(now.number("person")),
      say: tellRound,
      ask: beforeRound,
    },
    check: {
      at: onPassEnd("is_celebrity", 1),
      when: (now) => now.number("other") !== now.number("candidate"),
      key: (now) => isRefuted(now) || checksSoFar(now).length === 2,
      say: tellCheck,
      ask: beforeCheck,
    },
    done: closing((now) => {
      const [n, star, count] = [now.input.knows.length, now.result.number, askedSoFar(now).length];
      return say(n === 1 ? "single" : star < 0 ? "nobody" : "found", { star, count, cells: n * (n - 1) });
    }),
  },
  remarks: [
    { at: onCall("is_celebrity"), say: (now) => say("survivor", now.values("candidate")) },
    { at: onCall("ask"), say: (now) => say("asking", now.values("a", "b")) },
  ],
  invariants: {
    spared: { at: onPassEnd("celebrity", 1), check: spared },
    alone: { at: onCall("is_celebrity"), check: alone },
    verified: { at: onLastStep("is_celebrity"), check: verified },
    named: { at: onWrite("candidate"), check: named },
  },
  accepts: ({ input, result }) => result.number === trueCelebrity(input.knows),
  bug: {
    python: ["ask(knows, candidate, person)", "ask(knows, person, candidate)"],
    cpp: ["ask(knows, candidate, person)", "ask(knows, person, candidate)"],
  },
});

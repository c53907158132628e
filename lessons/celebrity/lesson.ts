import { defineLesson, type Now, onCall, onFinish, onPassEnd, type Rows, rowList, say } from "gaam";
import { invariants } from "./invariants.ts";
import { askedSoFar, type Input, isYes, latestQuestion, loserOf, trueCelebrity } from "./party.ts";
import { picture } from "./picture.ts";
import { beforeCheck, beforeRound } from "./questions.ts";

const matrixOf = (rows: string): Rows => rows.split(" ").map((row) => [...row].map(Number));

const isRefuted = (now: Now<Input>) =>
  loserOf(now.input.knows, latestQuestion(now)) === now.number("candidate");

function sayCheck(now: Now<Input>) {
  const values = { candidate: now.number("candidate"), other: now.number("other") };
  if (!isRefuted(now)) return say("fits", values);
  return say(latestQuestion(now).a === values.candidate ? "knowsOne" : "notKnown", values);
}

function sayDone(now: Now<Input>) {
  const [n, star] = [now.input.knows.length, now.result.number];
  const key = n === 1 ? "single" : star < 0 ? "nobody" : "found";
  return say(key, { star, count: askedSoFar(now).length, cells: n * (n - 1) });
}

export default defineLesson<Input>({
  chapter: "induction",
  place: 3,
  entry: "celebrity",
  reads: ["knows", "ask", "a", "b", "person", "other"],
  inputs: {
    knows: rowList({
      initial: matrixOf("0010110 1001100 0100101 1010110 0000000 0101101 1010100"),
      min: 0,
      max: 1,
      minLength: 1,
      maxLength: 12,
    }),
  },
  refuse({ knows }) {
    const row = knows.findIndex(({ length }) => length !== knows.length);
    if (row < 0) return undefined;
    return {
      field: "knows",
      say: say("notSquare", { row, n: knows.length, count: knows[row]?.length ?? 0 }),
    };
  },
  examples: {
    small: { knows: matrixOf("0110 0010 0000 1010") },
    impostor: { knows: matrixOf("01100 00100 00000 10101 01000") },
    everyone: { knows: matrixOf("0111 1011 1101 1110") },
    strangers: { knows: matrixOf("0000 0000 0000 0000") },
    single: { knows: matrixOf("0") },
  },
  random(pick) {
    const n = pick(5, 8);
    const [star, other] = [pick(0, n - 1), pick(0, 2 * n)];
    const cell = (a: number, b: number) => (a === b || a === star ? 0 : b === star ? 1 : pick(0, 1));
    // Nearly half the time, one cell spoils the celebrity.
    const [row, column] = pick(0, 1) ? [star, other] : [other, star];
    const isSpoilt = (a: number, b: number) => a === row && b === column && a !== b;
    const guests = [...Array(n).keys()];
    return { knows: guests.map((a) => guests.map((b) => cell(a, b) ^ Number(isSpoilt(a, b)))) };
  },
  describe: ({ knows }) => say("input", { n: knows.length }),
  picture,
  events: {
    eliminate: {
      at: onPassEnd("celebrity", 1),
      key: (now) => now.number("person") === 1 || now.number("person") === now.number("candidate"),
      say: (now) => {
        const { a, b } = latestQuestion(now);
        return say(isYes(now.input.knows, { a, b }) ? "yes" : "no", { a, b });
      },
      ask: beforeRound,
    },
    check: {
      at: onPassEnd("is_celebrity", 1),
      when: (now) => now.number("other") !== now.number("candidate"),
      key: (now) => isRefuted(now) || askedSoFar(now).filter(({ isCheck }) => isCheck).length === 2,
      say: sayCheck,
      ask: beforeCheck,
    },
    done: { at: onFinish(), key: true, say: sayDone },
  },
  remarks: [
    { at: onCall("is_celebrity"), say: (now) => say("survivor", { candidate: now.number("candidate") }) },
    { at: onCall("ask"), say: (now) => say("asking", { a: now.number("a"), b: now.number("b") }) },
  ],
  invariants,
  accepts: ({ input, result }) => result.number === trueCelebrity(input.knows),
  bug: {
    python: ["ask(knows, candidate, person)", "ask(knows, person, candidate)"],
    cpp: ["ask(knows, candidate, person)", "ask(knows, person, candidate)"],
  },
});

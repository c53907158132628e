import {
  closing,
  defineLesson,
  digitRows,
  type Now,
  onFinish,
  onPassEnd,
  onWrite,
  rowList,
  say,
  shuffled,
  upTo,
} from "gaam";
import { everyoneOnce, holdsBest, isStable, noStableRefusal } from "./invariants.ts";
import { bestPossible, type Input, stableMatchings } from "./matchings.ts";
import { picture } from "./picture.ts";
import { askAnswer, askWhom } from "./questions.ts";
import { askedBy, proposalAt } from "./state.ts";

const answered = onPassEnd("match", 3);
const lists = (text: string) =>
  rowList({ initial: digitRows(text), min: 0, max: 7, minLength: 1, maxLength: 8 });
const example = (ours: string, theirs: string) => ({ students: digitRows(ours), mentors: digitRows(theirs) });

function refuse(input: Input) {
  const n = input.students.length;
  if (input.mentors.length !== n)
    return { field: "mentors", say: say("unequal", { n, count: input.mentors.length }) };
  for (const [field, rows] of Object.entries(input))
    for (const [owner, list] of rows.entries()) {
      const [missing, last] = [[...rows.keys()].find((other) => !list.includes(other)), n - 1];
      if (missing !== undefined) return { field, say: say("incomplete", { owner, missing, last }) };
      if (list.length > n) return { field, say: say("overfull", { owner, last }) };
    }
}

function tell(now: Now<Input>, isAnswer = false) {
  const { student = -1, mentor = -1, rival = -1, outcome = "refuse" } = proposalAt(now) ?? {};
  const opening = askedBy(now, student).length > 1 ? "proposeAgain" : "propose";
  return say(isAnswer ? outcome : opening, { student, mentor, rival });
}

function tellRank(now: Now<Input>) {
  const [mentor = 0, student = 0] = now.cell;
  return say("rank", { mentor, student, place: now.variable("rank").at(mentor, student).text });
}

export default defineLesson<Input>({
  entry: "match",
  reads: ["held", "free", "student", "mentor"],
  inputs: { students: lists("1302 1032 0123 1032"), mentors: lists("0321 1302 1302 1320") },
  refuse,
  examples: {
    opposed: example("01 10", "10 01"),
    best: example("0123 1230 2301 3012", "1230 2301 3012 0123"),
    worst: example("2031 3201 2301 0321", "2130 2013 3210 0123"),
    agreed: example("0123 0123 0123 0123", "3210 3210 3210 3210"),
    single: example("0", "0"),
  },
  random(pick) {
    const n = pick(3, 5);
    const side = () => upTo(n).map(() => shuffled(n, pick));
    return { students: side(), mentors: side() };
  },
  describe: (input) => say("input", { n: input.students.length, count: stableMatchings(input).length }),
  opening: ({ students: { length: n } }) => say(n > 1 ? "opening" : "openingOne", { n }),
  picture,
  events: {
    propose: { at: onWrite("asked"), when: ({ cell }) => cell.length === 1, say: tell, ask: askWhom },
    answer: {
      at: answered,
      key: (now) => proposalAt(now)?.rival !== -1,
      say: (now) => tell(now, true),
      ask: askAnswer,
    },
    done: closing((now) =>
      say("done", { count: now.input.students.flatMap((_, each) => askedBy(now, each)).length }),
    ),
  },
  remarks: [{ at: onWrite("rank"), when: ({ cell }) => cell.length === 2, say: tellRank }],
  invariants: {
    noStableRefusal: { at: answered, check: noStableRefusal },
    holdsBest: { at: answered, check: holdsBest },
    everyoneOnce: { at: answered, check: everyoneOnce },
    isStable: { at: onFinish(), check: isStable },
  },
  accepts: ({ input, result }) =>
    result.length === input.students.length &&
    input.students.every((_, student) => result.at(bestPossible(input, student) ?? 0).number === student),
  bug: {
    python: ["rank[m][mentors[m][place]] = place", "rank[m][place] = mentors[m][place]"],
    cpp: ["rank[m][mentors[m][place]] = place", "rank[m][place] = mentors[m][place]"],
  },
  callTree: { labels: { match: () => "match" } },
});

import { defineLesson, type Now, onFinish, onPassEnd, onWrite, type Rows, rowList, say } from "gaam";
import { invariants } from "./invariants.ts";
import { bestPossible, type Input, stableMatchings } from "./matchings.ts";
import { picture } from "./picture.ts";
import { askAnswer, askWhom } from "./questions.ts";
import { askedBy, outcomeOf, proposalAt } from "./state.ts";

const listsOf = (text: string): Rows => text.split(" ").map((list) => [...list].map(Number));
const lists = (initial: string) =>
  rowList({ initial: listsOf(initial), min: 0, max: 7, minLength: 1, maxLength: 8 });
const example = (students: string, mentors: string) => ({
  students: listsOf(students),
  mentors: listsOf(mentors),
});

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
  return undefined;
}

function tell(now: Now<Input>, stage: "propose" | "answer") {
  const proposal = proposalAt(now);
  if (!proposal) return say("propose");
  const { student, mentor, rival } = proposal;
  const opening = askedBy(now, student).length > 1 ? "proposeAgain" : "propose";
  return say(stage === "answer" ? outcomeOf(proposal) : opening, { student, mentor, rival });
}

export default defineLesson<Input>({
  chapter: "greedy",
  place: 2,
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
    const everyone = [...Array(pick(3, 5)).keys()];
    const shuffled = () =>
      everyone.reduce<number[]>((list, next) => list.toSpliced(pick(0, next), 0, next), []);
    return { students: everyone.map(shuffled), mentors: everyone.map(shuffled) };
  },
  describe: (input) => say("input", { n: input.students.length, count: stableMatchings(input).length }),
  picture,
  events: {
    propose: {
      at: onWrite("asked"),
      when: (now) => now.cell.length === 1,
      say: (now) => tell(now, "propose"),
      ask: askWhom,
    },
    answer: {
      at: onPassEnd("match", 3),
      key: (now) => proposalAt(now)?.rival !== -1,
      say: (now) => tell(now, "answer"),
      ask: askAnswer,
    },
    done: {
      at: onFinish(),
      key: true,
      say: (now) =>
        say("done", { count: now.input.students.flatMap((_, each) => askedBy(now, each)).length }),
    },
  },
  remarks: [
    {
      at: onWrite("rank"),
      when: (now) => now.cell.length === 2,
      say(now) {
        const [mentor = 0, student = 0] = now.cell;
        return say("rank", { mentor, student, place: now.variable("rank").at(mentor, student).text });
      },
    },
  ],
  invariants,
  accepts: ({ input, result }) =>
    result.length === input.students.length &&
    input.students.every((_, student) => result.at(bestPossible(input, student) ?? 0).number === student),
  bug: {
    python: ["rank[m][mentors[m][place]] = place", "rank[m][place] = mentors[m][place]"],
    cpp: ["rank[m][mentors[m][place]] = place", "rank[m][place] = mentors[m][place]"],
  },
  callTree: { labels: { match: () => "match" } },
});

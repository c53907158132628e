import {
  closing,
  defineLesson,
  integer,
  type Now,
  onLastStep,
  onPassEnd,
  onWrite,
  rowList,
  rowsOf,
  say,
  shuffled,
  upTo,
} from "gaam";
import { ASK, accepts, type Input, JOIN, refuse } from "./groups.ts";
import { answered, shallow, treesAreSets } from "./invariants.ts";
import { picture } from "./picture.ts";
import { whatIsAnswer, whatIsNewParent, whichIsHung } from "./questions.ts";
import { eachStart, linkOf, moveOf, turnOf } from "./turns.ts";

const eachEnd = onPassEnd("answer_all", 1);
const isAsking = (now: Now<Input>) => turnOf(now).kind === ASK;
const wereTogether = (now: Now<Input>) => turnOf(now).a === turnOf(now).b;

function tell(now: Now<Input>, key: string) {
  const { u, v, a, b } = turnOf(now);
  return say(u === v ? "itself" : key, { u, v, a, b });
}

function tellFound(now: Now<Input>) {
  const call = now.running("find");
  const [{ x }, root] = [call.values("x"), call.result.number];
  return say(x === root ? "isRoot" : "found", { x, root });
}

function tellLink(now: Now<Input>) {
  const link = linkOf(now);
  return say(link.small === link.large ? "linkEqual" : "link", link);
}

export default defineLesson<Input>({
  needs: [],
  entry: "answer_all",
  reads: ["parent", "sizes", "answers"],
  inputs: {
    n: integer({ initial: 8, min: 1, max: 16 }),
    operations: rowList({
      initial: rowsOf("1 0 1, 1 2 3, 2 1 3, 1 1 3, 1 4 5, 1 6 4, 2 3 6, 1 5 1, 2 6 2, 1 3 6"),
      width: 3,
      maxLength: 30,
      min: 0,
      max: 15,
    }),
  },
  refuse,
  examples: {
    star: { n: 6, operations: rowsOf("1 0 1, 1 2 1, 1 3 2, 1 4 3, 1 5 4, 2 0 5") },
    deep: { n: 8, operations: rowsOf("1 0 1, 1 2 3, 1 4 5, 1 6 7, 1 0 2, 1 4 6, 1 0 4, 2 7 0") },
    odd: { n: 3, operations: rowsOf("2 1 1, 1 2 2, 2 0 1, 1 0 1, 1 1 0, 2 0 1") },
    idle: { n: 4, operations: [] },
  },
  random(pick) {
    const [a = 0, b = 0, c = 0, d = 0] = shuffled(8, pick);
    const any = (kind: number) => [kind, ...shuffled(8, pick).slice(0, 2)];
    // Two pairs are joined first, so that a path is long enough to be shortened.
    const first = [[JOIN, a, b], [JOIN, c, d], any(JOIN), [JOIN, b, d]];
    return { n: 8, operations: [...first, ...upTo(6).map((at) => any(at % 2 ? ASK : JOIN))] };
  },
  describe: ({ n, operations }) => say("input", { n, count: operations.length }),
  opening: ({ n }) => say("opening", { n }),
  picture,
  events: {
    begin: {
      at: eachStart,
      say(now) {
        const { u, v } = turnOf(now);
        return say(isAsking(now) ? "beginAsk" : "beginJoin", { u, v });
      },
    },
    shorten: {
      at: onWrite("parent"),
      when: (now) => now.cell.length === 1 && !!now.frame("find") && moveOf(now).old !== moveOf(now).root,
      key: true,
      say: (now) => say("shorten", moveOf(now)),
      ask: whatIsNewParent,
    },
    link: {
      at: eachEnd,
      when: (now) => !isAsking(now) && !wereTogether(now),
      key: (now) => turnOf(now).index === 0 || linkOf(now).size > 2,
      say: tellLink,
      ask: whichIsHung,
    },
    already: {
      at: eachEnd,
      when: (now) => !isAsking(now) && wereTogether(now),
      say: (now) => tell(now, "already"),
    },
    answer: {
      at: eachEnd,
      when: isAsking,
      key: wereTogether,
      say: (now) => tell(now, wereTogether(now) ? "same" : "different"),
      ask: whatIsAnswer,
    },
    done: closing((now) => {
      const sets = now.numbers("parent").filter((above, item) => above === item).length;
      return say("done", { sets, count: now.result.length });
    }),
  },
  remarks: [{ at: onLastStep("find"), say: tellFound }],
  invariants: {
    treesAreSets: { at: eachEnd, check: treesAreSets },
    shallow: { at: eachEnd, check: shallow },
    answered: { at: eachEnd, check: answered },
  },
  accepts,
  bug: { python: ["    link(a, b)\n", "    link(u, v)\n"], cpp: ["link(a, b);", "link(u, v);"] },
  callTree: {
    labels: { answer_all: () => "answer_all", find: (call) => `find(${call.argument("x").text})` },
  },
});

import { closing, type Lesson, type Now, onCall, onComputed, onLastStep, onWrite, say } from "gaam";
import { changingNodes, coveringNodes, fate, newTotal, nextBuilt } from "./questions.ts";
import {
  coverOf,
  current,
  frameOf,
  type Input,
  isOutermost,
  nameOf,
  sizeOf,
  stopsOf,
  wanted,
} from "./ranges.ts";

/** A sentence on the node in hand. */
const tell =
  (key: string, keyForLeaf = key) =>
  (now: Now<Input>) => {
    const [range, tree, { index }] = [current(now), now.variable("tree"), now.input];
    const [own, first, second] = [
      tree.at(range.node),
      tree.at(2 * range.node).number,
      tree.at(2 * range.node + 1).number,
    ];
    const names = { range: nameOf(range), query: nameOf(wanted(now.input)), index, cell: range.lo };
    return say(sizeOf(range) === 1 ? keyForLeaf : key, {
      ...names,
      sum: own.number,
      old: own.before.number,
      first,
      second,
    });
  };

function tellCombine(now: Now<Input>) {
  const [first, sum] = [now.number("first"), now.running("query").result.number];
  return say("combine", { range: nameOf(current(now)), first, second: sum - first, sum });
}

const tellCover = ({ input }: Now<Input>) =>
  say(input.left < input.right ? "cover" : "nothing", {
    query: nameOf(wanted(input)),
    count: coverOf(input).length,
  });

const writesIn = (name: string) => (now: Now<Input>) => now.cell.length === 1 && frameOf(now)?.name === name;

const stopsAs = (kind: "taken" | "skipped") => (now: Now<Input>) =>
  stopsOf(now)[kind].some(({ calledAt }) => calledAt === frameOf(now)?.calledAt);

const [written, answered] = [onComputed("tree"), onLastStep("query")];

export const events: Lesson<Input>["events"] = {
  build: {
    at: written,
    when: writesIn("build"),
    key: (now) => current(now).node <= 2,
    say: tell("join", "leaf"),
    ask: nextBuilt,
  },
  change: {
    at: onCall("update"),
    when: isOutermost,
    say: ({ input: { index, value } }) => say("change", { index, value }),
    ask: changingNodes,
  },
  update: {
    at: written,
    when: writesIn("update"),
    key: (now) => isOutermost(now) || sizeOf(current(now)) === 1,
    say: tell("rejoin", "set"),
    ask: newTotal,
  },
  query: { at: onCall("query"), when: isOutermost, say: tellCover, ask: coveringNodes },
  split: { at: onWrite("mid"), when: (now) => !!now.frame("query"), say: tell("split"), ask: fate("split") },
  take: {
    at: answered,
    when: stopsAs("taken"),
    key: (now) => sizeOf(current(now)) > 1,
    say: tell("take"),
    ask: fate("take"),
  },
  skip: { at: answered, when: stopsAs("skipped"), say: tell("skip"), ask: fate("skip") },
  done: closing((now) => {
    const [range, sum, count] = [wanted(now.input), now.result.number, stopsOf(now).taken.length];
    return say(sizeOf(range) > 0 ? "done" : "zero", {
      query: nameOf(range),
      sum,
      count,
      cells: sizeOf(range),
    });
  }),
};

export const remarks: Lesson<Input>["remarks"] = [
  { at: onCall("build"), say: tell("enter", "enterLeaf") },
  { at: onCall("update"), say: tell("descend") },
  { at: onCall("query"), say: tell("visit") },
  { at: answered, say: tellCombine },
];

import { type Lesson, type Now, onCall, onComputed, onFinish, onLastStep, onWrite, say } from "gaam";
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

function tell(now: Now<Input>, key: string, keyForLeaf = key) {
  const [range, tree] = [current(now), now.variable("tree")];
  const { node, lo } = range;
  return say(sizeOf(range) === 1 ? keyForLeaf : key, {
    range: nameOf(range),
    query: nameOf(wanted(now.input)),
    index: now.input.index,
    cell: lo,
    sum: tree.at(node).number,
    old: tree.at(node).asOf(now.step - 1).number,
    first: tree.at(2 * node).number,
    second: tree.at(2 * node + 1).number,
  });
}

const isIn = (name: string) => (now: Now<Input>) => frameOf(now)?.name === name;
const writesIn = (name: string) => (now: Now<Input>) => now.cell.length === 1 && isIn(name)(now);

const stopsAs = (kind: "taken" | "skipped") => (now: Now<Input>) =>
  stopsOf(now)[kind].some(({ calledAt }) => calledAt === frameOf(now)?.calledAt);

export const events: Lesson<Input>["events"] = {
  build: {
    at: onComputed("tree"),
    when: writesIn("build"),
    key: (now) => current(now).node <= 2,
    say: (now) => tell(now, "join", "leaf"),
    ask: nextBuilt,
  },
  change: {
    at: onCall("update"),
    when: isOutermost,
    say: ({ input: { index, value } }) => say("change", { index, value }),
    ask: changingNodes,
  },
  update: {
    at: onComputed("tree"),
    when: writesIn("update"),
    key: (now) => isOutermost(now) || sizeOf(current(now)) === 1,
    say: (now) => tell(now, "rejoin", "set"),
    ask: newTotal,
  },
  query: {
    at: onCall("query"),
    when: isOutermost,
    say: ({ input }) =>
      say(input.left < input.right ? "cover" : "nothing", {
        query: nameOf(wanted(input)),
        count: coverOf(input).length,
      }),
    ask: coveringNodes,
  },
  split: {
    at: onWrite("mid"),
    when: isIn("query"),
    say: (now) => tell(now, "split"),
    ask: (now) => fate(now, "split"),
  },
  take: {
    at: onLastStep("query"),
    when: stopsAs("taken"),
    key: (now) => sizeOf(current(now)) > 1,
    say: (now) => tell(now, "take"),
    ask: (now) => fate(now, "take"),
  },
  skip: {
    at: onLastStep("query"),
    when: stopsAs("skipped"),
    say: (now) => tell(now, "skip"),
    ask: (now) => fate(now, "skip"),
  },
  done: {
    at: onFinish(),
    key: true,
    say: (now) =>
      say(now.input.left < now.input.right ? "done" : "zero", {
        query: nameOf(wanted(now.input)),
        sum: now.result.number,
        count: stopsOf(now).taken.length,
        cells: sizeOf(wanted(now.input)),
      }),
  },
};

export const remarks: NonNullable<Lesson<Input>["remarks"]> = [
  { at: onCall("build"), say: (now) => tell(now, "enter", "enterLeaf") },
  { at: onCall("update"), say: (now) => tell(now, "descend") },
  { at: onCall("query"), say: (now) => tell(now, "visit") },
  {
    at: onLastStep("query"),
    say(now) {
      const [first, sum] = [now.variable("first").number, frameOf(now)?.result.number ?? 0];
      return say("combine", { range: nameOf(current(now)), first, second: sum - first, sum });
    },
  },
];

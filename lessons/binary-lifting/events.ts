import { type Ask, askSpot, closing, type Lesson, type Now, onCall, onLastStep, say } from "gaam";
import { above, CLIMBING, entryOf, FILLED, type Input, LEVELLING, passOf, queryOf, treeOf } from "./climb.ts";

const fitsInTree = (now: Now<Input>) => treeOf(now).depth(now.number("v")) >= 2 ** now.number("j");

function tellQuery(now: Now<Input>) {
  const [{ a, b }, { depth }] = [queryOf(now), treeOf(now)];
  const gap = Math.abs(depth(a) - depth(b));
  return say(gap > 0 ? "query" : "queryLevel", { a, b, gap, deeper: depth(a) < depth(b) ? b : a });
}

function tellLevel(now: Now<Input>) {
  const [{ fromU, u, v, size, hasJumped }, { depth }] = [passOf(now), treeOf(now)];
  const gap = depth(fromU) - depth(v);
  return say(hasJumped ? "level" : gap > 0 ? "tooLong" : "noGap", { from: fromU, u, gap, size });
}

function tellClimb(now: Now<Input>) {
  const { fromU, u, v, size, hasJumped } = passOf(now);
  return say(hasJumped ? "stillApart" : "together", { u, v, size, top: above(now, fromU, size) });
}

function tellAnswer(now: Now<Input>) {
  const [{ u, v }, { a, b, truth }] = [now.values("u", "v"), queryOf(now)];
  return say(u === v ? "ancestor" : "parent", { u, v, a, b, truth });
}

/** Asked of the leaves, which have the most above them. */
const whereItLands: Ask<Input> = (now) => {
  const [entry, { leaves, preorder: among }] = [entryOf(now), treeOf(now)];
  const why = () => say("entry", entry);
  return leaves.includes(entry.v) && askSpot({ say: say("askEntry", entry), answer: entry.top, among, why });
};

const whereItGoes: Ask<Input> = (now) => {
  const [{ u }, among] = [passOf(now), treeOf(now).preorder];
  return askSpot({ say: say("askLevel"), answer: u, among, why: () => tellLevel(now) });
};

const doTheyJump: Ask<Input> = (now) => {
  const { fromU, fromV, size, hasJumped } = passOf(now);
  return {
    kind: "choice",
    say: say("askJump", { u: fromU, v: fromV, size }),
    choices: { jump: say("doJump"), stay: say("doStay") },
    choice: hasJumped ? "jump" : "stay",
    why: () => tellClimb(now),
  };
};

export const events: Lesson<Input>["events"] = {
  entry: {
    at: FILLED,
    when: fitsInTree,
    key: (now) => treeOf(now).depth(now.number("v")) === treeOf(now).height,
    say: (now) => say("entry", entryOf(now)),
    ask: whereItLands,
  },
  query: { at: onCall("lca"), say: tellQuery },
  level: { at: LEVELLING, when: (now) => passOf(now).hasJumped, say: tellLevel, ask: whereItGoes },
  climb: { at: CLIMBING, key: (now) => passOf(now).hasJumped, say: tellClimb, ask: doTheyJump },
  answer: { at: onLastStep("lca"), key: true, say: tellAnswer },
  done: closing(({ input }) => say(input.queries.length > 0 ? "done" : "unasked")),
};

export const remarks: Lesson<Input>["remarks"] = [
  { at: FILLED, say: (now) => say("offTheTop", entryOf(now)) },
  { at: LEVELLING, say: tellLevel },
];

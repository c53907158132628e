import { type Ask, closing, type Lesson, type Now, onCall, onLastStep, onWrite, say, sorted } from "gaam";
import { childOf, chosenBy, type Input, treeOf, vertexOf, weightsOf } from "./sets.ts";

/** The numbers of the vertex in hand, and of the child that it has just heard from. */
function factsOf(now: Now<Input>) {
  const [u, v, { take, skip }] = [vertexOf(now), childOf(now) ?? 0, now.variables("take", "skip")];
  return {
    u,
    v,
    weight: weightsOf(now.input)[u] ?? 0,
    take: take.at(u).number,
    skip: skip.at(u).number,
    oldTake: take.at(u).before.number,
    childTake: take.at(v).number,
    childSkip: skip.at(v).number,
  };
}

const isLeaf = (now: Now<Input>) => treeOf(now).children(vertexOf(now)).length === 0;
const isMerging = (now: Now<Input>) =>
  now.cell.length === 1 && now.frame("visit") !== undefined && childOf(now) !== undefined;

function choiceOf(now: Now<Input>) {
  const { childTake, childSkip } = factsOf(now);
  return childTake > childSkip ? "freeTake" : childTake < childSkip ? "freeSkip" : "freeTie";
}

const newTake: Ask<Input> = (now) => {
  const facts = factsOf(now);
  const why = () => say("take", facts);
  return facts.childSkip > 0 && { kind: "number", say: say("askTake", facts), number: facts.take, why };
};

const childsFate: Ask<Input> = (now) => {
  const [facts, choice] = [factsOf(now), choiceOf(now)];
  if (choice === "freeTie" || (choice === "freeTake" && facts.childSkip === 0)) return undefined;
  const choices = { freeTake: say("doTake"), freeSkip: say("doSkip") };
  return { kind: "choice", say: say("askFate", facts), choices, choice, why: () => say(choice, facts) };
};

function tellDone(now: Now<Input>) {
  const [{ root }, chosen] = [now.input, sorted(chosenBy(now))];
  const [take = 0, skip = 0] = [now.numbers("take")[root], now.numbers("skip")[root]];
  return say(chosen.length > 0 ? "done" : "nothing", {
    take,
    skip,
    best: now.result.number,
    set: chosen.map((vertex) => `#${vertex}`).join(" "),
  });
}

export const events: Lesson<Input>["events"] = {
  take: { at: onWrite("take"), when: isMerging, say: (now) => say("take", factsOf(now)), ask: newTake },
  skip: {
    at: onWrite("skip"),
    when: isMerging,
    key: (now) => choiceOf(now) === "freeSkip",
    say: (now) => say(choiceOf(now), factsOf(now)),
    ask: childsFate,
  },
  solved: {
    at: onLastStep("visit"),
    key: (now) => !isLeaf(now),
    say: (now) => say(isLeaf(now) ? "leaf" : "solved", factsOf(now)),
  },
  done: closing(tellDone),
};

export const remarks: Lesson<Input>["remarks"] = [
  { at: onCall("visit"), when: (now) => !isLeaf(now), say: (now) => say("enter", { u: vertexOf(now) }) },
  {
    at: onWrite("take"),
    when: (now) => now.cell.length === 1 && now.frame("visit") !== undefined,
    say: (now) => say("alone", factsOf(now)),
  },
];

import { type Ask, closing, type Lesson, type Now, onCall, onLastStep, onWrite, say } from "gaam";
import {
  coverOf,
  current,
  type Input,
  isInside,
  isOutermost,
  nameOf,
  nodesOf,
  requestOf,
  signed,
} from "./ranges.ts";

/** The numbers of the node in hand. `old` and `owed` are its sum and its tag as the call began. */
function factsOf(now: Now<Input>) {
  const [range, request, { tree, tag }] = [current(now), requestOf(now), now.variables("tree", "tag")];
  const [{ node, lo, hi }, { calledAt, result }] = [range, now.running("add")];
  const mid = Math.floor((lo + hi) / 2);
  return {
    range: nameOf(range),
    half: nameOf({ lo, hi: mid }),
    wanted: nameOf(request),
    amount: request.amount,
    size: hi - lo,
    sum: tree.at(node).number,
    old: tree.at(node).asOf(calledAt).number,
    owed: signed(tag.at(node).asOf(calledAt).number),
    first: tree.at(2 * node).number,
    second: tree.at(2 * node + 1).number,
    total: result.number,
  };
}

const tell = (key: string) => (now: Now<Input>) => say(key, factsOf(now));

function fateOf(now: Now<Input>) {
  const [node, request] = [current(now), requestOf(now)];
  return node.hi <= request.lo || request.hi <= node.lo ? "skip" : isInside(node, request) ? "take" : "split";
}

function tellRequest(now: Now<Input>) {
  const [{ amount, lo, hi }, count] = [requestOf(now), coverOf(now).length];
  const key = count === 0 ? "empty" : amount === 0 ? "question" : "request";
  return say(key, { wanted: nameOf({ lo, hi }), amount, count });
}

function tellTake(now: Now<Input>) {
  const { amount, size } = factsOf(now);
  return tell(amount === 0 ? "read" : size === 1 ? "takeLeaf" : "take")(now);
}

function tellJoin(now: Now<Input>) {
  const { sum, old } = factsOf(now);
  return tell(isOutermost(now) ? "answer" : sum === old ? "unchanged" : "join")(now);
}

/** The write that clears the tag of the node in hand, if there was one to clear. */
function isPushed(now: Now<Input>) {
  if (!now.frame("add") || now.frame("mark") || now.cell.length !== 1) return false;
  return now.variable("tag").at(current(now).node).before.number !== 0;
}

const whichAreTaken: Ask<Input> = (now) => {
  const [request, spots] = [requestOf(now), coverOf(now).map(nameOf)];
  function why(given: readonly string[]) {
    const stray = nodesOf(now).find((node) => given.includes(nameOf(node)) && !spots.includes(nameOf(node)));
    if (!stray) return tellRequest(now);
    return say(isInside(stray, request) ? "tooSmall" : "sticksOut", {
      range: nameOf(stray),
      wanted: nameOf(request),
    });
  }
  const asked = say("askCover", { wanted: nameOf(request), count: spots.length });
  return spots.length > 0 && now.input.n > 1 && { kind: "spots", say: asked, spots, why };
};

const newSum: Ask<Input> = (now) => {
  const [{ amount, size, sum }, from] = [factsOf(now), now.running("add").calledAt];
  const why = () => tellTake(now);
  return amount !== 0 && size > 1 && { kind: "number", say: tell("askSum")(now), from, number: sum, why };
};

const pushedSum: Ask<Input> = (now) => ({
  kind: "number",
  say: tell("askPush")(now),
  from: now.running("add").calledAt,
  number: factsOf(now).first,
  why: () => tell("push")(now),
});

const [called, returned] = [onCall("add"), onLastStep("add")];

export const events: Lesson<Input>["events"] = {
  request: { at: called, when: isOutermost, say: tellRequest, ask: whichAreTaken },
  take: {
    at: returned,
    when: (now) => fateOf(now) === "take",
    key: (now) => factsOf(now).size > 2,
    say: tellTake,
    ask: newSum,
  },
  push: { at: onWrite("tag"), when: isPushed, key: true, say: tell("push"), ask: pushedSum },
  join: { at: returned, when: (now) => fateOf(now) === "split", key: isOutermost, say: tellJoin },
  done: closing((now) => {
    const inner = nodesOf(now).filter(({ lo, hi }) => hi - lo > 1);
    const count = inner.filter(({ node }) => now.variable("tag").at(node).number !== 0).length;
    return say(count > 0 ? "done" : "settled", { count });
  }),
};

export const remarks: Lesson<Input>["remarks"] = [
  { at: called, say: tell("visit") },
  { at: returned, say: tell("skip") },
  { at: onWrite("mid"), say: tell("split") },
];

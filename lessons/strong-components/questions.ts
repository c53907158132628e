import { type Ask, askSpot, say, successorsOf, verticesOf } from "gaam";
import { classesIn, type Input, isOutermost, stackOf } from "./search.ts";

export const whichFinishes: Ask<Input> = (now) => {
  const stack = stackOf(now, "explore");
  const u = stack.at(-1) as number;
  return (
    stack.length > 1 &&
    askSpot({
      say: say("askFinish"),
      answer: u,
      why: (given) =>
        say(now.numbers("finished").includes(given) ? "whyFinished" : "whyDeepest", { given, u }),
    })
  );
};

export const whichLeads: Ask<Input> = (now) => {
  const [[u = 0], labels] = [stackOf(now, "collect"), now.numbers("component")];
  const waiting = verticesOf(now.input.edges).filter((v) => v === u || labels[v] === -1);
  return (
    isOutermost(now) &&
    waiting.length > 1 &&
    askSpot({
      say: say("askLeader"),
      answer: u,
      why: (given) => say(waiting.includes(given) ? "whyEarlier" : "whyTaken", { given, u }),
      tie: (given) => classesIn(now)[u]?.includes(given) && say("tieLeader", { given, u }),
    })
  );
};

export const whichJoins: Ask<Input> = (now) => {
  const [[u = 0, from = 0], labels] = [stackOf(now, "collect").reverse(), now.numbers("component")];
  const isWaiting = (v: number) => labels[v] === -1;
  const leadsIn = (v: number) => successorsOf(now.input.edges, v).includes(from);
  return (
    !isOutermost(now) &&
    askSpot({
      say: say("askJoin"),
      answer: u,
      why: (given) => say(isWaiting(given) ? "whyNoEdge" : "whyLabelled", { given, u, from }),
      tie: (given) => isWaiting(given) && leadsIn(given) && say("tieJoin", { given, u, from }),
    })
  );
};

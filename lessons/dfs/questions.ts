import { type Ask, askSpot, say, successorsOf, verticesOf } from "gaam";
import { DONE, type Glance, glanceAt, type Input, NEW, stackOf } from "./search.ts";

export const whichIsEntered: Ask<Input> = (now) => {
  const [{ edges }, [v = 0, u = -1]] = [now.input, stackOf(now).reverse()];
  const stateOf = (vertex: number) => now.variable("state").at(vertex).number;
  const fresh = verticesOf(edges).filter((vertex) => stateOf(vertex) === NEW);
  if (fresh.length < 2 || fresh.length === edges.vertexCount) return undefined;
  const valid = fresh.filter((vertex) => u < 0 || successorsOf(edges, u).includes(vertex));
  const fault = (state: number) => (state === NEW ? "whyElsewhere" : state === DONE ? "whyDone" : "whyOpen");
  return askSpot({
    say: say("askEnter"),
    answer: v,
    why: (given) => say(fault(stateOf(given)), { given, u, v }),
    tie: (given) => valid.includes(given) && say(u < 0 ? "tieRoot" : "tieChild", { given, u, v }),
  });
};

export const whichKind: Ask<Input> = (now) => {
  const { u, v, kind } = glanceAt(now) as Glance;
  return {
    kind: "choice",
    say: say("askKind", { u, v }),
    from: now.step - 1,
    choices: {
      tree: say("kindTree"),
      back: say("kindBack"),
      forward: say("kindForward"),
      cross: say("kindCross"),
    },
    choice: kind,
    why(given) {
      if (given === "tree") return say("whyNotTree", { v });
      if (kind === "back" || given === "back") return say(kind === "back" ? "whyBack" : "whyNotBack", { v });
      return say(kind === "forward" ? "whyForward" : "whyCross", { u, v });
    },
  };
};

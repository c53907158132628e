import { type Now, type Question, say } from "gaam";
import { DONE, type Glance, glanceAt, type Input, NEW, stackOf, successorsOf, verticesOf } from "./search.ts";

export function whichIsEntered(now: Now<Input>): Question | undefined {
  const { edges } = now.input;
  const [v, u] = stackOf(now).reverse() as [number, number | undefined];
  const stateOf = (vertex: number) => now.variable("state").at(vertex).number;
  const fresh = verticesOf(edges).filter((vertex) => stateOf(vertex) === NEW);
  if (fresh.length < 2 || fresh.length === edges.vertexCount) return undefined;
  const valid = u === undefined ? fresh : fresh.filter((vertex) => successorsOf(edges, u).includes(vertex));
  const about = (name: string | undefined) => ({ given: Number(name), v, ...(u !== undefined && { u }) });
  return {
    kind: "spots",
    say: say("askEnter"),
    spots: [`${v}`],
    why([name]) {
      const state = stateOf(Number(name));
      return say(state === NEW ? "whyElsewhere" : state === DONE ? "whyDone" : "whyOpen", about(name));
    },
    tie: ([name]) =>
      valid.includes(Number(name)) ? say(u === undefined ? "tieRoot" : "tieChild", about(name)) : undefined,
  };
}

export function whichKind(now: Now<Input>): Question {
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
      if (kind === "back") return say("whyBack", { v });
      if (given === "back") return say("whyNotBack", { v });
      return say(kind === "forward" ? "whyForward" : "whyCross", { u, v });
    },
  };
}

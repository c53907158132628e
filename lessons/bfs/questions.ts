import { type Now, type Question, say } from "gaam";
import { waitingIn } from "./invariants.ts";
import { type Input, neighboursOf, verticesOf } from "./layers.ts";

export function whichIsServed(now: Now<Input>): Question | undefined {
  const u = now.number("u");
  const waiting = [u, ...waitingIn(now)];
  const distance = (vertex: number) => now.variable("dist").at(vertex).number;
  const d = distance(u);
  // The order matters only while two layers wait.
  if (waiting.every((vertex) => distance(vertex) === d)) return undefined;
  const isLevel = (given: number) => waiting.includes(given) && distance(given) === d;
  return {
    kind: "spots",
    say: say("askServe"),
    spots: [`${u}`],
    why([name]) {
      const given = Number(name);
      const key = waiting.includes(given) ? "whyFarther" : distance(given) < 0 ? "whyUnseen" : "whyServed";
      return say(key, { given, u, d, far: d + 1 });
    },
    tie: ([name]) => (isLevel(Number(name)) ? say("tieServe", { given: Number(name), u, d }) : undefined),
  };
}

/** Asked once for each vertex served, at the first of its discoveries. */
export function whichAreFound(now: Now<Input>): Question | undefined {
  const { edges } = now.input;
  const [u, from = now.step] = [now.number("u"), now.variable("u").writtenAt];
  const before = now.variable("dist").asOf(from);
  const around = neighboursOf(edges, u);
  const found = [...new Set(around)].filter((v) => before.at(v).number === -1);
  const unseen = verticesOf(edges).filter((v) => before.at(v).number === -1);
  if (found[0] !== now.number("v") || unseen.length < 2) return undefined;
  return {
    kind: "spots",
    say: say(found.length > 1 ? "askFindMany" : "askFind", { u, count: found.length }),
    spots: found.map(String),
    among: verticesOf(edges)
      .filter((vertex) => vertex !== u)
      .map(String),
    why(names) {
      const given = names.map(Number).find((vertex) => !found.includes(vertex));
      if (given === undefined) return say("whyAll", { u });
      return say(around.includes(given) ? "whySeen" : "whyApart", { given, u, d: before.at(given).number });
    },
  };
}

import { type Ask, askSpot, neighboursOf, say, verticesOf } from "gaam";
import type { Input } from "./search.ts";

export const whichIsServed: Ask<Input> = (now) => {
  const u = now.number("u");
  const waiting = [u, ...now.numbers("queue")];
  const distance = (vertex: number) => now.variable("dist").at(vertex).number;
  const d = distance(u);
  // The order matters only while two layers wait.
  if (waiting.every((vertex) => distance(vertex) === d)) return undefined;
  const fault = (given: number) =>
    waiting.includes(given) ? "whyFarther" : distance(given) < 0 ? "whyUnseen" : "whyServed";
  return askSpot({
    say: say("askServe"),
    answer: u,
    why: (given) => say(fault(given), { given, u, d, far: d + 1 }),
    tie: (given) => waiting.includes(given) && distance(given) === d && say("tieServe", { given, u, d }),
  });
};

/** Asked once for each vertex served, at the first of its discoveries. */
export const whichAreFound: Ask<Input> = (now) => {
  const [vertices, u] = [verticesOf(now.input.edges), now.number("u")];
  const before = now.variable("dist").asOf(now.variable("u").writtenAt ?? now.step);
  const isUnseen = (vertex: number) => before.at(vertex).number === -1;
  const around = neighboursOf(now.input.edges, u);
  const found = [...new Set(around)].filter(isUnseen);
  if (found[0] !== now.number("v") || vertices.filter(isUnseen).length < 2) return undefined;
  return {
    kind: "spots",
    say: say(found.length > 1 ? "askFindMany" : "askFind", { u, count: found.length }),
    spots: found.map(String),
    among: vertices.filter((vertex) => vertex !== u).map(String),
    why(names) {
      const given = names.map(Number).find((vertex) => !found.includes(vertex));
      if (given === undefined) return say("whyAll", { u });
      return say(around.includes(given) ? "whySeen" : "whyApart", { given, u, d: before.at(given).number });
    },
  };
};

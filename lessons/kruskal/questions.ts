import { type Ask, askSpot, type Edge, edgeName, pathsFrom, say, verticesOf } from "gaam";
import { rootOf, turn } from "./rounds.ts";
import type { Input } from "./spanning.ts";

export const whichIsNext: Ask<Input> = (now) => {
  const [{ list }, { edge, weight, seen }] = [now.input.edges, turn(now)];
  const [among, name] = [
    list.filter((other) => other === edge || !seen.includes(other)),
    (each: Edge) => edgeName(each, list),
  ];
  const about = (other: Edge) => ({ given: name(other), heavier: other[2], name: name(edge), weight });
  const why = (other: Edge) => say("whyHeavier", about(other));
  const tie = (other: Edge) => other[2] === weight && say("tieNext", about(other));
  return among.length > 2 && askSpot({ say: say("askNext"), answer: edge, among, name, why, tie });
};

export const whichIsHung: Ask<Input> = (now) => {
  const { u, v, parent, sizeOf } = turn(now);
  const top = rootOf(now.variable("parent"), u);
  const hung = rootOf(parent, rootOf(parent, u) === top ? v : u);
  const [small, large] = [sizeOf(hung), sizeOf(top)];
  // A reader's own listing may join the sets in another way.
  if (sizeOf(u) + sizeOf(v) === 2 || small > large) return undefined;
  return askSpot({
    say: say("askHang", { u, v }),
    answer: hung,
    among: verticesOf(now.input.edges),
    why(given) {
      const root = rootOf(parent, given);
      const key = root !== top && root !== hung ? "whyOtherSet" : given === root ? "whyLarger" : "whyNotRoot";
      return say(key, { given, root, u, v, hung, top, small, large });
    },
    tie: (given) => given === top && small === large && say("tieHang", { hung, top, size: large }),
  });
};

export const whichCycle: Ask<Input> = (now) => {
  const [{ u, v, taken }, name] = [turn(now), (edge: Edge) => edgeName(edge, now.input.edges.list)];
  const spots = pathsFrom(u, taken).get(v)?.map(name) ?? [];
  if (spots.length < 2 || spots.length === taken.length) return undefined;
  const why = (names: readonly string[]) =>
    say("whyCycle", {
      u,
      v,
      path: spots.join(", "),
      given: names.find((each) => !spots.includes(each)) ?? "",
    });
  return {
    kind: "spots",
    say: say("askCycle", { u, v, count: spots.length }),
    spots,
    among: taken.map(name),
    why,
  };
};

import { type Edge, type Now, type Question, say } from "gaam";
import { nameOf, progress, type Round, rootOf } from "./rounds.ts";
import { type Input, pathsFrom, verticesOf } from "./spanning.ts";

/** The edge in hand, and the trees of its ends as they were when its turn began. */
export function turn(now: Now<Input>) {
  const { round, seen, taken } = progress(now);
  const { edge, step } = round as Round;
  const [u, v, weight] = edge;
  const parent = now.variable("parent").asOf(step);
  const sizeOf = (vertex: number) =>
    pathsFrom(
      vertex,
      taken.filter((other) => other !== edge),
    ).size;
  return { edge, u, v, weight, seen, taken, parent, sizeOf };
}

export function whichIsNext(now: Now<Input>): Question | undefined {
  const { list } = now.input.edges;
  const { edge, weight, seen } = turn(now);
  const waiting = list.filter((other) => other === edge || !seen.includes(other));
  if (waiting.length < 3) return undefined;
  const name = nameOf(edge, list);
  const about = ([given = ""]: readonly string[]) => {
    const other = list.find((each) => nameOf(each, list) === given) as Edge;
    return { given, heavier: other[2], name, weight };
  };
  return {
    kind: "spots",
    say: say("askNext"),
    spots: [name],
    among: waiting.map((each) => nameOf(each, list)),
    why: (given) => say("whyHeavier", about(given)),
    tie: (given) => (about(given).heavier === weight ? say("tieNext", about(given)) : undefined),
  };
}

export function whichIsHung(now: Now<Input>): Question | undefined {
  const { u, v, parent, sizeOf } = turn(now);
  if (sizeOf(u) + sizeOf(v) === 2) return undefined;
  const top = rootOf(now.variable("parent"), u);
  const hung = rootOf(parent, rootOf(parent, u) === top ? v : u);
  // A reader's own listing may join the sets in another way.
  if (sizeOf(hung) > sizeOf(top)) return undefined;
  return {
    kind: "spots",
    say: say("askHang", { u, v }),
    spots: [`${hung}`],
    among: verticesOf(now.input.edges).map(String),
    why([name]) {
      const given = Number(name);
      const root = rootOf(parent, given);
      const key = root !== top && root !== hung ? "whyOtherSet" : given === root ? "whyLarger" : "whyNotRoot";
      return say(key, { given, root, u, v, hung, top, small: sizeOf(hung), large: sizeOf(top) });
    },
    tie: ([name]) =>
      Number(name) === top && sizeOf(top) === sizeOf(hung)
        ? say("tieHang", { hung, top, size: sizeOf(top) })
        : undefined,
  };
}

export function whichCycle(now: Now<Input>): Question | undefined {
  const { list } = now.input.edges;
  const { u, v, taken } = turn(now);
  const path = pathsFrom(u, taken).get(v) ?? [];
  if (path.length < 2 || path.length === taken.length) return undefined;
  const spots = path.map((edge) => nameOf(edge, list));
  return {
    kind: "spots",
    say: say("askCycle", { u, v, count: path.length }),
    spots,
    among: taken.map((edge) => nameOf(edge, list)),
    why: (names) =>
      say("whyCycle", {
        u,
        v,
        path: spots.join(", "),
        given: names.find((name) => !spots.includes(name)) ?? "",
      }),
  };
}

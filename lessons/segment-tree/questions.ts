import { type Ask, askSpot, say } from "gaam";
import {
  coverOf,
  current,
  frameOf,
  type Input,
  isInside,
  isOutermost,
  type Node,
  nameOf,
  nodesOf,
  sizeOf,
  wanted,
} from "./ranges.ts";

/** The first of the nodes given that does not belong in the answer. */
const strayOf = (input: Input, given: readonly string[], spots: readonly string[]) =>
  nodesOf(input).find((node) => given.includes(nameOf(node)) && !spots.includes(nameOf(node)));

/** Asked early in the build, just after a parent is summed: there the order can surprise. */
export const nextBuilt: Ask<Input> = (now) => {
  const [answer, among] = [current(now), nodesOf(now.input)];
  const isBuilt = ({ node }: Node) => (now.variable("tree").at(node).writtenAt ?? now.step) < now.step;
  const followsParent =
    sizeOf(answer) > 2 || (sizeOf(answer) === 1 && answer.lo > 0 && answer.node % 2 === 0);
  if (!followsParent || answer.hi > now.input.values.length / 2 + 1) return undefined;
  function why(other: Node) {
    const waits = among.some((child) => child.node >> 1 === other.node && !isBuilt(child));
    return say(isBuilt(other) ? "alreadyBuilt" : waits ? "waits" : "later", {
      range: nameOf(other),
      next: nameOf(answer),
    });
  }
  return askSpot({ say: say("askBuild"), answer, among, name: nameOf, why });
};

export const changingNodes: Ask<Input> = ({ input, input: { index, value } }) => {
  const spots = nodesOf(input).flatMap((node) => (node.lo <= index && index < node.hi ? nameOf(node) : []));
  function why(given: readonly string[]) {
    const stray = strayOf(input, given, spots);
    return stray ? say("offPath", { range: nameOf(stray), index }) : say("change", { index, value });
  }
  return (
    spots.length > 1 && { kind: "spots", say: say("askPath", { index, count: spots.length }), spots, why }
  );
};

export const newTotal: Ask<Input> = (now) => {
  const [, sum = 0, first = 0, second = 0] = now.numbers("tree");
  const why = () => say("total", { first, second, sum });
  return (
    isOutermost(now) &&
    now.input.values.length > 1 && { kind: "number", say: say("askTotal"), number: sum, why }
  );
};

export const coveringNodes: Ask<Input> = ({ input }) => {
  const [spots, query] = [coverOf(input).map(nameOf), nameOf(wanted(input))];
  if (spots.length === 0 || input.values.length < 2) return undefined;
  function why(given: readonly string[]) {
    const stray = strayOf(input, given, spots);
    if (!stray) return say("cover", { query, count: spots.length });
    const [range, larger] = [nameOf(stray), coverOf(input).find((node) => isInside(stray, node))];
    return larger ? say("tooSmall", { range, larger: nameOf(larger) }) : say("sticksOut", { range, query });
  }
  return { kind: "spots", say: say("askCover", { query, count: spots.length }), spots, why };
};

export const fate =
  (choice: "skip" | "take" | "split"): Ask<Input> =>
  (now) => {
    if (isOutermost(now) || sizeOf(wanted(now.input)) === 0) return undefined;
    const values = { range: nameOf(current(now)), query: nameOf(wanted(now.input)) };
    const choices = { skip: say("doSkip"), take: say("doTake"), split: say("doSplit") };
    const why = () => say({ skip: "isOutside", take: "isInside", split: "isAcross" }[choice], values);
    return {
      kind: "choice",
      say: say("askFate", values),
      from: frameOf(now)?.calledAt,
      choices,
      choice,
      why,
    };
  };

import { type Now, type Question, say } from "gaam";
import {
  changed,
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
const strayOf = (input: Input, given: readonly string[], answer: readonly Node[]) =>
  nodesOf(input).find(
    (node) => given.includes(nameOf(node)) && !answer.some((right) => right.node === node.node),
  );

/** Asked early in the build, just after a parent is summed: there the order can surprise. */
export function nextBuilt(now: Now<Input>): Question | undefined {
  const [node, tree] = [current(now), now.variable("tree")];
  const isBuilt = (other: Node) => (tree.at(other.node).writtenAt ?? now.step) < now.step;
  const followsParent = sizeOf(node) > 2 || (sizeOf(node) === 1 && node.lo > 0 && node.node % 2 === 0);
  if (!followsParent || node.hi > now.input.values.length / 2 + 1) return undefined;
  return {
    kind: "spots",
    say: say("askBuild"),
    spots: [nameOf(node)],
    why(given) {
      const other = strayOf(now.input, given, [node]) ?? node;
      const waits = nodesOf(now.input).some((child) => child.node >> 1 === other.node && !isBuilt(child));
      return say(isBuilt(other) ? "alreadyBuilt" : waits ? "waits" : "later", {
        range: nameOf(other),
        next: nameOf(node),
      });
    },
  };
}

export function changingNodes({ input }: Now<Input>): Question | undefined {
  const path = nodesOf(input).filter((node) => isInside(changed(input), node));
  if (path.length < 2) return undefined;
  const { index, value } = input;
  return {
    kind: "spots",
    say: say("askPath", { index, count: path.length }),
    spots: path.map(nameOf),
    why(given) {
      const stray = strayOf(input, given, path);
      return stray ? say("offPath", { range: nameOf(stray), index }) : say("change", { index, value });
    },
  };
}

export function newTotal(now: Now<Input>): Question | undefined {
  if (!isOutermost(now) || now.input.values.length < 2) return undefined;
  const at = (node: number) => now.variable("tree").at(node).number;
  return {
    kind: "number",
    say: say("askTotal"),
    number: at(1),
    why: () => say("total", { first: at(2), second: at(3), sum: at(1) }),
  };
}

export function coveringNodes({ input }: Now<Input>): Question | undefined {
  const [cover, query] = [coverOf(input), nameOf(wanted(input))];
  if (cover.length === 0 || input.values.length < 2) return undefined;
  return {
    kind: "spots",
    say: say("askCover", { query, count: cover.length }),
    spots: cover.map(nameOf),
    why(given) {
      const stray = strayOf(input, given, cover);
      if (!stray) return say("cover", { query, count: cover.length });
      const larger = cover.find((node) => isInside(stray, node));
      const range = nameOf(stray);
      return larger ? say("tooSmall", { range, larger: nameOf(larger) }) : say("sticksOut", { range, query });
    },
  };
}

export function fate(now: Now<Input>, choice: "skip" | "take" | "split"): Question | undefined {
  const [node, query] = [current(now), wanted(now.input)];
  if (isOutermost(now) || sizeOf(query) === 0) return undefined;
  const values = { range: nameOf(node), query: nameOf(query) };
  return {
    kind: "choice",
    say: say("askFate", values),
    from: frameOf(now)?.calledAt,
    choices: { skip: say("doSkip"), take: say("doTake"), split: say("doSplit") },
    choice,
    why: () => say({ skip: "isOutside", take: "isInside", split: "isAcross" }[choice], values),
  };
}

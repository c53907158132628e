import { type Check, fail, type Now, sum } from "gaam";
import { fewestBits } from "./optimum.ts";
import {
  depthOf,
  forestOf,
  heldFor,
  type Input,
  nameOf,
  newestOf,
  nodesOf,
  symbolOf,
  type Tree,
  weightsOf,
} from "./trees.ts";

const slotOf = (now: Now<Input>, node: number) => now.variable("children").at(node);
const byWeight = (trees: readonly Tree[]) => trees.toSorted((a, b) => a.weight - b.weight);

/** Two symbols, of which the first's code starts the second's. */
function clashIn(codes: readonly string[], leaves: readonly number[]) {
  for (const a of leaves)
    for (const b of leaves) if (a !== b && codes[b]?.startsWith(codes[a] ?? "")) return [a, b] as const;
}

export const weighed: Check<Input> = (now) => {
  for (const tree of forestOf(now)) {
    const [held, name, { node, weight }] = [heldFor(now, tree), nameOf(tree), tree];
    if (!held) return fail("lost", { name });
    if (held.number !== weight)
      return fail("wrongWeight", { name, held: held.text, weight }, slotOf(now, node));
  }
  return now.variable("forest").length > forestOf(now).length && fail("stray");
};

export const lightest: Check<Input> = (now) => {
  const merged = newestOf(forestOf(now));
  const [[, heavier], [other]] = [
    byWeight(merged.children),
    byWeight(forestOf(now).filter(({ node }) => node !== merged.node)),
  ];
  if (!heavier || !other || heavier.weight <= other.weight) return undefined;
  const values = { name: nameOf(heavier), weight: heavier.weight, other: nameOf(other), less: other.weight };
  return fail("notLightest", values, slotOf(now, heavier.node));
};

export const extendable: Check<Input> = (now, spend) => {
  spend(4 * now.input.values.length ** 2);
  const [forest, best] = [forestOf(now), fewestBits(now.input.values)];
  const reach = sum(forest.map(({ cost }) => cost)) + fewestBits(weightsOf(forest));
  return reach !== best && fail("notOptimal", { reach, best }, slotOf(now, newestOf(forest).node));
};

/** A call answers for the symbols under its node, and the first call for them all. */
export const prefixFree: Check<Input> = (now) => {
  const [forest, slots] = [forestOf(now), now.variable("codes")];
  if (forest.length > 1) return fail("unmerged", { count: forest.length });
  const node =
    now.frames("label").length > 1 ? now.running("label").argument("node").number : forest[0]?.node;
  const { leaves = [] } = forest.flatMap(nodesOf).find((tree) => tree.node === node) ?? {};
  const codes = slots.items().map(({ string }) => string);
  for (const leaf of leaves) {
    const [code = "", depth] = [codes[leaf], depthOf(forest, leaf)];
    if (code.length !== depth || /[^01]/.test(code))
      return fail(
        "wrongLength",
        { symbol: symbolOf(leaf), code: slots.at(leaf).text, depth },
        slotOf(now, leaf),
      );
  }
  const [a = -1, b = -1] = clashIn(codes, leaves) ?? [];
  return (
    a >= 0 && fail("clash", { first: symbolOf(a), second: symbolOf(b) }, [slotOf(now, a), slotOf(now, b)])
  );
};

export function accepts({ input: { values }, result }: Now<Input>): boolean {
  const codes = result.items().map(({ string }) => string);
  if (codes.length !== values.length || result.items().some((slot) => slot.kind !== "text")) return false;
  const bits = sum(codes.map((code, leaf) => code.length * (values[leaf] ?? 0)));
  return !/[^01]/.test(codes.join("")) && !clashIn(codes, [...values.keys()]) && bits === fewestBits(values);
}

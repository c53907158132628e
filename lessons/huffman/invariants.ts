import { type Failure, type Lesson, type Now, onLastStep, onPassEnd, say } from "gaam";
import { fewestBits } from "./optimum.ts";
import {
  byWeight,
  depthOf,
  forestOf,
  type Input,
  nameOf,
  newestOf,
  nodesOf,
  queueOf,
  sum,
  symbolOf,
  textOf,
} from "./trees.ts";

/** Two symbols, of which the first's code starts the second's. */
function clashIn(codes: readonly string[], leaves: readonly number[]): [number, number] | undefined {
  for (const a of leaves)
    for (const b of leaves) if (a !== b && codes[b]?.startsWith(codes[a] ?? "")) return [a, b];
  return undefined;
}

function wrongQueue(now: Now<Input>): Failure | undefined {
  const [forest, queue] = [forestOf(now, now.input), queueOf(now)];
  for (const tree of forest) {
    const [held, name] = [queue.get(tree.node), nameOf(tree)];
    if (!held) return { say: say("lost", { name }) };
    if (held.number !== tree.weight)
      return {
        say: say("wrongWeight", { name, held: held.text, weight: tree.weight }),
        culprits: [now.variable("children").at(tree.node)],
      };
  }
  return now.variable("forest").length > forest.length ? { say: say("stray") } : undefined;
}

function notLightest(now: Now<Input>): Failure | undefined {
  const forest = forestOf(now, now.input);
  const merged = newestOf(forest);
  const [heavier, [other]] = [
    byWeight(merged.children)[1],
    byWeight(forest.filter((tree) => tree !== merged)),
  ];
  if (!heavier || !other || heavier.weight <= other.weight) return undefined;
  return {
    say: say("notLightest", {
      name: nameOf(heavier),
      weight: heavier.weight,
      other: nameOf(other),
      less: other.weight,
    }),
    culprits: [now.variable("children").at(heavier.node)],
  };
}

function notOptimal(now: Now<Input>, spend: (work: number) => void): Failure | undefined {
  const { values } = now.input;
  spend(4 * values.length ** 2);
  const forest = forestOf(now, now.input);
  const reach = sum(forest.map(({ cost }) => cost)) + fewestBits(forest.map(({ weight }) => weight));
  const best = fewestBits(values);
  if (reach === best) return undefined;
  return {
    say: say("notOptimal", { reach, best }),
    culprits: [now.variable("children").at(newestOf(forest).node)],
  };
}

/** A call answers for the symbols under its node, and the first call for them all. */
function wrongCode(now: Now<Input>): Failure | undefined {
  const [forest, call, slots] = [forestOf(now, now.input), now.frame("label"), now.variable("codes")];
  if (forest.length > 1) return { say: say("unmerged", { count: forest.length }) };
  const node = call?.caller?.name === "label" ? call.argument("node").number : forest[0]?.node;
  const { leaves = [] } = forest.flatMap(nodesOf).find((tree) => tree.node === node) ?? {};
  const codes = slots.items().map(textOf);
  const blame = (leaf: number) => [now.variable("children").at(leaf)];
  for (const leaf of leaves) {
    const [code = "", depth] = [codes[leaf], depthOf(forest, leaf)];
    if (code.length !== depth || /[^01]/.test(code))
      return {
        say: say("wrongLength", { symbol: symbolOf(leaf), code: slots.at(leaf).text, depth }),
        culprits: blame(leaf),
      };
  }
  const clash = clashIn(codes, leaves);
  return (
    clash && {
      say: say("clash", { first: symbolOf(clash[0]), second: symbolOf(clash[1]) }),
      culprits: clash.flatMap(blame),
    }
  );
}

export const afterMerge = onPassEnd("huffman", 2);

export const invariants: Lesson<Input>["invariants"] = {
  extendable: { at: afterMerge, check: notOptimal },
  lightest: { at: afterMerge, check: notLightest },
  weighed: { at: afterMerge, check: wrongQueue },
  prefixFree: { at: onLastStep("label"), check: wrongCode },
};

export function accepts({ input: { values }, result }: Now<Input>): boolean {
  const codes = result.items().map(textOf);
  if (codes.length !== values.length || result.items().some((slot) => slot.kind !== "text")) return false;
  const bits = sum(codes.map((code, leaf) => code.length * (values[leaf] ?? 0)));
  return !/[^01]/.test(codes.join("")) && !clashIn(codes, [...values.keys()]) && bits === fewestBits(values);
}

import { type Now, type Question, say } from "gaam";
import { forestOf, type Input, nameOf, newestOf, sum, symbolOf, type Tree, textOf } from "./trees.ts";

export function pickedOf(now: Now<Input>): Tree[] {
  const forest = forestOf(now, now.input);
  return ["left", "right"].flatMap((side) => forest.filter(({ node }) => node === now.variable(side).number));
}

export function nextPair(now: Now<Input>): Question | undefined {
  const [forest, picked] = [forestOf(now, now.input), pickedOf(now)];
  if (forest.length < 3) return undefined;
  const weightOf = (trees: readonly Tree[]) => sum(trees.map(({ weight }) => weight));
  const named = (names: readonly string[]) => forest.filter((tree) => names.includes(nameOf(tree)));
  const [left = 0, right = 0] = picked.map(({ weight }) => weight);
  return {
    kind: "spots",
    say: say("askPair"),
    spots: picked.map(nameOf),
    why: (given) => say("heavier", { given: weightOf(named(given)), left, right }),
    tie: (given) =>
      named(given).length === 2 && weightOf(named(given)) === left + right
        ? say("equalPair", { weight: left + right })
        : undefined,
  };
}

export function addedBits(now: Now<Input>): Question {
  const { weight, children } = newestOf(forestOf(now, now.input));
  const [left = 0, right = 0] = children.map((child) => child.weight);
  return {
    kind: "number",
    say: say("askBits"),
    number: weight,
    why: () => say("oneBitEach", { left, right, weight }),
  };
}

export function nextCode(now: Now<Input>): Question | undefined {
  const leaf = now.number("node");
  const [symbol, code] = [symbolOf(leaf), textOf(now.variable("codes").at(leaf))];
  if (code.length < 2) return undefined;
  const flipped = (bits: string) => bits.replace(/./g, (bit) => (bit === "0" ? "1" : "0"));
  const [reversed, sibling] = [[...code].reverse().join(""), code.slice(0, -1) + flipped(code.slice(-1))];
  const choices = [...new Set([code, reversed, sibling, flipped(code)])].sort();
  return {
    kind: "choice",
    say: say("askCode", { symbol }),
    choices: Object.fromEntries(choices.map((bits) => [`b${bits}`, say("bits", { bits })])),
    choice: `b${code}`,
    why: (given) =>
      say(given === `b${reversed}` ? "upwards" : "otherPath", { symbol, code, given: given.slice(1) }),
  };
}

import { type Ask, say, sum } from "gaam";
import { forestOf, type Input, mergeOf, nameOf, pickedOf, symbolOf, weightsOf } from "./trees.ts";

export const nextPair: Ask<Input> = (now) => {
  const [forest, [left = 0, right = 0]] = [forestOf(now), weightsOf(pickedOf(now))];
  if (forest.length < 3) return undefined;
  const weights = (names: readonly string[]) =>
    weightsOf(forest.filter((tree) => names.includes(nameOf(tree))));
  const isAsLight = (given: readonly string[]) =>
    weights(given).length === 2 && sum(weights(given)) === left + right;
  return {
    kind: "spots",
    say: say("askPair"),
    spots: pickedOf(now).map(nameOf),
    why: (given) => say("heavier", { given: sum(weights(given)), left, right }),
    tie: (given) => (isAsLight(given) ? say("equalPair", { weight: left + right }) : undefined),
  };
};

export const addedBits: Ask<Input> = (now) => {
  const merge = mergeOf(now);
  return { kind: "number", say: say("askBits"), number: merge.weight, why: () => say("oneBitEach", merge) };
};

export const nextCode: Ask<Input> = (now) => {
  const [symbol, code] = [symbolOf(now.number("node")), now.variable("codes").at(now.number("node")).string];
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
};

import { type Ask, askSpot, say } from "gaam";
import { changeOf, type Input, isNode, keysOf, searchOf, treeOf } from "./state.ts";

export const askParent: Ask<Input> = (now) => {
  const { key, keep, path, end, keys } = changeOf(now);
  if (!keep || isNode(end) || !path.some((node) => keysOf(node).length > 1)) return undefined;
  const why = (given: number) =>
    say(path.some((node) => node.key === given) ? "goesOn" : "offPath", { key, given, keys });
  return askSpot({ say: say("askParent", { key }), answer: path.at(-1)?.key ?? 0, why });
};

export const askSuccessor: Ask<Input> = (now) => {
  const { key, end } = changeOf(now);
  const [smaller = [], larger = []] = end.children.map(keysOf);
  const [before = 0, after = 0] = [smaller.at(-1), larger[0]];
  function why(given: number) {
    const reason = smaller.includes(given) ? "tooSmall" : larger.includes(given) ? "tooLarge" : "notBelow";
    return say(reason, { given, key, before, after });
  }
  const tie = (given: number) => given === before && say("predecessor", { given });
  return askSpot({ say: say("askSuccessor", { key }), answer: after, why, tie });
};

export const askLength: Ask<Input> = (now) => {
  const key = now.number("key");
  const { path, keys } = searchOf(treeOf(now.variable("root")), key);
  const why = () => say("meets", { key, keys });
  return path.length > 0 && { kind: "number", say: say("askLength", { key }), number: path.length, why };
};

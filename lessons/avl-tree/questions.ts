import { type Ask, askSpot, say } from "gaam";
import { heightOf, type Input, insertionOf, nodesOf, partsOf, sidesOf, treeOf } from "./state.ts";

export const askTipped: Ask<Input> = (now) => {
  const { key, tipped } = insertionOf(now);
  function why(given: number) {
    const nodes = nodesOf(treeOf(now.variable("root")));
    const { left, right, isTipped } = sidesOf(nodes.find((node) => node.key === given));
    return say(isTipped ? "notLowest" : "stillBalanced", { given, left, right });
  }
  return askSpot({ say: say("askTipped", { key }), answer: tipped?.key ?? 0, why });
};

export const askTop: Ask<Input> = (now) => {
  const { key, turns, tipped } = insertionOf(now);
  const values = { key, node: tipped?.key ?? 0, top: partsOf(now.running("rotate")).top };
  const why = () => say("middleKey", values);
  return turns.length === 1 && askSpot({ say: say("askTop", values), answer: values.top, why });
};

export const askHeight: Ask<Input> = (now) => {
  const [{ key, before, turns }, after] = [insertionOf(now), treeOf(now.variable("root"))];
  if (!before || turns.length > 0) return undefined;
  const why = () => say("rootSides", { left: sidesOf(after).left, right: sidesOf(after).right });
  return { kind: "number", say: say("askHeight", { key }), number: heightOf(after), why };
};

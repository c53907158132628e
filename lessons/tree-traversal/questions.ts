import { type Ask, askSpot, type Now, say, verticesOf } from "gaam";
import { type Input, treeOf, vertexOf } from "./tree.ts";

/** One question for entering and for leaving, so that its words do not tell which comes next. */
function whichIsNext(now: Now<Input>, isEntering: boolean) {
  const [{ parent }, u] = [treeOf(now), vertexOf(now)];
  const [at, among] = [isEntering ? parent(u) : u, verticesOf(now.input.edges)];
  function why(given: number) {
    if (now.numbers("postorder").includes(given)) return say("whyLeft", { given, at });
    if (!isEntering) return say("whyNoChild", { at });
    return say(parent(given) === at ? "whySibling" : "whyChild", { given, at, u });
  }
  return at >= 0 && askSpot({ say: say("askNext"), answer: u, among, why });
}

export const whichIsEntered: Ask<Input> = (now) => whichIsNext(now, true);

export const whatIsLeft: Ask<Input> = (now) => {
  const u = vertexOf(now);
  const [size, from, to] = [treeOf(now).subtree(u).length, now.numbers("enter")[u], now.numbers("leave")[u]];
  if (size === 1) return now.input.edges.vertexCount > 1 && whichIsNext(now, false);
  const why = () => say("whyLeave", { u, size, from: from ?? 0, to: to ?? 0 });
  return { kind: "number", say: say("askLeave", { u }), number: to ?? 0, why };
};

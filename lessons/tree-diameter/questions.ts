import { type Ask, askSpot, say } from "gaam";
import { diameterOf, hungFrom, type Input, isFirstSearch, searched } from "./searches.ts";

/** Asked where the search moves on from one vertex's neighbours to another's, in the same layer. */
export const whichIsReached: Ask<Input> = (now) => {
  const [{ depth, parent, preorder }, [v = 0], dist] = [searched(now), now.cell, now.numbers("dist")];
  const isKnown = (vertex: number) => vertex !== v && (dist[vertex] ?? -1) >= 0;
  const earlier = preorder.filter((vertex) => isKnown(vertex) && depth(vertex) === depth(v));
  if (earlier.length === 0 || earlier.some((vertex) => parent(vertex) === parent(v))) return undefined;
  const why = (given: number) =>
    say(isKnown(given) ? "whyKnown" : depth(given) > depth(v) ? "whyLayer" : "whyQueue", { given, v });
  return askSpot({ say: say("askReach"), answer: v, among: preorder, why });
};

export const whichIsFarthest =
  (name: "a" | "b"): Ask<Input> =>
  (now) => {
    const { depth, height, root, preorder } = searched(now);
    return (
      height > 0 &&
      askSpot({
        say: say("askFarthest", { name }),
        answer: now.number(name),
        among: preorder,
        why: (given) => say("whyNearer", { given, source: root, distance: depth(given), height }),
        tie: (given) => depth(given) === height && say("tie", { given }),
      })
    );
  };

/** Asked before the tree is hung again, which would show the answer. */
export const howFar: Ask<Input> = (now) => {
  const [{ root: a, preorder, depth }, number] = [searched(now), diameterOf(now)];
  const b = Math.min(...preorder.filter((vertex) => depth(vertex) === number));
  const path = hungFrom(now, b).ancestors(a).join(" ");
  const why = () => say("whyFar", { path, length: number });
  return !isFirstSearch(now) && number > 0 && { kind: "number", say: say("askFar", { a }), number, why };
};

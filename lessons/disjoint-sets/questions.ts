import { type Ask, askSpot, say, upTo } from "gaam";
import type { Input } from "./groups.ts";
import { linkOf, moveOf, rootOf, turnOf } from "./turns.ts";

export const whichIsHung: Ask<Input> = (now) => {
  const [link, { parent }] = [linkOf(now), turnOf(now)];
  const { u, v, top, hung, small, large, size } = link;
  // Two lone items leave nothing to work out, and a reader's own listing may link in another way.
  if (size === 2 || small > large) return undefined;
  return askSpot({
    say: say("askHang", { u, v }),
    answer: hung,
    among: upTo(now.input.n),
    why(given) {
      const root = rootOf(parent, given);
      const key = root !== top && root !== hung ? "whyOtherSet" : given === root ? "whyLarger" : "whyNotRoot";
      return say(key, { ...link, given, root });
    },
    tie: (given) => given === top && small === large && say("tieHang", link),
  });
};

export const whatIsNewParent: Ask<Input> = (now) => {
  const move = moveOf(now);
  return { kind: "number", say: say("askParent", move), number: move.root, why: () => say("whyRoot", move) };
};

export const whatIsAnswer: Ask<Input> = (now) => {
  const { u, v, a, b } = turnOf(now);
  return {
    kind: "choice",
    say: say("askSame", { u, v }),
    choices: { yes: say("yes"), no: say("no") },
    choice: a === b ? "yes" : "no",
    why: () => say(a === b ? "same" : "different", { u, v, a, b }),
  };
};

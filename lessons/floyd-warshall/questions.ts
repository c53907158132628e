import { type Ask, askSpot, type Now, say, shown, spotAt, verticesOf } from "gaam";
import { distanceIn, type Input } from "./paths.ts";
import { comparison, improvedInRound, tableOf } from "./rounds.ts";

type Pair = readonly [number, number];

function whichCell(now: Now<Input>, improved: readonly Pair[]) {
  const [{ i, j, k }, from] = [comparison(now), now.variable("k").writtenAt];
  const vertices = verticesOf(now.input.edges);
  const held = (a: number, b: number) => shown(distanceIn(tableOf(now).at(a, b).before));
  const about = ([a, b]: Pair) => ({ a, b, i, j, k, first: held(a, k), second: held(k, b), old: held(a, b) });
  return askSpot<Pair>({
    say: say("askCell", { k }),
    from,
    answer: [i, j],
    among: vertices.flatMap((a) => vertices.map((b): Pair => [a, b])),
    name: ([a, b]) => spotAt(a, b),
    why: (given) => say(given.includes(k) ? "whyOwn" : "whyNoBetter", about(given)),
    tie: (given) => improved.some((pair) => `${pair}` === `${given}`) && say("tieCell", about(given)),
  });
}

/** A round's first improvement asks where one is, and the others what they give. */
export const askImprove: Ask<Input> = (now) => {
  const [values, improved] = [comparison(now), improvedInRound(now)];
  const { i, j, k, old, value } = values;
  if (`${improved[0]}` === `${[i, j]}`) return whichCell(now, improved);
  return {
    kind: "number",
    say: say("askValue", { i, j, k }),
    from: now.variable("j").writtenAt,
    number: value,
    why: (given) => say(given === old ? "whyOld" : "whySum", values),
  };
};

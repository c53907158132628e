import { type Ask, askSpot, type Now, say, verticesOf } from "gaam";
import { distanceIn, type Input } from "./paths.ts";

export const whichIsSettled: Ask<Input> = (now) => {
  const [[vertex = 0], { dist, settled }] = [now.cell, now.variables("dist", "settled")];
  const isReached = (each: number) => Number.isFinite(distanceIn(dist.at(each)));
  const waiting = verticesOf(now.input.edges).filter((each) => each === vertex || !settled.at(each).boolean);
  if (waiting.filter(isReached).length < 2) return undefined;
  const about = (given: number) => ({
    given,
    value: dist.at(given).number,
    vertex,
    d: dist.at(vertex).number,
  });
  return askSpot({
    say: say("askSettle"),
    answer: vertex,
    among: waiting,
    why: (given) => say(isReached(given) ? "whyFarther" : "whyUnreached", about(given)),
    tie: (given) => about(given).value === about(given).d && say("tieSettle", about(given)),
  });
};

/** The relaxation that has just written an estimate. */
export function relaxation(now: Now<Input>) {
  const [[v = 0], { u, weight }, dist] = [now.cell, now.values("u", "weight"), now.variable("dist")];
  return { u, v, weight, d: dist.at(u).number, value: dist.at(v).number, old: distanceIn(dist.at(v).before) };
}

export const whatEstimate: Ask<Input> = (now) => {
  const { old, ...values } = relaxation(now);
  const { u, v, d, weight, value } = values;
  const why = (given: number) =>
    say(given === old ? "whyOld" : given === weight ? "whyWeight" : "whySum", { ...values, given });
  // From distance 0 the answer is just the weight.
  return (
    d !== 0 && { kind: "number", say: say("askImprove", { u, v }), from: now.step - 1, number: value, why }
  );
};

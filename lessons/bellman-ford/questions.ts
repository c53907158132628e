import { type Ask, askSpot, type Edge, type Now, onWrite, say } from "gaam";
import { arrowName, currentEdge, roundOf } from "./rounds.ts";
import { distanceIn, type Input } from "./walks.ts";

/** What an edge, by default the current one, offers its end by the estimates of the step before. */
export function offerOf(now: Now<Input>, edge?: Edge) {
  const [u, v, weight] = edge ?? [now.number("u"), now.number("v"), now.number("weight")];
  const [d = 0, old = 0] = [u, v].map((end) => distanceIn(now.variable("dist").at(end).before));
  return { u, v, d, old, value: d + weight, sign: weight < 0 ? "−" : "+", size: Math.abs(weight) };
}

function whichEdge(now: Now<Input>, answer: Edge) {
  const [{ list }, { k, began }] = [now.input.edges, roundOf(now)];
  const name = (edge: Edge) => arrowName(edge, list);
  function why(given: Edge) {
    const values = { ...offerOf(now, given), name: name(answer) };
    if (!Number.isFinite(values.d)) return say("whyUnreached", values);
    return say(values.value < values.old ? "whyLater" : "whyNoBetter", values);
  }
  return askSpot({ say: say("askEdge", { k }), from: began, answer, among: list, name, why });
}

/** A round's first improvement asks where it is, and the others what they give. */
export const askImprove: Ask<Input> = (now) => {
  const [{ began }, edge, values] = [roundOf(now), currentEdge(now), offerOf(now)];
  const isFirst = !now.stepsOf(onWrite("dist")).some((step) => step > began && step < now.step);
  if (edge && isFirst && now.input.edges.list.length > 1) return whichEdge(now, edge);
  // From distance 0 the answer is just the weight.
  if (values.d === 0) return undefined;
  const why = (given: number) => say(given === values.old ? "whyOld" : "whySum", values);
  return { kind: "number", say: say("askEstimate", values), from: now.step - 1, number: values.value, why };
};

import { type Now, type Question, say } from "gaam";
import { distanceIn, type Input } from "./paths.ts";

export function whichIsSettled(now: Now<Input>): Question | undefined {
  const [vertex = 0] = now.cell;
  const estimate = (each: number) => distanceIn(now.variable("dist").at(each));
  const waiting = Array.from({ length: now.input.edges.vertexCount }, (_, each) => each).filter(
    (each) => each === vertex || !now.variable("settled").at(each).boolean,
  );
  if (waiting.filter((each) => Number.isFinite(estimate(each))).length < 2) return undefined;
  const about = (given: number) => ({ given, value: estimate(given), vertex, d: estimate(vertex) });
  return {
    kind: "spots",
    say: say("askSettle"),
    spots: [`${vertex}`],
    among: waiting.map(String),
    why: ([name]) => {
      const values = about(Number(name));
      return Number.isFinite(values.value)
        ? say("whyFarther", values)
        : say("whyUnreached", { given: values.given, vertex, d: values.d });
    },
    tie: ([name]) =>
      estimate(Number(name)) === estimate(vertex) ? say("tieSettle", about(Number(name))) : undefined,
  };
}

/** The relaxation that has just written an estimate. */
export function relaxation(now: Now<Input>) {
  const [v = 0] = now.cell;
  const [dist, u] = [now.variable("dist"), now.number("u")];
  const [value, old] = [dist.at(v).number, distanceIn(dist.at(v).asOf(now.step - 1))];
  return { u, v, weight: now.number("weight"), d: dist.at(u).number, value, old };
}

export function whatEstimate(now: Now<Input>): Question | undefined {
  const { old, ...values } = relaxation(now);
  // From distance 0 the answer is just the weight.
  if (values.d === 0) return undefined;
  return {
    kind: "number",
    say: say("askImprove", { u: values.u, v: values.v }),
    from: now.step - 1,
    number: values.value,
    why: (given) =>
      say(given === old ? "whyOld" : given === values.weight ? "whyWeight" : "whySum", { ...values, given }),
  };
}

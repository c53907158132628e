import { type Ask, askSpot, say, upTo } from "gaam";
import { indexNow, recursion } from "./calls.ts";
import { F, type Input, LARGEST_ROOMY, leavesOf } from "./numbers.ts";

export const sumOf = (k: number) => ({ k, i: k - 1, j: k - 2, a: F(k - 1), b: F(k - 2), value: F(k) });

/** Past this, adding is only a chore. */
const LARGEST_ASKED = 15;

export const askSum: Ask<Input> = (now) => {
  const [{ n, method }, k] = [now.input, indexNow(now)];
  if (n > 2 && (method === "naive" || (method === "memo" && k === 2)))
    return askSpot({
      say: say("askNext"),
      from: now.calls(method)[0]?.calledAt,
      answer: k,
      among: upTo(n + 1, 2),
      name: (index) => `F(${index})`,
      why: (other) => say(other > k ? "waiting" : "ready", { ...sumOf(k), other }),
    });
  if (k < 4 || k > LARGEST_ASKED || (method === "memo" && k < n)) return undefined;
  return {
    kind: "number",
    say: say("askSum", { k }),
    number: Number(F(k)),
    why: () => say("whySum", sumOf(k)),
  };
};

export const askReuse: Ask<Input> = (now) => {
  const [k, from] = [indexNow(now), recursion(now)?.calledAt];
  if (k < 2 || now.input.n > LARGEST_ROOMY) return undefined;
  const callsFor = (index: number) => 2 * Number(leavesOf(index)) - 1;
  const values = { k, i: k - 1, j: k - 2, a: callsFor(k - 1), b: callsFor(k - 2), saved: callsFor(k) - 1 };
  const why = (given: number) => say(given === values.saved + 1 ? "itself" : "whySaved", values);
  return { kind: "number", say: say("askSaved", values), from, number: values.saved, why };
};

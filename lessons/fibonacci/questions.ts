import { type Now, type Question, say } from "gaam";
import { indexNow, recursion } from "./calls.ts";
import { LARGEST_ROOMY } from "./layout.ts";
import { F, type Input, leavesOf } from "./numbers.ts";

export const sumOf = (k: number) => ({ k, i: k - 1, j: k - 2, a: F(k - 1), b: F(k - 2), value: F(k) });

/** Past this, adding is only a chore. */
const LARGEST_ASKED = 15;

export function askSum(now: Now<Input>): Question | undefined {
  const { n, method } = now.input;
  const k = indexNow(now);
  if (n > 2 && (method === "naive" || (method === "memo" && k === 2))) {
    return {
      kind: "spots",
      say: say("askNext"),
      from: now.calls(method)[0]?.calledAt,
      spots: [`F(${k})`],
      among: Array.from({ length: n - 1 }, (_, at) => `F(${at + 2})`),
      why([given = ""]) {
        const other = Number(given.slice(2, -1));
        return say(other > k ? "waiting" : "ready", { ...sumOf(k), other });
      },
    };
  }
  if (k < 4 || k > LARGEST_ASKED || (method === "memo" && k < n)) return undefined;
  return {
    kind: "number",
    say: say("askSum", { k }),
    number: Number(F(k)),
    why: () => say("whySum", sumOf(k)),
  };
}

export function askReuse(now: Now<Input>): Question | undefined {
  const k = indexNow(now);
  if (k < 2 || now.input.n > LARGEST_ROOMY) return undefined;
  const callsFor = (index: number) => 2 * Number(leavesOf(index)) - 1;
  const values = { k, i: k - 1, j: k - 2, a: callsFor(k - 1), b: callsFor(k - 2), saved: callsFor(k) - 1 };
  return {
    kind: "number",
    say: say("askSaved", values),
    from: recursion(now)?.calledAt,
    number: values.saved,
    why: (given) => say(given === values.saved + 1 ? "itself" : "whySaved", values),
  };
}

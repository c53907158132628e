import { type Now, type Question, say } from "gaam";
import { type Input, insertion } from "./state.ts";

export function askLanding(now: Now<Input>): Question {
  const facts = insertion(now);
  const { i, item, to } = facts;
  const values = now.variable("values").numbers();
  /** The nearest item that would be on the wrong side of it, or equal to it, if it landed there. */
  const neighbour = (index: number) => values[index < to ? index : index - 1] ?? 0;
  return {
    kind: "spots",
    say: say("ask", facts),
    from: now.variable("i").writtenAt,
    spots: [`${to}`],
    among: Array.from({ length: i + 1 }, (_, index) => `${index}`),
    why([name]: readonly string[]) {
      const index = Number(name);
      return say(index < to ? "tooFar" : "tooNear", { item, index, value: neighbour(index) });
    },
    tie: ([name]: readonly string[]) => (neighbour(Number(name)) === item ? say("tie", facts) : undefined),
  };
}

import { type Now, type Question, say } from "gaam";
import { type Input, passStart } from "./sums.ts";

/** A loss can change only the suffix, so it asks for that; a gain may change the best. */
export function ask(now: Now<Input>): Question | undefined {
  const before = passStart(now);
  const i = now.number("i");
  const value = now.input.values[i] ?? 0;
  const [old, record] = [before.number("suffix"), before.number("best")];
  const facts = { i, value, old, record, size: Math.abs(value), sum: old + value };
  if (i === 0 || value === 0) return undefined;
  if (value < 0) {
    return {
      kind: "number",
      say: say("askSuffix", facts),
      from: before.step,
      number: now.number("suffix"),
      why(given: number) {
        if (facts.sum < 0) return say("whyEmpty", facts);
        return say(given === 0 ? "whyKeep" : "whySuffix", facts);
      },
    };
  }
  return {
    kind: "number",
    say: say("askBest", facts),
    from: before.step,
    number: now.number("best"),
    why(given: number) {
      if (given === record + value && old < record) return say("whyGap", facts);
      return say(facts.sum > record ? "whyRecord" : "whyStays", facts);
    },
  };
}

import { type Lesson, onCall, onLastStep, onPassEnd, onWrite, say } from "gaam";
import { casesAgainst, evidenceOf, type Input, trueCelebrity } from "./party.ts";

export const invariants: Lesson<Input>["invariants"] = {
  spared: {
    at: onPassEnd("celebrity", 1),
    check(now) {
      const star = trueCelebrity(now.input.knows);
      if (star < 0 || star > now.number("person") || star === now.number("candidate")) return undefined;
      return { say: say("lost", { star }), culprits: [now.variable("knows").at(star)] };
    },
  },
  alone: {
    at: onCall("is_celebrity"),
    check(now) {
      const candidate = now.number("candidate");
      const person = evidenceOf(now).findIndex((answer, at) => !answer && at !== candidate);
      if (person < 0) return undefined;
      return { say: say("overlooked", { person }), culprits: [now.variable("knows").at(person)] };
    },
  },
  verified: {
    at: onLastStep("is_celebrity"),
    check(now) {
      const [{ knows }, matrix] = [now.input, now.variable("knows")];
      const call = now.frame("is_celebrity");
      const candidate = call?.argument("candidate").number ?? -1;
      const isPassed = call?.result.boolean ?? Boolean(call?.result.number);
      const cases = casesAgainst(knows, candidate);
      if (!knows[candidate] || isPassed === (cases.length === 0)) return undefined;
      const [first] = cases;
      if (!first) return { say: say("wronglyFailed", { candidate }), culprits: [matrix.at(candidate)] };
      return {
        say: say(first.a === candidate ? "passedKnowing" : "passedUnknown", first),
        culprits: cases.map(({ a, b }) => matrix.at(a, b)),
      };
    },
  },
  named: {
    at: onWrite("candidate"),
    check(now) {
      const [{ knows }, candidate] = [now.input, now.variable("candidate")];
      if (knows[candidate.number]) return undefined;
      if (candidate.number !== -1) return { say: say("stranger", { candidate: candidate.text }) };
      const star = trueCelebrity(knows);
      return star < 0
        ? undefined
        : { say: say("lost", { star }), culprits: [now.variable("knows").at(star)] };
    },
  },
};

import { type Ask, askSpot, say } from "gaam";
import { type Input, placeIn } from "./matchings.ts";
import { askedBy, proposalAt } from "./state.ts";

export const askWhom: Ask<Input> = (now) => {
  const { student = -1, mentor = -1 } = proposalAt(now) ?? {};
  const why = (given: number) =>
    say(askedBy(now, student).includes(given) ? "whyRefused" : "whyLower", { student, mentor, given });
  return (
    mentor >= 0 &&
    now.input.mentors.length > 1 &&
    askSpot({ say: say("askWhom", { student }), answer: mentor, why })
  );
};

export const askAnswer: Ask<Input> = (now) => {
  const { student = -1, mentor = -1, rival = -1, outcome: choice = "" } = proposalAt(now) ?? {};
  const place = (of: number) => placeIn(now.input.mentors, mentor, of) + 1;
  const values = { student, mentor, rival, mine: place(student), theirs: place(rival) };
  const choices = { trade: say("keeps", { student }), refuse: say("keeps", { student: rival }) };
  return (
    rival >= 0 && {
      kind: "choice",
      say: say("askAnswer", values),
      choices,
      choice,
      why: () => say("whyAnswer", values),
    }
  );
};

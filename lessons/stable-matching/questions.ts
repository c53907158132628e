import { type Now, type Question, say } from "gaam";
import { type Input, placeIn } from "./matchings.ts";
import { askedBy, outcomeOf, proposalAt } from "./state.ts";

export function askWhom(now: Now<Input>): Question | undefined {
  const proposal = proposalAt(now);
  if (!proposal || now.input.mentors.length < 2) return undefined;
  const { student, mentor } = proposal;
  return {
    kind: "spots",
    say: say("askWhom", { student }),
    spots: [`${mentor}`],
    why([name]) {
      const given = Number(name);
      return say(askedBy(now, student).includes(given) ? "whyRefused" : "whyLower", {
        student,
        mentor,
        given,
      });
    },
  };
}

export function askAnswer(now: Now<Input>): Question | undefined {
  const proposal = proposalAt(now);
  if (!proposal || proposal.rival < 0) return undefined;
  const { student, mentor, rival } = proposal;
  const place = (of: number) => placeIn(now.input.mentors, mentor, of) + 1;
  const values = { student, mentor, rival, mine: place(student), theirs: place(rival) };
  return {
    kind: "choice",
    say: say("askAnswer", values),
    choices: { trade: say("keeps", { student }), refuse: say("keeps", { student: rival }) },
    choice: outcomeOf(proposal),
    why: () => say("whyAnswer", values),
  };
}

import { type Ask, askSpot, say } from "gaam";
import {
  casesAgainst,
  checksSoFar,
  evidenceOf,
  type Input,
  isRefuted,
  latestQuestion,
  nameOf,
  type Pair,
  pairsOf,
} from "./party.ts";

/** The rounds take turns between the two halves of the idea: what an answer tells, and what is worth asking. */
export const beforeRound: Ask<Input> = (now) => {
  const [asked, person, evidence] = [latestQuestion(now), now.variable("person"), evidenceOf(now)];
  const { a, b, loser, step } = asked;
  if (person.number % 2 === 1 || person.number === 2) {
    const why = () => say(loser === a ? "whyYes" : "whyNo", { a, b });
    return askSpot({
      say: say("askLoser", { a, b }),
      from: person.writtenAt,
      answer: loser,
      among: [a, b],
      why,
    });
  }
  const outOf = (pair: Pair) => [pair.a, pair.b].find((guest) => (evidence[guest]?.step ?? step) < step);
  return askSpot<Pair>({
    say: say("askCell"),
    answer: asked,
    among: pairsOf(now.input.knows),
    name: nameOf,
    why: (given) => say("whyWasted", { person: outOf(given) ?? 0 }),
    tie: (given) => outOf(given) === undefined && say("tieCell", given),
  });
};

export const beforeCheck: Ask<Input> = (now) => {
  const [{ knows }, values, checks] = [now.input, now.values("candidate", "other"), checksSoFar(now)];
  const [{ candidate }, among] = [values, pairsOf(knows)];
  if (isRefuted(now))
    return askSpot<Pair>({
      say: say("askRefute", values),
      answer: latestQuestion(now),
      among,
      name: nameOf,
      why: ({ a, b }) =>
        say(a === candidate ? "whyRow" : b === candidate ? "whyColumn" : "whyElsewhere", { a, b, candidate }),
      tie: (given) =>
        casesAgainst(knows, candidate).map(nameOf).includes(nameOf(given)) && say("tieRefute", values),
    });
  const [spots, why] = [checks.map(nameOf), () => say("whyPair", values)];
  return (
    spots.length === 2 && { kind: "spots", say: say("askPair", values), spots, among: among.map(nameOf), why }
  );
};

import { type Now, type Question, say } from "gaam";
import {
  askedSoFar,
  casesAgainst,
  evidenceOf,
  type Input,
  isYes,
  latestQuestion,
  loserOf,
  nameOf,
  type Pair,
  pairsOf,
} from "./party.ts";

function pairNamed({ input }: Now<Input>, name: string | undefined): Pair {
  return pairsOf(input.knows).find((pair) => nameOf(pair) === name) ?? { a: 0, b: 0 };
}

const cellsOf = ({ input }: Now<Input>) => pairsOf(input.knows).map(nameOf);

function whoIsOut(now: Now<Input>): Question {
  const { knows } = now.input;
  const { a, b } = latestQuestion(now);
  return {
    kind: "spots",
    say: say("askLoser", { a, b }),
    from: now.variable("person").writtenAt,
    spots: [`${loserOf(knows, { a, b })}`],
    among: [`${a}`, `${b}`],
    why: () => say(isYes(knows, { a, b }) ? "whyYes" : "whyNo", { a, b }),
  };
}

function whatToAsk(now: Now<Input>): Question {
  const asked = latestQuestion(now);
  const evidence = evidenceOf(now);
  const wasOut = (person: number) => (evidence[person]?.step ?? asked.step) < asked.step;
  const outOf = ([name]: readonly string[]) => {
    const { a, b } = pairNamed(now, name);
    return [a, b].find(wasOut);
  };
  return {
    kind: "spots",
    say: say("askCell"),
    spots: [nameOf(asked)],
    among: cellsOf(now),
    why: (given: readonly string[]) => say("whyWasted", { person: outOf(given) ?? 0 }),
    tie: (given: readonly string[]) =>
      outOf(given) === undefined ? say("tieCell", pairNamed(now, given[0])) : undefined,
  };
}

/** The rounds take turns between the two halves of the idea: what an answer tells, and what is worth asking. */
export const beforeRound = (now: Now<Input>): Question =>
  now.number("person") % 2 === 1 || now.number("person") === 2 ? whoIsOut(now) : whatToAsk(now);

function whatRefutes(now: Now<Input>, candidate: number): Question {
  const cases = casesAgainst(now.input.knows, candidate).map(nameOf);
  return {
    kind: "spots",
    say: say("askRefute", { candidate }),
    spots: [nameOf(latestQuestion(now))],
    among: cellsOf(now),
    why([name]: readonly string[]) {
      const { a, b } = pairNamed(now, name);
      const key = a === candidate ? "whyRow" : b === candidate ? "whyColumn" : "whyElsewhere";
      return say(key, { a, b, candidate });
    },
    tie: ([name = ""]: readonly string[]) =>
      cases.includes(name) ? say("tieRefute", { candidate }) : undefined,
  };
}

export function beforeCheck(now: Now<Input>): Question | undefined {
  const [candidate, other] = [now.number("candidate"), now.number("other")];
  if (loserOf(now.input.knows, latestQuestion(now)) === candidate) return whatRefutes(now, candidate);
  const checks = askedSoFar(now).filter(({ isCheck }) => isCheck);
  if (checks.length !== 2) return undefined;
  return {
    kind: "spots",
    say: say("askPair", { candidate, other }),
    spots: checks.map(nameOf),
    among: cellsOf(now),
    why: () => say("whyPair", { candidate, other }),
  };
}

import { type Now, type Rows, spotAt } from "gaam";

export type Input = { knows: Rows };

/** A cell of the matrix: does `a` know `b`? */
export type Pair = { a: number; b: number };

export type Asked = Pair & { step: number; isCheck: boolean; loser: number };

export const nameOf = ({ a, b }: Pair): string => spotAt(a, b);

export const pairsOf = (knows: Rows): Pair[] =>
  knows.flatMap((row, a) => row.flatMap((_, b) => (a === b ? [] : { a, b })));

/** Whom the answer to a question rules out. */
const loserOf = (knows: Rows, { a, b }: Pair): number => (knows[a]?.[b] === 1 ? a : b);

/** Every cell that shows that someone is not a celebrity. */
export const casesAgainst = (knows: Rows, person: number): Pair[] =>
  pairsOf(knows).filter((pair) => loserOf(knows, pair) === person);

/** By the definition, looking at everyone's whole row and column; -1 if there is none. */
export const trueCelebrity = (knows: Rows): number =>
  knows.findIndex((row, c) => knows.every((other, at) => at === c || (other[c] === 1 && row[at] === 0)));

/** The questions so far that were about two different guests. */
export const askedSoFar = (now: Now<Input>): Asked[] =>
  now.calls("ask").flatMap((call) => {
    const [{ knows }, { a, b }, step] = [now.input, call.values("a", "b"), call.returnedAt];
    if (step === undefined || a === b || knows[a]?.[b] === undefined) return [];
    return { a, b, step, isCheck: call.caller?.name === "is_celebrity", loser: loserOf(knows, { a, b }) };
  });

export const latestQuestion = (now: Now<Input>): Asked => askedSoFar(now).at(-1) as Asked;

export const checksSoFar = (now: Now<Input>): Asked[] => askedSoFar(now).filter(({ isCheck }) => isCheck);

export const isRefuted = (now: Now<Input>): boolean => latestQuestion(now).loser === now.number("candidate");

/** For each guest, the first answer so far that rules them out. */
export function evidenceOf(now: Now<Input>): (Asked | undefined)[] {
  const asked = askedSoFar(now);
  return now.input.knows.map((_, person) => asked.find(({ loser }) => loser === person));
}

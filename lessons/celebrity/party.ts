import type { Now, Rows } from "gaam";

export type Input = { knows: Rows };

/** A cell of the matrix: does `a` know `b`? */
export type Pair = { a: number; b: number };

export type Asked = Pair & { step: number; isCheck: boolean };

export const nameOf = ({ a, b }: Pair): string => `(${a}, ${b})`;

export const pairsOf = (knows: Rows): Pair[] =>
  knows.flatMap((row, a) => row.flatMap((_, b) => (a === b ? [] : [{ a, b }])));

export const isYes = (knows: Rows, { a, b }: Pair): boolean => knows[a]?.[b] === 1;

/** Whom the answer to a question rules out. */
export const loserOf = (knows: Rows, pair: Pair): number => (isYes(knows, pair) ? pair.a : pair.b);

/** Every cell that shows that someone is not a celebrity. */
export const casesAgainst = (knows: Rows, person: number): Pair[] =>
  pairsOf(knows).filter((pair) => loserOf(knows, pair) === person);

/** By the definition, looking at everyone's whole row and column; -1 if there is none. */
export const trueCelebrity = (knows: Rows): number =>
  knows.findIndex((row, c) => knows.every((other, at) => at === c || (other[c] === 1 && row[at] === 0)));

/** The questions so far that were about two different guests. */
export function askedSoFar(now: Now<Input>): Asked[] {
  const { knows } = now.input;
  return now.calls("ask").flatMap((call): Asked[] => {
    const [a, b] = [call.argument("a").number, call.argument("b").number];
    if (call.returnedAt === undefined || a === b || knows[a]?.[b] === undefined) return [];
    return [{ a, b, step: call.returnedAt, isCheck: call.caller?.name === "is_celebrity" }];
  });
}

/** For each guest, the first answer so far that rules them out. */
export function evidenceOf(now: Now<Input>): (Asked | undefined)[] {
  const { knows } = now.input;
  const asked = askedSoFar(now);
  return knows.map((_, person) => asked.find((pair) => loserOf(knows, pair) === person));
}

export function latestQuestion(now: Now<Input>): Asked {
  const asked = askedSoFar(now).at(-1);
  if (!asked) throw new Error("nothing has been asked");
  return asked;
}

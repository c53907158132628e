export type Input = { n: number; questions: string };

export const MOST_QUESTIONS = 10;

export const itemsOf = (n: number): string => "ABCDE".slice(0, n);

/** Each question as its two letters, whether it was typed as `AB`, `ab` or `A<B?`. */
export const questionsIn = (typed: string): string[] =>
  typed
    .toUpperCase()
    .replace(/\s*<\s*/g, "")
    .split(/[\s,،;?؟]+/)
    .filter(Boolean);

/** Every order of some items, as a dictionary would list them. */
export const ordersOf = (items: string): string[] =>
  items
    ? [...items].flatMap((first) => ordersOf(items.replace(first, "")).map((rest) => first + rest))
    : [""];

export const pairsOf = (items: string): string[] =>
  [...items].flatMap((x, at) => [...items.slice(at + 1)].map((y) => x + y));

/** The two answers that a question can have: yes, and no. */
export const answersTo = ([x, y]: string): [string, string] => [`${x}<${y}`, `${y}<${x}`];

/** The orders under which every one of some answers is true. */
export const fitting = (n: number, answers: readonly string[]): string[] =>
  ordersOf(itemsOf(n)).filter((order) => answers.every((answer) => order.match(answer.replace("<", ".*"))));

/** The fewest halvings, rounded up, that bring a number of orders down to one. */
export const halvingsOf = (count: number): number => Math.ceil(Math.log2(count));

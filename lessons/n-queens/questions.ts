import { type Now, type Question, type Saying, say } from "gaam";
import { attackerOf, type Input, nameOf, queensOf, type Square } from "./chess.ts";

/**
 * One question for going on and for going back, so that its words do not tell which comes next.
 * `row` is being searched, and `answer` is in it or, if it has nothing left, in the row above.
 */
export function nextChange(now: Now<Input>, row: number, answer: Square): Question | undefined {
  // After the first solution there is nothing new to learn.
  if (now.variable("solutions").length > 0 || `${answer}` === "0,0") return undefined;
  const queens = queensOf(now);
  const goesOn = answer[0] === row;

  function why([given = ""]: readonly string[]): Saying {
    const [atRow = 0, col = 0] = (given.match(/\d+/g) ?? []).map(Number);
    const values = { given, row, answer: nameOf(answer) };
    if (atRow > row) return say("whyBelow", values);
    if (atRow < row) return say(goesOn ? "whyEarly" : "whyNewest", values);
    const other = attackerOf(queens, [row, col]);
    if (other >= 0) return say("whyAttacked", { given, queen: nameOf([other, queens[other] ?? 0]) });
    return say(goesOn && col > answer[1] ? "whyLater" : "whyTried", values);
  }

  return { kind: "spots", say: say("ask"), spots: [nameOf(answer)], why };
}

/** The queen above `row` is next to go. */
export const backFrom = (now: Now<Input>, row: number): Question | undefined =>
  row > 0 ? nextChange(now, row, [row - 1, queensOf(now)[row - 1] ?? 0]) : undefined;

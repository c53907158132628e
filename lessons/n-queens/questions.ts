import { type Now, type Question, say, spotAt } from "gaam";
import { attackerOf, type Input } from "./chess.ts";

/**
 * One question for going on and for going back, so that its words do not tell which comes next.
 * `row` is being searched, and the answer is in it or, if it has nothing left, in the row above.
 */
export function nextChange(
  now: Now<Input>,
  row: number,
  answerRow: number,
  answerCol: number,
): Question | false {
  const [queens, goesOn, answer] = [now.numbers("queens"), answerRow === row, spotAt(answerRow, answerCol)];

  function why([given = ""]: readonly string[]) {
    const [atRow = 0, col = 0] = (given.match(/\d+/g) ?? []).map(Number);
    const [values, other] = [{ given, row, answer }, attackerOf(queens, row, col)];
    if (atRow !== row) return say(atRow > row ? "whyBelow" : goesOn ? "whyEarly" : "whyNewest", values);
    if (other >= 0) return say("whyAttacked", { given, queen: spotAt(other, queens[other] ?? 0) });
    return say(goesOn && col > answerCol ? "whyLater" : "whyTried", values);
  }

  // After the first solution there is nothing new to learn.
  const isWorthAsking = now.variable("solutions").length === 0 && answerRow + answerCol > 0;
  return isWorthAsking && { kind: "spots", say: say("ask"), spots: [answer], why };
}

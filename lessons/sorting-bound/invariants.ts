import { type Check, fail, type Now, same } from "gaam";
import { answersTo, fitting, type Input, questionsIn } from "./orders.ts";
import { answerEnd, stringsOf } from "./rounds.ts";

/** The latest answer, and how many orders fitted before it and still do. */
function choiceOf(now: Now<Input>) {
  const earlier = stringsOf(now.variable("answers"));
  const answer = earlier.pop() ?? "";
  const countWith = (...more: string[]) => fitting(now.input.n, [...earlier, ...more]).length;
  const options = answersTo(questionsIn(now.input.questions)[now.stepsOf(answerEnd).indexOf(now.step)] ?? "");
  const isAnswer = options.includes(answer) && now.stepsOf(answerEnd)[earlier.length] === now.step;
  return { answer, isAnswer, wanted: options[0], total: countWith(), left: isAnswer ? countWith(answer) : 0 };
}

export const possible: Check<Input> = (now) => {
  const { isAnswer, wanted } = choiceOf(now);
  if (!isAnswer) return fail("unanswered", { wanted });
  const { orders, answers } = now.variables("orders", "answers");
  const [kept, truth] = [stringsOf(orders), fitting(now.input.n, stringsOf(answers))];
  const stray = orders.items().find((order) => !truth.includes(order.string));
  if (stray) return fail("stray", { order: stray.string || stray.text }, stray);
  const lost = truth.find((order) => !kept.includes(order));
  if (lost !== undefined) return fail("lost", { order: lost });
  return kept.length !== truth.length && fail("repeated", { length: kept.length, count: truth.length });
};

export const half: Check<Input> = (now) => {
  const { answer, isAnswer, left, total } = choiceOf(now);
  return isAnswer && 2 * left < total && fail("tooFew", { answer, left, total }, now.variable("orders"));
};

export const tie: Check<Input> = (now) => {
  const { answer, wanted, left, total } = choiceOf(now);
  return left > 0 && 2 * left === total && answer !== wanted && fail("tieBroken", { answer, wanted });
};

/** Plays the game again, by counting the orders that fit each possible answer. */
export function accepts({ input: { n, questions }, result }: Now<Input>): boolean {
  const answers: string[] = [];
  for (const [yes, no] of questionsIn(questions).map(answersTo))
    answers.push(fitting(n, [...answers, no]).length > fitting(n, [...answers, yes]).length ? no : yes);
  return (
    result.length === 2 &&
    result.at(0).kind === "sequence" &&
    same(stringsOf(result.at(0)), answers) &&
    result.at(1).number === fitting(n, answers).length
  );
}

import { type Now, oncePerRun, onPassEnd, type Slot } from "gaam";
import { type Input, questionsIn } from "./orders.ts";

export const [answerEnd, orderEnd] = [onPassEnd("adversary", 1), onPassEnd("adversary", 2)];

export const stringsOf = (list: Slot): string[] => list.items().map((item) => item.string);

/** Each question of the run: when it was asked, split the orders and was answered, and what came of it. */
export const roundsOf = oncePerRun((now: Now<Input>) =>
  now.stepsOf(answerEnd).map((answeredAt, at, ends) => {
    const tried = now.stepsOf(orderEnd).filter((step) => step > (ends[at - 1] ?? 0) && step < answeredAt);
    const [firstAt = answeredAt, splitAt = answeredAt] = [tried[0], tried.at(-1)];
    const [split, end] = [now.asOf(splitAt), now.asOf(answeredAt)];
    const [x = "", y = ""] = questionsIn(now.input.questions)[at] ?? "";
    const answer = end.variable("answers").at(at).string;
    const [yes, no] = [split.variable("yes").length, split.variable("no").length];
    return {
      steps: { askedAt: split.variable("x").writtenAt ?? firstAt, firstAt, splitAt, answeredAt },
      facts: { at, x, y, answer, yes, no, total: yes + no, left: end.variable("orders").length },
      isYes: answer.startsWith(x),
    };
  }),
);

export type Round = ReturnType<typeof roundsOf>[number];

/** The question that is being dealt with, if any. */
export const roundAt = (now: Now<Input>): Round | undefined =>
  roundsOf(now).find(({ steps }) => steps.askedAt <= now.step && now.step <= steps.answeredAt);

/** For a step that is surely within a question. */
export const roundOf = (now: Now<Input>) => roundAt(now) as Round;

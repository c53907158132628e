import { type Now, type Question, say } from "gaam";
import { discsOf, type Input, latestMove, movesSoFar, PEGS, runningCall, taskOf } from "./towers.ts";

/** Asked at the outermost call that this move of disc 1 begins, so the reader must descend as the recursion does. */
function firstMove(now: Now<Input>): Question | undefined {
  const previous = movesSoFar(now).at(-2)?.step ?? 0;
  let call = runningCall(now);
  const targets = [taskOf(call).target];
  while (call.caller?.name === "move_tower" && call.caller.calledAt > previous) {
    call = call.caller;
    targets.unshift(taskOf(call).target);
  }
  const task = taskOf(call);
  if (task.size < 2) return undefined;
  return {
    kind: "spots",
    say: say("askPeg", task),
    from: call.calledAt,
    spots: [`${latestMove(now).target}`],
    among: PEGS.filter((peg) => peg !== task.source).map(String),
    why: () => say("whyPeg", { ...task, targets: targets.join(", ") }),
  };
}

function nextDisc(now: Now<Input>): Question {
  const pegs = discsOf(now.asOf(movesSoFar(now).at(-2)?.step ?? 1));
  return {
    kind: "number",
    say: say("askDisc"),
    number: latestMove(now).disc,
    why(disc: number) {
      const peg = pegs.find((discs) => discs.includes(disc));
      if (!peg) return say("whyNoDisc", { n: now.input.n });
      if (disc === 1) return say("whyAgain");
      const top = peg.at(-1) ?? disc;
      return top === disc ? say("whyStuck", { disc }) : say("whyBuried", { disc, top });
    },
  };
}

export const nextMove = (now: Now<Input>): Question | undefined =>
  latestMove(now).disc === 1 ? firstMove(now) : nextDisc(now);

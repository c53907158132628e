import { type Ask, askSpot, say } from "gaam";
import { discsOf, type Input, latestMove, movesSoFar, PEGS, taskOf } from "./towers.ts";

/** Asked at the outermost call that this move of disc 1 begins, so the reader must descend as the recursion does. */
const firstMove: Ask<Input> = (now) => {
  const calls = now
    .frames("move_tower")
    .filter(({ calledAt }) => calledAt > (movesSoFar(now).at(-2)?.step ?? 0));
  const [task, targets] = [calls[0] && taskOf(calls[0]), calls.map((call) => taskOf(call).target).join(", ")];
  if (!task || task.size < 2) return undefined;
  const [among, why] = [PEGS.filter((peg) => peg !== task.source), () => say("whyPeg", { ...task, targets })];
  return askSpot({
    say: say("askPeg", task),
    from: calls[0]?.calledAt,
    answer: latestMove(now).target,
    among,
    why,
  });
};

const nextDisc: Ask<Input> = (now) => {
  const pegs = discsOf(now.asOf(movesSoFar(now).at(-2)?.step ?? 1));
  function why(disc: number) {
    const top = pegs.find((discs) => discs.includes(disc))?.at(-1);
    if (top === undefined) return say("whyNoDisc", { n: now.input.n });
    return say(disc === 1 ? "whyAgain" : top === disc ? "whyStuck" : "whyBuried", { disc, top });
  }
  return { kind: "number", say: say("askDisc"), number: latestMove(now).disc, why };
};

export const nextMove: Ask<Input> = (now) => (latestMove(now).disc === 1 ? firstMove(now) : nextDisc(now));

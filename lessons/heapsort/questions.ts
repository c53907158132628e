import { type Ask, askSpot, say } from "gaam";
import { heapOf, type Input, parentOf, sinkerOf, sinksBetween } from "./state.ts";

/** From this round on, a sift is foretold as a whole, and not swap by swap. */
const FIRST_FORETOLD = 3;

export const nextTop: Ask<Input> = (now) => {
  const [{ top: answer, size }, isFirst] = [heapOf(now), now.calls("sift_down").length === 1];
  const why = (cell: number) =>
    say(cell < answer ? "tooEarly" : 2 * cell + 1 < size ? "hadTurn" : "isLeaf", { cell, answer });
  return askSpot({ say: say("askTop"), from: isFirst ? 1 : undefined, answer, why });
};

/** Asked before a swap and before a stop alike, so that the question does not tell which is coming. */
export const nextCell: Ask<Input> = (now) => {
  const [i, { round, size }] = [now.variable("i"), heapOf(now)];
  const [answer, cell] = [i.number, i.justWritten ? i.before.number : i.number];
  const held = now.numbers("values");
  const before = held.with(cell, held[answer] ?? 0).with(answer, held[cell] ?? 0);
  const { children, ...told } = sinkerOf(now, before, cell);
  if (children.length === 0 || round >= FIRST_FORETOLD) return undefined;
  function fault(given: number) {
    if (given === cell) return "mustSink";
    if (given >= size) return "notInHeap";
    if (!children.includes(given)) return "notChild";
    return answer === cell ? "inOrder" : "smallerChild";
  }
  return askSpot({
    say: say("askSink", told),
    answer,
    why: (given) => say(fault(given), { ...told, given, other: before[given] ?? 0 }),
    tie: (given) =>
      children.includes(given) &&
      before[given] === before[answer] &&
      say("tie", { value: before[given] ?? 0 }),
  });
};

export const levelsToSink: Ask<Input> = (now) => {
  const [{ round, size }, value] = [heapOf(now), now.variable("values").at(0).number];
  const sift = now.last.calls("sift_down").find(({ calledAt }) => calledAt === now.step);
  if (round < FIRST_FORETOLD || size < 2 || !sift?.returnedAt) return undefined;
  const passed = sinksBetween(now, sift.calledAt, sift.returnedAt).map((step) => {
    const then = now.asOf(step);
    return then.variable("values").at(parentOf(then.number("i"))).text;
  });
  const why = () => say(passed.length > 0 ? "passes" : "passesNone", { value, passed: passed.join(", ") });
  return { kind: "number", say: say("askLevels", { value }), number: passed.length, why };
};

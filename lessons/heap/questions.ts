import { type Ask, askSpot, say } from "gaam";
import { climbOf, FIRST_FORETOLD, type Input, moverOf, rivalsOf } from "./state.ts";

/** Asked before a swap and before a stop alike, so that the question does not tell which is coming. */
export const nextCell: Ask<Input> = (now) => {
  const [{ isRising = true, cell: answer = -1, from: cell = answer } = {}, heap] = [
    moverOf(now),
    now.variable("heap").before,
  ];
  const [at, rivals] = [
    (place: number) => heap.at(place).number || 0,
    rivalsOf({ isRising, cell }, heap.length),
  ];
  if (rivals.length === 0 || (isRising && heap.length > FIRST_FORETOLD)) return undefined;
  const [value, rival] = [at(cell), Math.min(...rivals.map(at))];
  return askSpot({
    say: say(isRising ? "askRise" : "askSink", { value, cell }),
    answer,
    why(given) {
      const values = { value, cell, rival, other: at(given), parent: rivals[0] ?? 0 };
      if (given === cell) return say(isRising ? "mustRise" : "mustSink", values);
      if (!rivals.includes(given)) return say(isRising ? "notParent" : "notChild", values);
      return say(answer === cell ? "inOrder" : "largerChild", values);
    },
    tie(given) {
      const isEqual = rivals.includes(given) && at(given) === at(answer);
      return isEqual && say(answer === cell ? "equalItems" : "equalChildren", { value: at(given) });
    },
  });
};

export const levelsToRise: Ask<Input> = (now) => {
  const climb = climbOf(now);
  const why = () => say("passes", climb);
  return (
    climb.cell >= FIRST_FORETOLD && { kind: "number", say: say("askLevels", climb), number: climb.count, why }
  );
};

export const replacement: Ask<Input> = (now) => {
  const [last, top] = [now.variable("heap").length, now.number("top")];
  const why = (cell: number) => say(cell === 0 ? "leaving" : "hole", { cell, last, top });
  return last > 1 && askSpot({ say: say("askTake", { top }), answer: last, why });
};

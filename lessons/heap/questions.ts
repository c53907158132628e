import { type Now, type Question, say } from "gaam";
import { type Input, moverOf, rivalsOf } from "./state.ts";

/** Asked before a swap and before a stop alike, so that the question does not tell which is coming. */
export function nextCell(now: Now<Input>): Question | undefined {
  const mover = moverOf(now);
  if (!mover) return undefined;
  const { isRising, cell: answer, from: cell = answer } = mover;
  const heap = now
    .variable("heap")
    .asOf(now.step - 1)
    .numbers();
  const at = (place: number) => heap[place] ?? 0;
  const rivals = rivalsOf({ isRising, cell }, heap.length);
  if (rivals.length === 0) return undefined;
  const [value, rival] = [at(cell), Math.min(...rivals.map(at))];
  return {
    kind: "spots",
    say: say(isRising ? "askRise" : "askSink", { value, cell }),
    spots: [`${answer}`],
    why([name]) {
      const given = Number(name);
      const values = { value, cell, rival, other: at(given), parent: rivals[0] ?? 0 };
      if (given === cell) return say(isRising ? "mustRise" : "mustSink", values);
      if (!rivals.includes(given)) return say(isRising ? "notParent" : "notChild", values);
      return say(answer === cell ? "inOrder" : "largerChild", values);
    },
    tie([name]) {
      const given = Number(name);
      if (!rivals.includes(given) || at(given) !== at(answer)) return undefined;
      return say(answer === cell ? "equalItems" : "equalChildren", { value: at(given) });
    },
  };
}

export function replacement(now: Now<Input>): Question | undefined {
  const last = now.variable("heap").length;
  if (last < 2) return undefined;
  const top = now.number("top");
  return {
    kind: "spots",
    say: say("askTake", { top }),
    spots: [`${last}`],
    why: ([cell = ""]) => say(cell === "0" ? "leaving" : "hole", { cell: Number(cell), last, top }),
  };
}

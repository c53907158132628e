import { type Failure, type Lesson, type Now, onCall, onLastStep, say } from "gaam";
import {
  areSameBoards,
  attackerOf,
  completions,
  foundByCall,
  type Input,
  nameOf,
  queensOf,
  rowOf,
  upTo,
} from "./chess.ts";

const atCall = (now: Now<Input>) => now.asOf(now.frame("solve")?.calledAt ?? 1);

function atPeace(now: Now<Input>): Failure | undefined {
  const [{ n }, filled, queens, slots] = [now.input, rowOf(now), queensOf(now), now.variable("queens")];
  if (!(filled >= 0 && filled <= n)) return { say: say("noSuchRow", { row: `${filled}` }) };
  for (const row of upTo(filled)) {
    const col = queens[row] ?? -1;
    if (!(col >= 0 && col < n)) return { say: say("emptyRow", { row, filled }), culprits: [slots.at(row)] };
    const other = attackerOf(queens, [row, col]);
    if (other < 0) continue;
    return {
      say: say("clash", { a: nameOf([other, slots.at(other).number]), b: nameOf([row, col]) }),
      culprits: [slots.at(other), slots.at(row)],
    };
  }
  return undefined;
}

function undone(now: Now<Input>): Failure | undefined {
  const then = atCall(now);
  for (const name of ["column", "rising", "falling", "queens"]) {
    const before = then.variable(name).items();
    // A later queen overwrites an old one, so only those above the call's row matter.
    const after = now
      .variable(name)
      .items()
      .slice(0, name === "queens" ? rowOf(now) : undefined);
    const index = after.findIndex((slot, at) => before[at] && !slot.equals(before[at]));
    const [slot, old] = [after[index], before[index]];
    if (slot && old)
      return { say: say("notUndone", { name, index, was: old.text, is: slot.text }), culprits: [slot] };
  }
  return undefined;
}

function complete(now: Now<Input>): Failure | undefined {
  const truth = completions(now.input.n, queensOf(atCall(now)).slice(0, rowOf(now)));
  const found = foundByCall(now);
  if (areSameBoards(found, truth)) return undefined;
  const missed = truth.find((board) => !found.some((other) => `${other}` === `${board}`));
  return {
    say: missed
      ? say("missed", { board: missed.join(", ") })
      : say("surplus", { found: found.length, truth: truth.length }),
  };
}

export const invariants: Lesson<Input>["invariants"] = {
  atPeace: { at: onCall("solve"), check: atPeace },
  undone: { at: onLastStep("solve"), check: undone },
  complete: { at: onLastStep("solve"), check: complete },
};

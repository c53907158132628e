import { bracketed, type Now, onPassEnd, type Slot } from "gaam";
import { type Input, optionsOf } from "./play.ts";

export const MOVE_TRIED = onPassEnd("find_wins", 2);
export const WINS_DONE = onPassEnd("find_wins", 1);
export const GRUNDY_DONE = onPassEnd("find_grundy", 1);
export const PILE_ADDED = onPassEnd("solve", 1);

export type Table = "wins" | "grundy";

/** For a moment after its function returns, a table is only a returned value. */
export function tableOf(now: Now<Input>, name: Table): Slot {
  const slot = now.variable(name);
  return slot.isSet ? slot : (now.calls(`find_${name}`)[0]?.result ?? slot);
}

export const isWin = (slot: Slot): boolean => slot.boolean ?? Boolean(slot.number);

/** The options of `x` that the table has as losses. */
export const losingOptions = (now: Now<Input>, x: number): number[] =>
  optionsOf(now.input, x).filter((left) => !isWin(tableOf(now, "wins").at(left)));

export const grundyAt = (now: Now<Input>, x: number): number => tableOf(now, "grundy").at(x).number;

export const pilesAdded = (now: Now<Input>): number => now.stepsSoFar(PILE_ADDED).length;

export function numbersAt(now: Now<Input>) {
  const x = now.number("x");
  const seen = optionsOf(now.input, x).map((left) => grundyAt(now, left));
  return { x, value: grundyAt(now, x), seen: bracketed(seen) };
}

export function additionAt(now: Now<Input>) {
  const [pile, total] = [now.number("pile"), now.variable("total")];
  const [before, value] = [total.asOf(now.variable("pile").writtenAt ?? 1).number, grundyAt(now, pile)];
  const sum = `${bitsOf(before)} ^ ${bitsOf(value)} = ${bitsOf(total.number)}`;
  return { pile, before, value, total: total.number, sum };
}

export const bitsOf = (value: number): string => (value >= 0 ? value.toString(2).padStart(3, "0") : "?");

/** A move after which the piles' numbers cancel. */
export const winningMove = (now: Now<Input>) =>
  now.input.piles
    .flatMap((pile) => optionsOf(now.input, pile).map((left) => ({ pile, left, take: pile - left })))
    .find(({ pile, left }) => (grundyAt(now, pile) ^ grundyAt(now, left)) === now.number("total"));

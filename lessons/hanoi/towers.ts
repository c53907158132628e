import type { Frame, Moment, Now, Slot } from "gaam";

export type Input = { n: number; source: number; target: number };

export const PEGS = [0, 1, 2];

/** What a call of `move_tower` is asked to do. */
export type Task = { size: number; source: number; target: number; spare: number };

export function taskOf(call: Frame): Task {
  const of = (name: string) => call.argument(name).number;
  return { size: of("size"), source: of("source"), target: of("target"), spare: of("spare") };
}

export function runningCall(now: Moment): Frame {
  const call = now.frame("move_tower");
  if (!call) throw new Error("no call of move_tower is running");
  return call;
}

/** The task of the call that made this one. The first call has none. */
export const parentTask = ({ caller }: Frame): Task | undefined =>
  caller?.name === "move_tower" ? taskOf(caller) : undefined;

/** Each peg's discs, from the bottom up. */
export const slotsOf = (now: Moment): Slot[][] => PEGS.map((peg) => now.variable("pegs").at(peg).items());

export const discsOf = (now: Moment): number[][] => slotsOf(now).map((peg) => peg.map((disc) => disc.number));

export const tower = (size: number): number[] => Array.from({ length: size }, (_, at) => size - at);

export const startOf = ({ n, source }: Input): number[][] =>
  PEGS.map((peg) => (peg === source ? tower(n) : []));

export type Move = { step: number; disc: number; source: number; target: number };

interface History {
  /** The step of the first call of `move_tower`. */
  readonly begins: number;
  readonly moves: readonly Move[];
}

const histories = new WeakMap<Moment, History>();

export function historyOf({ last }: Now<Input>): History {
  const known = histories.get(last);
  if (known) return known;
  const moves = last.calls("move_disc").flatMap((call): Move[] => {
    const step = call.returnedAt;
    if (step === undefined) return [];
    const [source, target] = [call.argument("source").number, call.argument("target").number];
    return [{ step, source, target, disc: discsOf(last.asOf(call.calledAt))[source]?.at(-1) ?? 0 }];
  });
  const history = { begins: last.calls("move_tower")[0]?.calledAt ?? last.step, moves };
  histories.set(last, history);
  return history;
}

export const movesSoFar = (now: Now<Input>): Move[] =>
  historyOf(now).moves.filter(({ step }) => step <= now.step);

export function latestMove(now: Now<Input>): Move {
  const move = historyOf(now).moves.findLast(({ step }) => step <= now.step);
  if (!move) throw new Error("no disc has moved");
  return move;
}

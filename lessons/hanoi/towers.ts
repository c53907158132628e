import { type Frame, type Moment, type Now, oncePerRun, type Slot, upTo } from "gaam";

export type Input = { n: number; source: number; target: number };
export type Move = { step: number; disc: number; source: number; target: number };

export const PEGS = [0, 1, 2];

/** What a call of `move_tower` is asked to do. */
export const taskOf = (call: Frame) => call.values("size", "source", "target", "spare");

export const taskNow = (now: Moment) => taskOf(now.running("move_tower"));

/** Each peg's discs, from the bottom up. */
export const slotsOf = (now: Moment): Slot[][] => PEGS.map((peg) => now.variable("pegs").at(peg).items());

export const discsOf = (now: Moment): number[][] => PEGS.map((peg) => now.variable("pegs").at(peg).numbers());

export const tower = (size: number): number[] => upTo(size + 1, 1).reverse();

export const startOf = ({ n, source }: Input): number[][] =>
  PEGS.map((peg) => (peg === source ? tower(n) : []));

/** The whole run's moves, and the step at which the first call of `move_tower` begins. */
export const historyOf = oncePerRun(({ last }: Now<Input>) => ({
  begins: last.calls("move_tower")[0]?.calledAt ?? last.step,
  moves: last.calls("move_disc").flatMap((call): Move[] => {
    const [step, { source, target }] = [call.returnedAt, call.values("source", "target")];
    return step
      ? [{ step, source, target, disc: discsOf(last.asOf(call.calledAt))[source]?.at(-1) ?? 0 }]
      : [];
  }),
}));

export const movesSoFar = (now: Now<Input>): Move[] =>
  historyOf(now).moves.filter(({ step }) => step <= now.step);

export const latestMove = (now: Now<Input>): Move => movesSoFar(now).at(-1) as Move;

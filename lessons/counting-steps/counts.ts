import { type Moment, type Now, oncePerRun, onPassEnd, onWrite } from "gaam";

export type Input = { n: number };

export type Counter = "visits" | "pairs" | "halvings";

/** The end of a pass of each loop. A row is a pass of the outer loop over pairs. */
export const PASS = {
  visit: onPassEnd("count_steps", 1),
  row: onPassEnd("count_steps", 2),
  halve: onPassEnd("count_steps", 4),
};

/** The run at the end of each pass so far. */
export const passesOf = (now: Now<Input>, loop: keyof typeof PASS): Moment[] =>
  now.stepsSoFar(PASS[loop]).map((step) => now.asOf(step));

/** Every pair of the whole run by its step, with how many came before it and whether it was one of those. */
export const pairsOf = oncePerRun((now: Now<Input>) => {
  const seen = new Set<string>();
  // The first write only sets the counter to 0.
  const steps = now.stepsOf(onWrite("pairs")).slice(1);
  return new Map(
    steps.map((step, earlier) => {
      const { i, j } = now.asOf(step).values("i", "j");
      const name = `${Math.max(i, j)} ${Math.min(i, j)}`;
      const isRepeat = seen.has(name);
      seen.add(name);
      return [step, { i, j, earlier, isRepeat }];
    }),
  );
});

/** What each loop should count, by its formula. */
export const closedForms = (n: number): Record<Counter, number> => ({
  visits: n,
  pairs: (n * (n - 1)) / 2,
  halvings: n.toString(2).length - 1,
});

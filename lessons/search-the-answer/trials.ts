import { type Frame, type Now, oncePerRun, onPassEnd, sum, upTo } from "gaam";

export type Input = { values: readonly number[]; k: number };

export const [placed, narrowed] = [onPassEnd("fits", 1), onPassEnd("least_limit", 1)];

/** The true answer, by trying every place for the last cut. It uses neither greed nor halving. */
export function optimum({ values, k }: Input): number {
  const totals = upTo(values.length + 1).map((end) => sum(values.slice(0, end)));
  let best = totals;
  for (let parts = 2; parts <= k; parts++) {
    const fewer = best;
    best = totals.map((total, end) =>
      Math.min(...upTo(end + 1).map((cut) => Math.max(fewer[cut] ?? 0, total - (totals[cut] ?? 0)))),
    );
  }
  return best.at(-1) ?? 0;
}

export const answerOf = oncePerRun((now: Now<Input>) => optimum(now.input));

/** The parts that a call of `fits` has filled so far, and the item at which it gave up, if it did. */
export function trialOf(now: Now<Input>, call: Frame | undefined = now.calls("fits").at(-1)) {
  const [first = now.step + 1, last = now.step] = [call?.calledAt, call?.returnedAt];
  const steps = now.stepsOf(placed).filter((step) => step >= first && step <= Math.min(last, now.step));
  const parts: { from: number; to: number; load: number; number: number }[] = [];
  let heavy: number | undefined;
  for (const step of steps.slice(0, now.input.values.length)) {
    const { i, load, parts: number } = now.asOf(step).values("i", "load", "parts");
    const open = parts.at(-1);
    if (step === call?.returnedAt) heavy = i;
    else if (open?.number === number) Object.assign(open, { to: i + 1, load });
    else parts.push({ from: i, to: i + 1, load, number });
  }
  return { parts, heavy, limit: call?.argument("limit").number ?? Number.NaN };
}

/** The cut that this pass of `fits` has made. */
export function cutOf(now: Now<Input>) {
  const { i, limit, parts } = now.values("i", "limit", "parts");
  const { from = 0, load = 0 } = trialOf(now).parts.at(-2) ?? {};
  const value = now.input.values[i] ?? 0;
  return { i, limit, parts, from, load, value, over: load + value };
}

/** What the latest trial found, with the key of the sentence that tells it. */
export function outcomeOf(now: Now<Input>) {
  const [{ parts, heavy, limit }, { values, k }] = [trialOf(now), now.input];
  const key = heavy !== undefined ? "tooHeavy" : parts.length > k ? "tooMany" : "enough";
  return { key, limit, k, parts: parts.length, value: values[heavy ?? 0] ?? 0 };
}

import { type Check, fail } from "gaam";
import { chains, clashIn, givenOf, type Input, intervalsIn, labelOf, optimum, overlap } from "./intervals.ts";
import { progressOf } from "./progress.ts";

export const extendsToOptimum: Check<Input> = (now) => {
  const [slots, { rows, seen, chosen }] = [now.variable("chosen"), progressOf(now)];
  const [recorded, newest, latest] = [intervalsIn(slots), slots.at(slots.length - 1), seen.at(-1)];
  if (recorded.length !== chosen.length) return fail("stranger", {}, newest);
  const clash = clashIn(recorded);
  const culprits = clash?.map((interval) => slots.at(recorded.indexOf(interval)));
  if (clash) return fail("clash", { a: labelOf(clash[0]), b: labelOf(clash[1]) }, culprits);
  const open = rows.filter((row) => !seen.includes(row) && !chosen.some((other) => overlap(row, other)));
  const values = { name: latest?.name ?? "", reach: chosen.length + optimum(open), best: optimum(rows) };
  if (values.reach === values.best) return undefined;
  return latest && !chosen.includes(latest)
    ? fail("badDrop", values, now.variable("start"))
    : fail("badTake", values, newest);
};

export const staysAhead: Check<Input> = (now) => {
  const [{ length: count }, wall] = [now.variable("chosen"), now.variable("free_from")];
  const ends = chains(givenOf(now.input)).flatMap((chain) => (chain.count >= count ? chain.end : []));
  const truth = Math.min(...ends);
  // The other invariant has the words for too many choices.
  return (
    count > 0 &&
    ends.length > 0 &&
    wall.number !== truth &&
    fail("behind", { count, value: wall.text, truth }, wall)
  );
};

export const allCrossed: Check<Input> = (now) => {
  const { rows, chosen } = progressOf(now);
  const missed = rows.find((row) => !chosen.some(({ end }) => row.start < end && end <= row.end));
  return missed && fail("uncrossed", { name: missed.name });
};

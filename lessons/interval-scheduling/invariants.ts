import { type Failure, type Lesson, type Now, onFinish, onPassEnd, say } from "gaam";
import { chains, clashIn, givenOf, type Input, intervalsIn, nameOf, optimum, overlap } from "./intervals.ts";
import { progressOf } from "./progress.ts";

function extendsToOptimum(now: Now<Input>): Failure | undefined {
  const slots = now.variable("chosen");
  const [recorded, { rows, seen, chosen }] = [intervalsIn(slots), progressOf(now)];
  if (recorded.length !== chosen.length) return { say: say("stranger"), culprits: slots.items().slice(-1) };
  const clash = clashIn(recorded);
  if (clash)
    return {
      say: say("clash", { a: nameOf(clash[0]), b: nameOf(clash[1]) }),
      culprits: clash.map((interval) => slots.at(recorded.indexOf(interval))),
    };
  const open = rows.filter((row) => !seen.includes(row) && !chosen.some((other) => overlap(row, other)));
  const [reach, best, latest] = [chosen.length + optimum(open), optimum(rows), seen.at(-1)];
  if (reach === best) return undefined;
  const isDropped = latest !== undefined && !chosen.includes(latest);
  return {
    say: say(isDropped ? "badDrop" : "badTake", { name: latest?.name ?? "", reach, best }),
    culprits: [isDropped ? now.variable("start") : slots.at(chosen.length - 1)],
  };
}

function staysAhead(now: Now<Input>): Failure | undefined {
  const [{ length: count }, freeFrom] = [now.variable("chosen"), now.variable("free_from")];
  const enough = chains(givenOf(now.input)).filter((chain) => chain.count >= count);
  // The other invariant has the words for too many choices.
  if (count === 0 || enough.length === 0) return undefined;
  const truth = Math.min(...enough.map(({ end }) => end));
  if (freeFrom.number === truth) return undefined;
  return { say: say("behind", { count, value: freeFrom.text, truth }), culprits: [freeFrom] };
}

function allCrossed(now: Now<Input>): Failure | undefined {
  const { rows, chosen } = progressOf(now);
  const missed = rows.find((row) => !chosen.some(({ end }) => row.start < end && end <= row.end));
  return missed && { say: say("uncrossed", { name: missed.name }) };
}

export const invariants: Lesson<Input>["invariants"] = {
  extendsToOptimum: { at: onPassEnd("schedule", 1), check: extendsToOptimum },
  staysAhead: { at: onPassEnd("schedule", 1), check: staysAhead },
  allCrossed: { at: onFinish(), check: allCrossed },
};

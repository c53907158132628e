import { type Check, fail, type Now, shown } from "gaam";
import { chainOf, type Input, jobsOf, mostPlaced, searchOf, sidesOf, workerOf } from "./search.ts";

export const accepts = ({ input: { pairs }, result }: Now<Input>): boolean =>
  result.kind === "integer" && result.number === mostPlaced(pairs, sidesOf(pairs).workers);

/** At a call. */
export const alternates: Check<Input> = (now) => {
  const [[last, asker], owner] = [chainOf(now).reverse(), now.variable("owner")];
  const u = last?.u ?? -1;
  if (!asker) {
    const right = now.calls("place").filter(({ caller }) => caller?.name !== "place").length - 1;
    return u !== right && fail("wrongTurn", { u: shown(u), right });
  }
  const isLinked = jobsOf(now.input.pairs, asker.u).includes(asker.job) && owner.at(asker.job).number === u;
  if (!isLinked || u < 0)
    return fail("wrongLink", { u: shown(u), asker: shown(asker.u) }, owner.at(asker.job));
  return searchOf(now).filter((call) => workerOf(call) === u).length > 1 && fail("wrongAgain", { u });
};

/** After each worker's search. */
export const isMatching: Check<Input> = (now) => {
  const [{ owner, size }, owners] = [now.variables("owner", "size"), now.numbers("owner")];
  for (const [job, u] of owners.entries()) {
    if (u === -1) continue;
    if (!jobsOf(now.input.pairs, u).includes(job))
      return fail("wrongPair", { job, u: owner.at(job).text }, owner.at(job));
    if (owners.indexOf(u) < job)
      return fail("wrongTwice", { u }, [owner.at(job), owner.at(owners.indexOf(u))]);
  }
  const right = owners.filter((u) => u !== -1).length;
  return size.number !== right && fail("wrongSize", { found: size.text, right }, size);
};

/** After each worker's search. */
export const isLargest: Check<Input> = (now, spend) => {
  const [{ pairs }, worker] = [now.input, now.number("worker")];
  const { workers, jobs } = sidesOf(pairs);
  spend(pairs.length * 2 ** jobs);
  const right = mostPlaced(pairs, Math.min(workers, worker + 1));
  const found = now.numbers("owner").filter((u) => u !== -1).length;
  return found < right && fail("wrongSmall", { worker, found, right });
};

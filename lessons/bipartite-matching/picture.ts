import {
  bipartite,
  caption,
  type Edge,
  type EdgeLook,
  indexedTable,
  type Look,
  type Now,
  oncePerRun,
  type Picture,
  stacked,
} from "gaam";
import { chainOf, type Input, searchOf, sidesOf, workerOf } from "./search.ts";

const CAPTION = 340;

/** The view numbers the jobs after the workers. A repeated pair is drawn once. */
const edgesIn = oncePerRun(({ input: { pairs } }: Now<Input>) => {
  const { workers } = sidesOf(pairs);
  const distinct = new Map(
    pairs.map(([u = 0, job = 0]): [string, Edge] => [`${u} ${job}`, [u, workers + job, 1]]),
  );
  return [...distinct.values()];
});

export const picture: Picture<Input> = (now, { text, blames }) => {
  const [{ workers, jobs }, edges, chain] = [sidesOf(now.input.pairs), edgesIn(now), chainOf(now)];
  const { owner, seen } = now.variables("owner", "seen");
  const [owners, asked] = [owner.numbers(), searchOf(now).map(workerOf)];
  const isAsked = (job: number) => chain.length > 0 && seen.at(job).boolean === true;
  // A worker who has moved stays in `owner` at the old job too, until the asker takes it.
  const isLeft = (job: number) =>
    chain.length > 0 &&
    owners.some((u, other) => u >= 0 && u === owners[job] && owner.at(other).isNewerThan(owner.at(job)));
  // The innermost call wants the job that it has just marked, until its owner has refused to move.
  const wishes = chain.filter(({ u, job }, at) => {
    if (at < chain.length - 1) return true;
    const isRefused = owners[job] !== u && asked.includes(owners[job] ?? -1) && !isLeft(job);
    return seen.at(job).isNewerThan(now.running("place").variable("job")) && !isRefused;
  });

  function edgeLook([u, v]: Edge): EdgeLook {
    const job = v - workers;
    if (wishes.some((wish) => wish.u === u && wish.job === job)) return "now";
    if (owners[job] !== u) return "plain";
    if (blames(owner.at(job))) return "bad";
    if (isLeft(job)) return "passed";
    return wishes.some((wish) => wish.job === job) ? "traced" : "chosen";
  }

  function workerLook(u: number): Look {
    if (u === chain.at(-1)?.u) return "now";
    if (asked.includes(u) && !chain.some((link) => link.u === u)) return "done";
    return owners.includes(u) ? "plain" : "blank";
  }

  function jobLook(job: number): Look {
    if (blames(owner.at(job))) return "bad";
    return isAsked(job) ? "read" : (owners[job] ?? -1) >= 0 ? "plain" : "blank";
  }

  const sides = bipartite(workers, jobs, edges, {
    prose: true,
    band: (side) => ({ heading: text(side === 0 ? "workers" : "jobs") }),
    vertex: (v) =>
      v < workers
        ? { look: workerLook(v), ring: chain.some(({ u }) => u === v) ? "now" : undefined }
        : { look: jobLook(v - workers), label: `${v - workers}`, slot: owner.at(v - workers) },
    edge: edgeLook,
  });
  // Only jobs are asked for, by their own numbers.
  sides.spots = sides.spots.slice(workers).map((spot, job) => ({ ...spot, name: `${job}` }));
  const scene = stacked([sides, caption(text("legend"), CAPTION), caption(text("key"), CAPTION)], 4);
  return { ...scene, tables: [indexedTable({ owner: owner.texts() })] };
};

import {
  type Ask,
  askSpot,
  closing,
  defineLesson,
  type Moment,
  type Now,
  onCall,
  onLastStep,
  onPassEnd,
  onWrite,
  rowList,
  rowsOf,
  say,
  shuffled,
  sorted,
  upTo,
} from "gaam";
import { accepts, alternates, isLargest, isMatching } from "./invariants.ts";
import { picture } from "./picture.ts";
import { chainOf, type Input, jobsOf, searchOf, sidesOf, workerOf } from "./search.ts";

const EACH_WORKER = onPassEnd("max_matching", 2);
const isInSearch = (now: Now<Input>) => chainOf(now).length > 0;
const isOutermost = (now: Now<Input>) => chainOf(now).length === 1;
const hasFailed = (now: Moment) => now.running("place").result.boolean === false;
const linkOf = (now: Moment) => chainOf(now).at(-1) ?? { u: 0, job: 0 };

function tellAsk(now: Now<Input>) {
  const { u, job } = linkOf(now);
  const owner = now.variable("owner").at(job).number;
  return owner >= 0 ? say("taken", { u, job, owner }) : say("free", { u, job });
}

function tellTake(now: Now<Input>) {
  const [{ u, job }, wanted] = [linkOf(now), chainOf(now).at(-2)];
  return wanted
    ? say("move", { u, job, old: wanted.job, asker: wanted.u })
    : say("placed", { u, job, size: now.number("size") + 1 });
}

/** At the end of a search that has failed. */
function tellCrowded({ pairs }: Input, then: Moment) {
  const [{ u }, asked] = [linkOf(then), sorted(searchOf(then).map(workerOf))];
  const count = new Set(asked.flatMap((each) => jobsOf(pairs, each))).size;
  return say(count > 0 ? "crowded" : "unskilled", { u, asked: asked.join(", "), count });
}

const tellFail = (now: Now<Input>) =>
  isOutermost(now) ? tellCrowded(now.input, now) : say("stays", { u: linkOf(now).u });

/** Asked before a search's first job, if that is taken. */
const willItSucceed: Ask<Input> = (now) => {
  const [{ u }, { calledAt }] = [linkOf(now), now.running("place")];
  const end = now.last.calls("place").find((call) => call.calledAt === calledAt)?.returnedAt;
  if (searchOf(now).length > 1 || end === undefined) return false;
  const then = now.asOf(end);
  return {
    kind: "choice",
    say: say("askPlaced", { u }),
    choices: { grows: say("grows"), same: say("same") },
    choice: hasFailed(then) ? "same" : "grows",
    why: () => (hasFailed(then) ? tellCrowded(now.input, then) : say("whyGrows", { u })),
  };
};

/** Asked when the job that comes next is free. */
const whichJob: Ask<Input> = (now) => {
  const { u, job } = linkOf(now);
  const isFree = (each: number) => now.variable("owner").at(each).number === -1;
  const able = jobsOf(now.input.pairs, u);
  return (
    isFree(job) &&
    askSpot({
      say: say("askJob", { u }),
      answer: job,
      why(given) {
        if (!able.includes(given)) return say("whyUnable", { u, given });
        return say(now.variable("seen").at(given).boolean ? "whySeen" : "whyOrder", { given, job });
      },
      tie: (given) => able.includes(given) && isFree(given) && say("tieFree", { given, job }),
    })
  );
};

export default defineLesson<Input>({
  needs: ["dfs"],
  entry: "max_matching",
  reads: ["u", "job", "worker", "size"],
  inputs: {
    pairs: rowList({
      initial: rowsOf("0 0, 0 1, 1 1, 1 2, 1 3, 2 0, 3 0, 3 1, 4 2, 4 4"),
      width: 2,
      min: 0,
      max: 9,
      maxLength: 40,
    }),
  },
  arguments: ({ pairs }) => [sidesOf(pairs).workers, sidesOf(pairs).jobs, pairs],
  examples: {
    small: { pairs: rowsOf("0 0, 0 1, 1 0") },
    easy: { pairs: rowsOf("0 0, 1 1, 2 2, 3 3") },
    chain: { pairs: rowsOf("0 0, 0 1, 1 1, 1 2, 2 2, 2 3, 3 0") },
    complete: { pairs: upTo(4).flatMap((u) => upTo(4).map((job) => [u, job])) },
    scarce: { pairs: rowsOf("0 1, 2 1, 2 1, 3 1") },
  },
  random(pick) {
    const [workers, jobs] = [pick(4, 6), pick(4, 5)];
    const someJobs = () => sorted(shuffled(jobs, pick).slice(0, pick(1, 3)));
    return { pairs: upTo(workers).flatMap((u) => someJobs().map((job) => [u, job])) };
  },
  describe: ({ pairs }) => say("input", { ...sidesOf(pairs), pairs: pairs.length }),
  opening: ({ pairs }) => say("opening", sidesOf(pairs)),
  picture,
  events: {
    start: { at: onCall("place"), when: isOutermost, say: (now) => say("start", { u: linkOf(now).u }) },
    ask: {
      at: onWrite("seen"),
      when: isInSearch,
      say: tellAsk,
      ask: (now) => whichJob(now) || willItSucceed(now),
    },
    take: { at: onWrite("owner"), when: isInSearch, key: isOutermost, say: tellTake },
    fail: { at: onLastStep("place"), when: hasFailed, key: isOutermost, say: tellFail },
    done: closing(({ input, result }) =>
      say("done", { size: result.number, workers: sidesOf(input.pairs).workers }),
    ),
  },
  invariants: {
    alternates: { at: onCall("place"), check: alternates },
    isMatching: { at: EACH_WORKER, check: isMatching },
    isLargest: { at: EACH_WORKER, check: isLargest },
  },
  accepts,
  bug: {
    python: [
      "for worker in range(workers):\n        seen = [False] * jobs",
      "seen = [False] * jobs\n    for worker in range(workers):",
    ],
    cpp: [
      "for (int worker = 0; worker < workers; worker++) {\n        seen.assign(jobs, false);",
      "seen.assign(jobs, false);\n    for (int worker = 0; worker < workers; worker++) {",
    ],
  },
  callTree: {
    labels: { max_matching: () => "matching", place: (call) => `place(${call.argument("u").text})` },
  },
});

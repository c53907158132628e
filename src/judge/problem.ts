// A lesson's problem: its tests, which are made where they are run, and the verdict on a submission.
import { roomFor } from "../engine/limits.ts";
import type { Language, Sources } from "../languages/table.ts";
import type { Runner } from "./execute.ts";
import { drawInput, drawLargest } from "./format/draw.ts";
import { parseFormat } from "./format/parse.ts";
import { modelOf } from "./model.ts";
import {
  type Code,
  type Comparing,
  type Conditions,
  DEFAULT_SECONDS,
  HelperFailed,
  type Test,
  type Tried,
  tryTest,
} from "./trial.ts";
import { isUnbuilt } from "./verdict.ts";

export interface Problem {
  readonly format: string;
  /** Formats of the tests of speed, each drawn at its largest. */
  readonly large: readonly string[];
  readonly samples: readonly Test[];
  /** Inputs that chance would miss. */
  readonly edges: readonly string[];
  readonly solutions: Sources;
  readonly comparing: Comparing;
}

type Input = Omit<Test, "answer">;

/** Of each random test: how far its counts may exceed their least, and how far from 0 its numbers may be. */
const RANDOM: readonly [size: number, reach?: bigint][] = [[4, 5n], [8, 20n], [12], [40, 50n], [300], [2000]];
const TIME = { timesModel: 6, leastSeconds: 1, modelSeconds: 120 };

/** All but the samples. */
function inputsOf({ format, large, edges }: Problem, seed: number): Input[] {
  const parsed = parseFormat(format);
  const seedAt = (at: number) => Math.imul(seed + 1, 0x2c1b3c6d) + Math.imul(at, 0x632be5ab);
  const groups = {
    edge: edges,
    random: RANDOM.map((how, at) => drawInput(parsed, seedAt(at), ...how).text),
    large: large.map((each, at) => drawLargest(parseFormat(each), seedAt(at)).text),
  };
  return Object.entries(groups).flatMap(([group, inputs]) =>
    [...new Set(inputs)].map((input, at) => ({ name: `${group}/${at + 1}`, input })),
  );
}

export interface ProblemTests {
  readonly tests: readonly Test[];
  readonly model: Code;
  /** The test that the model solution took longest on, and how long. */
  readonly slowest: Input & { readonly seconds: number };
}

async function byModel(
  run: Runner,
  model: Code,
  input: string,
): Promise<{ answer: string; seconds: number }> {
  const limits = { seconds: TIME.modelSeconds, outputBytes: roomFor() * 10 };
  const { trace, seconds } = await run({ ...model, stdin: input, isUnrecorded: true }, { limits });
  if (trace.outcome.status !== "finished") throw new HelperFailed("sure", trace, input);
  return { answer: trace.printed(), seconds };
}

export async function makeTests(
  run: Runner,
  problem: Problem,
  language?: Language,
  seed = 0,
  onMade: (made: number, count: number) => void = () => {},
): Promise<ProblemTests> {
  const [model, inputs] = [modelOf(problem, language), inputsOf(problem, seed)];
  const tests = [...problem.samples];
  let slowest = { name: "", input: "", seconds: -1 };
  for (const [at, each] of inputs.entries()) {
    onMade(at, inputs.length);
    const { answer, seconds } = await byModel(run, model, each.input);
    tests.push({ ...each, answer });
    if (seconds > slowest.seconds) slowest = { ...each, seconds };
  }
  return { tests, model, slowest };
}

const timeLimitFor = (modelSeconds: number): number =>
  Math.ceil(10 * Math.max(TIME.leastSeconds, TIME.timesModel * modelSeconds)) / 10;

/** How much memory there is depends on the device, so running out of it is no verdict. */
export const withoutDevice = <T extends Tried>(tried: T): T =>
  tried.trace.outcome.status === "limit" && tried.trace.outcome.kind === "memory"
    ? { ...tried, verdict: undefined }
    : tried;

/**
 * Each test's result, in turn. A device may have slowed down or slept since the model was timed, so a run that is
 * too slow gets a second try, against a new timing.
 */
export async function* trySubmission(
  run: Runner,
  code: Code,
  { tests, model, slowest }: ProblemTests,
  { comparing, limits }: Conditions,
): AsyncGenerator<Tried & { test: Test }> {
  // A model in another language says nothing of how quick this one can be.
  const limitFor = (taken: number) =>
    model.language === code.language ? timeLimitFor(taken) : Math.max(DEFAULT_SECONDS, timeLimitFor(taken));
  let seconds = limitFor(slowest.seconds);
  for (const test of tests) {
    const attempt = () => tryTest(run, code, test, { comparing, limits: { seconds, ...limits } });
    let tried = await attempt();
    if (tried.verdict === "time-limit") {
      seconds = Math.max(seconds, limitFor((await byModel(run, model, slowest.input)).seconds));
      tried = await attempt();
    }
    yield { ...withoutDevice(tried), test };
    if (isUnbuilt(tried.trace.outcome)) return;
  }
}

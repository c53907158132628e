// Looks for an input on which a solution differs from a sure one, and makes it small.
import { type Limits, roomFor } from "../engine/limits.ts";
import { FACTS } from "../languages/table.ts";
import type { Trace } from "../trace/trace.ts";
import type { Runner } from "./execute.ts";
import { type Drawn, drawInput } from "./format/draw.ts";
import type { Format } from "./format/parse.ts";
import { shrunk } from "./format/shrink.ts";
import { Growth } from "./growth.ts";
import { type Code, type Conditions, HelperFailed, judged, type Test, type Tried, tryTest } from "./trial.ts";
import { isRejection, isUnbuilt } from "./verdict.ts";

export interface StressOrder extends Conditions {
  readonly solution: Code;
  readonly sure: Code;
  readonly inputs: { readonly format: Format } | { readonly generator: Code };
  readonly seed: number;
  /** With none, it goes on for `SEARCH_SECONDS`. */
  readonly tests?: number | undefined;
  /** Ends it early, with what it has. */
  readonly stop?: AbortSignal | undefined;
  readonly onProgress?: (progress: Searched & { readonly isShrinking: boolean }) => void;
}

export interface Searched {
  readonly tests: number;
  /** Without compiling, starting or shrinking. */
  readonly seconds: number;
  /** The largest count in an input from a format, or the most tokens in one from a generator. */
  readonly size: number;
}

export type Finding = Tried & { readonly test: Test };
export type Stressed = Searched & { readonly found: Finding | undefined };

const SEARCH_SECONDS = 20;
const SHRINK_SECONDS = 10;
const TIME_LIMIT_SECONDS = 5;
/** A generator's failing input is made small by trying this many more, each only if it is shorter. */
const MORE_SEEDS = 500;
/** A compiled solution runs with its checks on inputs up to this long, while that is this quick. */
const CHECKED = { characters: 2000, seconds: 0.05, otherwiseEvery: 50 };

const now = () => performance.now() / 1000;
const isTooSlow = ({ outcome }: Trace) => outcome.status === "limit" && outcome.kind === "time";

class Search {
  private readonly growth = new Growth();
  private readonly limits: Partial<Limits> & { seconds: number };
  private latest: Drawn | undefined;
  private searched: Searched = { tests: 0, seconds: 0, size: 0 };
  /** What the programs take whatever their input, as when they start with a sieve. */
  private readonly least = { sure: Number.POSITIVE_INFINITY, checked: 0, solution: 0 };

  constructor(
    private readonly run: Runner,
    private readonly order: StressOrder,
  ) {
    this.limits = { seconds: TIME_LIMIT_SECONDS, ...order.limits };
  }

  async find(): Promise<Stressed> {
    const { tests: wanted, stop, onProgress } = this.order;
    // The first test compiles and starts everything, and is not timed.
    let startedAt: number | undefined;
    let next: Promise<Drawn> | undefined;
    for (let index = 0; !stop?.aborted; index++) {
      const { tests, seconds } = this.searched;
      if (wanted === undefined ? seconds > SEARCH_SECONDS : tests >= wanted) break;
      const input = await (next ?? this.inputAt(index));
      next = this.hasOwnEngine ? this.inputAt(index + 1) : undefined;
      // Its failure counts only when its turn comes.
      next?.catch(() => {});
      const test = await this.answered(input.text, this.growth.isTiny);
      const found = test && (await this.tried(test, this.isChecked(test, index)));
      startedAt ??= now();
      const size = Math.max(this.searched.size, test ? input.size : 0);
      this.searched = { tests: tests + Number(test !== undefined), seconds: now() - startedAt, size };
      onProgress?.({ ...this.searched, isShrinking: found !== undefined });
      if (found) return { ...this.searched, found: await this.madeSmall(found, input, index) };
    }
    return { ...this.searched, found: undefined };
  }

  /** Whether there is a generator that can make the next input while this one is tried. */
  private get hasOwnEngine(): boolean {
    const { inputs, solution, sure, comparing } = this.order;
    const others = [solution, sure, comparing.checker];
    return "generator" in inputs && others.every((code) => code?.language !== inputs.generator.language);
  }

  private async inputAt(index: number): Promise<Drawn> {
    const { inputs } = this.order;
    const seed = (this.order.seed + index) >>> 0;
    if ("format" in inputs) {
      try {
        this.latest = drawInput(inputs.format, Math.imul(seed, 0x2c1b3c6d), ...this.growth.at(index));
      } catch (error) {
        // A format that has been met once can be, so this seed was only unlucky.
        if (!this.latest) throw error;
      }
      return this.latest;
    }
    const launch = { arguments: [`${seed}`], seed };
    const limits = { ...this.limits, outputBytes: roomFor() * 10 };
    const { trace } = await this.run({ ...inputs.generator, launch, isUnrecorded: true }, { limits });
    const text = trace.printed().replace(/(?<=[^\n])$/, "\n");
    if (trace.outcome.status !== "finished" || !text.trim())
      throw new HelperFailed("generator", trace, `${seed}`);
    return { text, parts: [], choices: [], size: text.match(/\S+/g)?.length ?? 0 };
  }

  /** Nothing if the sure solution is too slow for it, which it may be unless it `mustEnd`. */
  private async answered(input: string, mustEnd: boolean): Promise<Test | undefined> {
    const { least, limits } = this;
    const seconds = mustEnd ? limits.seconds : Math.min(limits.seconds, 1 + 2 * least.sure);
    const program = { ...this.order.sure, stdin: input, isUnrecorded: true };
    const answer = await this.run(program, { limits: { outputBytes: roomFor() * 10, ...limits, seconds } });
    const { trace } = answer;
    const isSlow = !mustEnd && isTooSlow(trace);
    if (trace.outcome.status !== "finished" && !isSlow) throw new HelperFailed("sure", trace, input);
    if (!isSlow) least.sure = Math.min(least.sure, answer.seconds);
    this.growth.took(isSlow ? seconds : answer.seconds - least.sure);
    return isSlow ? undefined : { name: "", input, answer: trace.printed() };
  }

  private isChecked({ input }: Test, index: number): boolean {
    if (!FACTS[this.order.solution.language].isCompiled || input.length > CHECKED.characters) return false;
    return this.least.checked < CHECKED.seconds || index % CHECKED.otherwiseEvery === 0;
  }

  /** Nothing if it passes. Only a run at full speed is held to the time limit. */
  private async tried(
    test: Test,
    isChecked: boolean,
    seconds = this.limits.seconds,
  ): Promise<Finding | undefined> {
    const { run, order, least } = this;
    const [{ solution, comparing }, limits] = [
      order,
      { outputBytes: roomFor(test.answer), ...this.limits, seconds },
    ];
    const program = { ...solution, stdin: test.input, isUnrecorded: true, isChecked };
    let tried = isChecked && (await judged(run, await run(program, { limits }), test.answer, comparing));
    if (tried)
      least.checked = isTooSlow(tried.trace) ? seconds : Math.min(least.checked || 1e9, tried.seconds);
    if (!tried || isTooSlow(tried.trace)) tried = await tryTest(run, solution, test, { comparing, limits });
    if (tried.verdict !== "accepted") return { ...tried, test };
    least.solution = Math.min(least.solution || 1e9, tried.seconds);
    return undefined;
  }

  private async madeSmall(found: Finding, input: Drawn, index: number): Promise<Finding> {
    const { inputs, stop } = this.order;
    if (!isRejection(found.verdict) || isUnbuilt(found.trace.outcome)) return found;
    const endsAt = now() + SHRINK_SECONDS;
    const isOver = () => stop?.aborted === true || now() > endsAt;
    // A loop that never ends shows as well in a short time.
    const seconds = Math.min(this.limits.seconds, 0.5 + 3 * this.least.solution);
    let best = found;
    const fails = async (text: string) => {
      const test = await this.answered(text, false);
      const isChecked = found.verdict === "run-error" || found.trace.program.isChecked === true;
      const again =
        test &&
        (await this.tried(
          test,
          isChecked && this.isChecked(test, 0),
          found.verdict === "time-limit" ? seconds : undefined,
        ));
      if (again?.verdict !== found.verdict) return false;
      best = again as Finding;
      return true;
    };
    if ("format" in inputs) await shrunk(inputs.format, input, fails, isOver);
    else
      for (let next = index + 1; next <= index + MORE_SEEDS && !isOver(); next++) {
        const { text } = await this.inputAt(next);
        if (text.length < best.test.input.length) await fails(text);
      }
    if (best === found || best.verdict !== "time-limit") return best;
    return (await this.tried(best.test, false)) ?? found;
  }
}

/** Throws `HelperFailed` if the sure solution, the generator or the checker fails. */
export const findFailingInput = (run: Runner, order: StressOrder): Promise<Stressed> =>
  new Search(run, order).find();

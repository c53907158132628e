import { TraceBuilder } from "../trace/builder.ts";
import type { Program } from "../trace/format.ts";
import type { PackedChunk } from "../trace/saved-file.ts";
import type { Trace } from "../trace/trace.ts";
import { Attempt } from "./attempt.ts";
import type { Engine, Preparing } from "./engine.ts";
import { checkSize, DEFAULT_LIMITS, type Limits, limitReached } from "./limits.ts";

export interface RecordOptions extends Omit<Preparing, "limits"> {
  readonly limits?: Partial<Limits>;
  /** Keep what `saveRun` needs. It adds about half to the memory of a run. */
  readonly keepChunks?: boolean;
  /** Folds what comes after the limit on steps. It does unless that limit is given. */
  readonly foldsRest?: boolean;
  /** Ends the run as a limit would, with the steps so far. */
  readonly stop?: AbortSignal;
  /** Called with 0 once the interpreter has started, and then as steps arrive. */
  readonly onProgress?: (steps: number, trace: Trace, hasRead: boolean) => void;
}

export interface Recording {
  readonly trace: Trace;
  readonly chunks: readonly PackedChunk[];
  /** The program's own time, without compiling or starting. */
  readonly seconds: number;
}

const POLL_MS = 100;
/** The share of the idle limit after which a silent program is presumed to hang. */
const SUSPICION = 0.2;
const NEVER = Number.POSITIVE_INFINITY;

/**
 * Runs a program off this thread, and stops it from outside, where no `except` can interfere.
 *
 * Steps arrive in chunks, so the last few before a hang or a crash are missing, and those are the
 * ones that the reader needs. The program is then replayed in a second interpreter, which sends each
 * step past the last one received. For a hang, the replay runs while the idle limit runs out.
 */
export async function recordWith(
  engine: Engine,
  program: Program,
  options: RecordOptions = {},
): Promise<Recording> {
  const { signal, onProgress, keepChunks = false, foldsRest = options.limits?.steps === undefined } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  // With no steps, all of a run is one silence.
  if (program.isUnrecorded) {
    const { seconds = NEVER, idleSeconds = NEVER } = options.limits ?? {};
    const asked = Math.min(seconds, idleSeconds);
    Object.assign(limits, { seconds: asked < NEVER ? asked : limits.idleSeconds, idleSeconds: NEVER });
  }
  checkSize(program, limits);
  const prepared = await engine.prepare(program, { ...options, limits });
  if ("status" in prepared)
    return finish({ builder: new TraceBuilder(program, limits), outcome: prepared, chunks: [], seconds: 0 });
  let wake = () => {};
  const ended = new AbortController();
  const attempts: Attempt[] = [];
  const launch = async (eagerFrom: number, until?: AbortSignal) => {
    const worker = await engine.workers.acquire(until);
    const job = { ...prepared, limits, eagerFrom, keepChunks, foldsRest };
    attempts.push(new Attempt(worker, engine.workers, program, job, () => wake()));
  };

  await launch(NEVER, signal);
  const first = attempts[0] as Attempt;
  const startedAt = performance.now();
  const poll = setInterval(() => wake(), POLL_MS);
  let replayFailed = false;
  let isReplaying = false;
  try {
    for (;;) {
      signal?.throwIfAborted();
      const replay = attempts[1];
      const leader = replay && replay.builder.ticks > first.builder.ticks ? replay : first;
      onProgress?.(leader.builder.trace.stepCount, leader.builder.trace, leader.hasRead);
      if (first.outcome && (!first.died || replayFailed)) return finish(first);
      if (replay?.outcome) return finish(leader.outcome ? leader : replay);

      const now = performance.now();
      const idle = (now - lastStepTime(first, replay)) / 1000;
      const late = now - startedAt > limits.seconds * 1000;
      const cause = options.stop?.aborted ? "stopped" : late ? "time" : idle > limits.idleSeconds && "idle";
      if (cause) {
        leader.stop(first.outcome ?? limitReached(cause, limits));
        return finish(leader);
      }
      if (!isReplaying && !first.isFolded && (first.died || idle > limits.idleSeconds * SUSPICION)) {
        isReplaying = true;
        launch(first.builder.ticks, ended.signal).catch(() => {
          replayFailed = true;
        });
      }
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  } finally {
    ended.abort();
    clearInterval(poll);
    for (const attempt of attempts) attempt.stop({ status: "finished" });
  }
}

/** When the first attempt must have made its latest step, going by how long the replay took to. */
function lastStepTime(first: Attempt, replay: Attempt | undefined): number {
  if (replay?.caughtUpAt === undefined || replay.builder.ticks <= first.builder.ticks) return first.steppedAt;
  return Math.min(replay.steppedAt, first.steppedAt + replay.steppedAt - replay.caughtUpAt);
}

function finish({
  builder: { trace },
  outcome,
  chunks,
  seconds,
}: Pick<Attempt, "builder" | "outcome" | "chunks" | "seconds">): Recording {
  if (outcome) trace.outcome = outcome;
  // A fold that never ended holds no state to show.
  if (trace.steps.call.get(trace.stepCount) < 0 && trace.stepCount > 0)
    return { trace: withoutSteps(trace), chunks: [], seconds };
  return { trace, chunks, seconds };
}

function withoutSteps({ program, outcome }: Trace): Trace {
  return Object.assign(new TraceBuilder(program, DEFAULT_LIMITS).trace, { outcome });
}

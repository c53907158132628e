import { checkSize, DEFAULT_LIMITS, type Limits, limitReached } from "../../engine/limits.ts";
import type { Spawn } from "../../engine/protocol.ts";
import { Recorder, type Recording, type RecordOptions } from "../../engine/recorder.ts";
import { TraceBuilder } from "../../trace/builder.ts";
import { failure, type Outcome, type Program } from "../../trace/format.ts";
import { dataCallIn } from "./call.ts";
import type { Unit } from "./compile/build.ts";
import type { Compile } from "./compiler.ts";

/** A call with data for arguments takes them as it runs, so all such calls of one function share a binary. */
export function unitFor({ source, call }: Program): Unit {
  const data = dataCallIn(call ?? "");
  return { source, expression: data ? `gaam::call<${data.values.length}>(${data.name})` : call };
}

function outcomeOf(built: Exclude<Awaited<ReturnType<Compile>>, { wasm: unknown }>, limits: Limits): Outcome {
  if (built === "crashed") return failure("compilerCrashed", null);
  return typeof built === "string" ? limitReached(built === "tooSlow" ? "compile" : "memory", limits) : built;
}

/** Compiles a C++ program, and records it. */
export class CppRecorder {
  private readonly runner: Recorder;

  constructor(
    private readonly compile: Compile,
    spawnRunner: Spawn,
  ) {
    this.runner = new Recorder(spawnRunner);
  }

  async record(program: Program, options: RecordOptions = {}): Promise<Recording> {
    const limits = { ...DEFAULT_LIMITS, ...options.limits };
    checkSize(program, limits);
    const { source, call } = program;
    const unit = unitFor(program);
    const how = { seconds: limits.compileSeconds, signal: options.signal };
    let built = await this.compile(unit, how);
    // An overloaded function, a template or a default argument needs the call spelled out. C++ has no `[1, 2]`.
    const isBadCall = typeof built === "object" && "kind" in built && built.kind === "BadCall";
    if (isBadCall && unit.expression !== call && !call?.includes("["))
      built = await this.compile({ source, expression: call }, how);
    if (typeof built === "object" && "wasm" in built) return this.runner.record(program, options, built);
    const { trace } = new TraceBuilder(program, limits);
    trace.outcome = outcomeOf(built, limits);
    return { trace, chunks: [] };
  }
}

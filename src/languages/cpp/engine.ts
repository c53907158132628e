import type { Engine, Preparing } from "../../engine/engine.ts";
import { limitReached } from "../../engine/limits.ts";
import { Pool } from "../../engine/pool.ts";
import type { Job, Spawn } from "../../engine/protocol.ts";
import { failure, type Program } from "../../trace/format.ts";
import { dataCallIn } from "./call.ts";
import type { Unit } from "./compile/build.ts";
import type { Compile, Compiled } from "./compiler.ts";

const KEPT_BUILDS = 8;

/** A call with data for arguments takes them as it runs, so all such calls of one function share a binary. */
export function unitFor({ source, call, isUnrecorded, isChecked }: Program): Unit {
  if (isUnrecorded && !isChecked) return { source, isOptimised: true };
  const data = dataCallIn(call ?? "");
  return { source, expression: data ? `gaam::call<${data.values.length}>(${data.name})` : call };
}

/** A runner keeps its latest binaries, so a search does not copy and compile one for each test. */
function sendingOnce(spawn: Spawn): Spawn {
  return (onMessage) => {
    const [worker, slots] = [spawn(onMessage), [] as unknown[]];
    let sent = 0;
    const post = (job: Job) => {
      const known = slots.indexOf(job.built);
      const slot = known < 0 ? sent++ % KEPT_BUILDS : known;
      slots[slot] = job.built;
      worker.post({ ...job, built: { slot, binary: known < 0 ? job.built : undefined } });
    };
    return { ...worker, post };
  };
}

export function cppEngine(compile: Compile, spawnRunner: Spawn): Engine {
  const kept = new Map<string, Compiled>();

  async function build(unit: Unit, how: Preparing): Promise<Compiled> {
    const key = JSON.stringify(unit);
    const built = kept.get(key) ?? (await compile(unit, how));
    kept.delete(key);
    if (typeof built === "object") kept.set(key, built);
    for (const old of [...kept.keys()].slice(0, -KEPT_BUILDS)) kept.delete(old);
    return built;
  }

  return {
    workers: new Pool(sendingOnce(spawnRunner)),
    async prepare(program, how) {
      const { source, call } = program;
      const unit = unitFor(program);
      let built = await build(unit, how);
      // An overloaded function, a template or a default argument needs the call spelled out. C++ has no `[1, 2]`.
      const isBadCall = typeof built === "object" && "kind" in built && built.kind === "BadCall";
      if (isBadCall && unit.expression !== call && !call?.includes("["))
        built = await build({ source, expression: call }, how);
      if (built === "crashed") return failure("compilerCrashed", null);
      if (typeof built === "string")
        return limitReached(built === "tooSlow" ? "compile" : "memory", how.limits);
      return "wasm" in built ? { built } : built;
    },
  };
}

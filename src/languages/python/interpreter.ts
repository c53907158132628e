import { FixedWorld, now, realTime } from "../../engine/fixed-world.ts";
import type { Job } from "../../engine/protocol.ts";
import type { Chunk, Outcome } from "../../trace/format.ts";
import type { CPython } from "./cpython.ts";
import { Descriptor, nowhere, type Outside, STDIN } from "./files.ts";
import { Operations } from "./operations.ts";
import { Outbox } from "./outbox.ts";
import { shortcutsFor } from "./shortcuts.ts";
import { StepCount } from "./step-count.ts";

const HOST = "gaam_recorder.host";
const KEPT_SOURCES = 8;
/** About a step's worth, so that the clock runs as C++'s does. */
const OPS_PER_MICROSECOND = 5;
/** A fold starts only once the trace is sure to have passed its limit. */
const SPARE_STEPS = 10;
/** `HEADER` in `stream.py`. */
const HEADER_BYTES = 8;

/** Imports the recorder, into an interpreter that has no snapshot to start from. */
export function install(python: CPython): void {
  python.call(HOST, "install");
}

/** The recorder. Each run starts from the state that `python` was in when this was made. */
export class Interpreter {
  private readonly restore: () => void;
  private isUsed = false;
  private operations: Operations | undefined;
  /** The latest run's own time. */
  seconds = 0;
  /** Rewriting a source takes longer than a short run, so the latest are kept. */
  private readonly prepared = new Map<string, Uint8Array>();

  constructor(private readonly python: CPython) {
    python.define(
      "gaam_recorder.shortcuts",
      shortcutsFor(python, () => this.operations as Operations),
    );
    this.restore = python.checkpoint();
  }

  run(job: Job, send: (chunk: Chunk) => void): Outcome {
    const { python } = this;
    const { program, eagerFrom } = job;
    const { source, call = null, from = 1, isUnrecorded = false, launch } = program;
    const prepared = this.prepare(JSON.stringify([source, isUnrecorded]));
    this.begin(this.outsideFor(job, send));
    python.module.FS.writeFile(STDIN, program.stdin ?? "");
    for (const [name, text] of Object.entries(launch?.files ?? {})) python.module.FS.writeFile(name, text);
    python.call(HOST, "load", prepared);
    const startedAt = now();
    // JSON turns a step that never comes into null.
    const outcome = python.call(
      HOST,
      "run",
      JSON.stringify({
        call,
        eagerFrom,
        from,
        isUnrecorded,
        seed: launch?.seed ?? 0,
        arguments: launch?.arguments ?? [],
      }),
    );
    this.seconds = (now() - startedAt) / 1000;
    return JSON.parse(python.text(outcome));
  }

  /** Undoes the last run, and lets go of its buffers. The next would do it, but then its reader would wait. */
  tidy(): void {
    if (this.isUsed) this.restore();
    this.isUsed = false;
    this.python.outside = nowhere();
  }

  private begin(outside: Outside): void {
    this.tidy();
    this.isUsed = true;
    this.python.outside = outside;
  }

  private prepare(request: string): Uint8Array {
    let prepared = this.prepared.get(request);
    if (!prepared) {
      this.begin(nowhere());
      prepared = this.python.call(HOST, "prepare", request);
    }
    this.prepared.delete(request);
    this.prepared.set(request, prepared);
    for (const old of [...this.prepared.keys()].slice(0, -KEPT_SOURCES)) this.prepared.delete(old);
    return prepared;
  }

  private outsideFor({ program, foldsRest, limits }: Job, send: (chunk: Chunk) => void): Outside {
    const { python } = this;
    const outbox = new Outbox(send);
    const operations = new Operations(python.api, python.objects);
    this.operations = operations;
    const steps = new StepCount();
    return {
      world: program.isUnrecorded
        ? new FixedWorld(realTime(), program.launch?.seed)
        : new FixedWorld(() => Math.floor(operations.total / OPS_PER_MICROSECOND) + steps.folded),
      reading() {
        if (outbox.hasRead) return;
        outbox.hasRead = true;
        if (program.from === "input" && !program.isUnrecorded) python.call(HOST, "reach_input");
      },
      write(descriptor, bytes) {
        if (descriptor !== Descriptor.Recorder) {
          // From `os.write(1, …)` and the like, which go past `sys.stdout`.
          python.call(
            HOST,
            descriptor === Descriptor.Stdout ? "write_stdout" : "write_stderr",
            bytes.slice(),
          );
          return;
        }
        const header = new DataView(bytes.buffer, bytes.byteOffset, HEADER_BYTES);
        operations.list = header.getUint32(0, true);
        const ops = operations.take();
        const tables = python.text(bytes.subarray(HEADER_BYTES));
        outbox.add(ops, tables ? JSON.parse(tables) : {}, header.getUint32(4, true) > 0);
        if (!foldsRest && program.from === undefined) return;
        steps.add(ops);
        if (foldsRest && !steps.isFolded && steps.shown > limits.steps + SPARE_STEPS) {
          steps.isFolded = true;
          python.call(HOST, "fold_rest", `${steps.shown}`);
        }
      },
    };
  }
}

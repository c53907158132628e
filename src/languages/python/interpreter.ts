import { FixedWorld } from "../../engine/fixed-world.ts";
import type { Job } from "../../engine/protocol.ts";
import type { Chunk, Outcome } from "../../trace/format.ts";
import type { CPython } from "./cpython.ts";
import { Descriptor, type Outside, STDIN } from "./files.ts";
import { lengthAt, numbersAt } from "./numbers.ts";
import { Outbox } from "./outbox.ts";

const HOST = "gaam_recorder.host";
const KEPT_SOURCES = 8;
/** About a step's worth, so that the clock runs as C++'s does. */
const OPS_PER_MICROSECOND = 5;
/** `HEADER` in `stream.py`. */
const HEADER_BYTES = 12;

/** Imports the recorder, into an interpreter that has no snapshot to start from. */
export function install(python: CPython): void {
  python.call(HOST, "install");
}

/** The recorder. Each run starts from the state that `python` was in when this was made. */
export class Interpreter {
  private readonly restore: () => void;
  private isUsed = false;
  /** Rewriting a source takes longer than a short run, so the latest are kept. */
  private readonly prepared = new Map<string, Uint8Array>();

  constructor(private readonly python: CPython) {
    this.restore = python.checkpoint();
  }

  run({ program, eagerFrom }: Job, send: (chunk: Chunk) => void): Outcome {
    const { python } = this;
    const prepared = this.prepare(program.source);
    this.begin(this.outsideFor(send));
    python.module.FS.writeFile(STDIN, program.stdin ?? "");
    python.call(HOST, "load", prepared);
    // JSON turns a step that never comes into null.
    const request = JSON.stringify({ call: program.call ?? null, eagerFrom });
    return JSON.parse(python.text(python.call(HOST, "run", request)));
  }

  /** Undoes the last run. The next would do it, but then its reader would have to wait. */
  tidy(): void {
    if (this.isUsed) this.restore();
    this.isUsed = false;
  }

  private begin(outside: Outside): void {
    this.tidy();
    this.isUsed = true;
    this.python.outside = outside;
  }

  private prepare(source: string): Uint8Array {
    let prepared = this.prepared.get(source);
    if (!prepared) {
      this.begin({ world: new FixedWorld(), write() {} });
      prepared = this.python.call(HOST, "prepare", JSON.stringify(source));
    }
    this.prepared.delete(source);
    this.prepared.set(source, prepared);
    for (const old of [...this.prepared.keys()].slice(0, -KEPT_SOURCES)) this.prepared.delete(old);
    return prepared;
  }

  private outsideFor(send: (chunk: Chunk) => void): Outside {
    const { python } = this;
    const outbox = new Outbox(send);
    let [list, opsTaken] = [0, 0];
    const opsMade = () => opsTaken + (list && lengthAt(python.module, list));
    return {
      world: new FixedWorld(() => Math.floor(opsMade() / OPS_PER_MICROSECOND)),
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
        list = header.getUint32(0, true);
        const ops = numbersAt(python.module, list, header.getUint32(4, true));
        opsTaken += ops.length;
        const tables = python.text(bytes.subarray(HEADER_BYTES));
        outbox.add(ops, tables ? JSON.parse(tables) : {}, header.getUint32(8, true) > 0);
      },
    };
  }
}

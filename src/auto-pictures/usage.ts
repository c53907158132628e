import { isStructural } from "../trace/format.ts";
import type { Trace } from "../trace/trace.ts";

const SAMPLES_A_LINE = 12;

/** How much each container is used in a run, and which part of it. One pass over the trace finds it all. */
export class Usage {
  /** By object: its reads and writes, and the highest key among them. What it starts with is neither. */
  readonly touches: Int32Array;
  readonly writes: Int32Array;
  readonly highest: Int32Array;
  /** By line: its first steps, and then ever rarer ones. */
  readonly samples = new Map<number, number[]>();

  constructor(trace: Trace, steps: number) {
    const { objects, reads, unwrittenReads, writes } = trace;
    this.touches = new Int32Array(objects.type.length);
    this.writes = new Int32Array(objects.type.length);
    this.highest = new Int32Array(objects.type.length).fill(-1);
    const seen: number[] = [];
    for (let step = 1; step <= steps; step++) {
      for (let write = trace.steps.firstWrite.get(step), end = trace.writesBy(step); write < end; write++) {
        const object = writes.object.get(write);
        if (objects.step.get(object) === step || trace.isQuiet(write)) continue;
        this.writes[object] = (this.writes[object] as number) + 1;
        this.touch(object, writes.keyOf(write));
      }
      const line = trace.steps.line.get(step);
      const count = (seen[line] ?? 0) + 1;
      seen[line] = count;
      if (count === 1) this.samples.set(line, []);
      if (count <= SAMPLES_A_LINE || (count & (count - 1)) === 0) this.samples.get(line)?.push(step);
    }
    for (let read = 0; read < reads.length; read++) {
      const write = reads.get(read);
      if (write >= 0) this.touch(writes.object.get(write), writes.keyOf(write));
      else this.touch(unwrittenReads.get(2 * ~write), unwrittenReads.get(2 * ~write + 1));
    }
  }

  private touch(object: number, key: number): void {
    this.touches[object] = (this.touches[object] as number) + 1;
    if (!isStructural(key) && key > (this.highest[object] as number)) this.highest[object] = key;
  }
}

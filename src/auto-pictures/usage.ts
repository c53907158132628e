import { isStructural, Key } from "../trace/format.ts";
import type { Trace } from "../trace/trace.ts";

const SAMPLES_A_LINE = 12;
const MOST_ACCESSES = { each: 3000, all: 300_000 };
/** Writing one value, or each index, into more cells in a row than this only fills them. */
const LONGEST_USE = 32;

/** One read or write of an item. */
export interface Access {
  readonly step: number;
  readonly key: number;
  /** What was written, or what the read saw. */
  readonly code: number;
  readonly isWrite: boolean;
}

interface Filling {
  key: number;
  code: number;
  length: number;
}

/** How each container is used in a run, and which part of it. One pass over the trace finds it all. */
export class Usage {
  /** By object: its reads and writes, and the highest key among them. What it starts with, or is filled with, is neither. */
  readonly touches: Int32Array;
  readonly writes: Int32Array;
  readonly highest: Int32Array;
  /** By line: its first steps, and then ever rarer ones. */
  readonly samples = new Map<number, number[]>();
  private readonly accesses = new Map<number, Access[]>();
  private kept = 0;
  private readonly fillings = new Map<number, Filling>();
  private readonly isListed: boolean[];

  constructor(
    private readonly trace: Trace,
    steps: number,
  ) {
    const { objects, writes } = trace;
    this.touches = new Int32Array(objects.type.length);
    this.writes = new Int32Array(objects.type.length);
    this.highest = new Int32Array(objects.type.length).fill(-1);
    this.isListed = trace.types.map(
      (type) => /^(sequence|map)$/.test(type.kind) && !/^(tuple|pair)$/.test(type.name),
    );
    const seen: number[] = [];
    for (let step = 1; step <= steps; step++) {
      this.takeReads(step);
      const isFold = trace.folds.size > 0 && trace.folds.has(step);
      for (let write = trace.steps.firstWrite.get(step), end = trace.writesBy(step); write < end; write++) {
        const object = writes.object.get(write);
        if ((objects.step.get(object) === step && !isFold) || trace.isQuiet(write)) continue;
        this.takeWrite(object, step, writes.keyOf(write), writes.value.get(write));
      }
      const line = trace.steps.line.get(step);
      const count = (seen[line] ?? 0) + 1;
      seen[line] = count;
      if (count === 1) this.samples.set(line, []);
      if (count <= SAMPLES_A_LINE || (count & (count - 1)) === 0) this.samples.get(line)?.push(step);
    }
    for (const [object, filling] of this.fillings) this.endFilling(object, filling);
  }

  /** The first that were made of these containers, in order of time. */
  accessesOf(objects: Iterable<number>): Access[] {
    return [...objects].flatMap((object) => this.accesses.get(object) ?? []).sort((a, b) => a.step - b.step);
  }

  private takeReads(step: number): void {
    const { steps, reads, unwrittenReads, writes, stepCount } = this.trace;
    const end = step < stepCount ? steps.firstRead.get(step + 1) : reads.length;
    for (let read = steps.firstRead.get(step); read < end; read++) {
      const write = reads.get(read);
      const object = write >= 0 ? writes.object.get(write) : unwrittenReads.get(2 * ~write);
      const key = write >= 0 ? writes.keyOf(write) : unwrittenReads.get(2 * ~write + 1);
      this.touches[object] = (this.touches[object] as number) + 1;
      this.reach(object, key);
      if (this.kept < MOST_ACCESSES.all)
        this.list(object, step, key, write >= 0 ? writes.value.get(write) : undefined, false);
    }
  }

  private takeWrite(object: number, step: number, key: number, code: number): void {
    if (isStructural(key) || !this.isListed[this.trace.objects.type.get(object)]) {
      this.count(object, 1);
      this.reach(object, key);
      return;
    }
    const filling = this.fillings.get(object);
    if (filling && key === filling.key + 1 && (code === filling.code || code === filling.code + 1)) {
      [filling.key, filling.code] = [key, code];
      if (++filling.length > LONGEST_USE) return;
    } else if (filling) {
      this.endFilling(object, filling);
      filling.key = key;
      filling.code = code;
      filling.length = 1;
    } else this.fillings.set(object, { key, code, length: 1 });
    this.list(object, step, key, code, true);
  }

  private endFilling(object: number, { key, length }: Filling): void {
    if (length > LONGEST_USE) return;
    this.count(object, length);
    this.reach(object, key);
  }

  private count(object: number, writes: number): void {
    this.writes[object] = (this.writes[object] as number) + writes;
    this.touches[object] = (this.touches[object] as number) + writes;
  }

  private reach(object: number, key: number): void {
    if (key > (this.highest[object] as number)) this.highest[object] = key;
  }

  private list(object: number, step: number, key: number, code: number | undefined, isWrite: boolean): void {
    if (
      this.kept >= MOST_ACCESSES.all ||
      isStructural(key) ||
      !this.isListed[this.trace.objects.type.get(object)]
    )
      return;
    const accesses = this.accesses.get(object) ?? [];
    if (accesses.length === 0) this.accesses.set(object, accesses);
    if (accesses.length >= MOST_ACCESSES.each) return;
    accesses.push({ step, key, code: code ?? this.trace.codeAt(object, Key.Fill, step - 1), isWrite });
    this.kept++;
  }
}

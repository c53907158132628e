import { Ending, isStructural, Key, linkOf, objectOf, referenceTo, UNSET } from "./format.ts";
import { TraceFrame } from "./frame.ts";
import { Namer, stepsOfLine } from "./naming.ts";
import { TraceSlot } from "./slot.ts";
import type { Trace } from "./trace.ts";

export interface Named {
  readonly name: string;
  readonly slot: TraceSlot;
}

/** What a value was computed from: a slot that the line read, or a call that it made. */
export type ValueSource = Named | { readonly call: TraceFrame };

/** What one step wrote and read, in the words of its line. */
export class Effects {
  private readonly namer: Namer;
  /** The keys written, by object. What a new container starts with is not a change. */
  private readonly written = new Map<number, Set<number>>();

  constructor(
    private readonly trace: Trace,
    private readonly step: number,
  ) {
    this.namer = new Namer(trace, step);
    const end = trace.writesBy(step);
    for (let write = trace.steps.firstWrite.get(step); write < end; write++) {
      const object = trace.writes.object.get(write);
      const isNew = trace.objects.step.get(object) === step;
      // The frame of a cache hit is new too, and a call's frame is made just before its step.
      if (isNew || trace.isQuiet(write) || (trace.typeOf(object).kind === "frame" && !this.isVisible(write)))
        continue;
      const keys = this.written.get(object) ?? new Set();
      this.written.set(object, keys.add(trace.writes.keyOf(write)));
    }
    // `a += [1]` changes a list and assigns it to `a` again, which is one change to the reader.
    for (const [object, keys] of [...this.written]) {
      const isFrame = trace.typeOf(object).kind === "frame";
      for (const key of keys) {
        const write = trace.writeAt(object, key, step);
        const [code, previous] = [trace.writes.value.get(write), trace.writes.previous(write)];
        // Not an item that now holds something else: nodes that come to point at each other have both changed.
        const standsFor = isFrame
          ? trace.codeAt(object, linkOf(key), step) === UNSET
          : previous >= 0 && trace.writes.value.get(previous) === code;
        if (standsFor && objectOf(code) !== object) this.written.delete(objectOf(code));
      }
    }
  }

  /** Each slot written; a container that only lost or reordered items stands for itself. */
  writes(): Named[] {
    return [...this.written.keys()].flatMap((object) => {
      const cells = this.cellsOf(object);
      return cells.length > 0 ? cells.map((key) => this.named(object, key)) : [this.whole(object)];
    });
  }

  /** The first few, with a container that changed size or changed widely named once. */
  changes(limit: number): { listed: Named[]; others: number } {
    const all = [...this.written].flatMap(([object, keys]): (() => Named)[] => {
      const { kind } = this.trace.typeOf(object);
      const cells = this.cellsOf(object);
      const resized = keys.has(Key.Length) && kind !== "map";
      const isWide = cells.length > 2 && kind !== "frame" && kind !== "record";
      if (resized || isWide || cells.length === 0) return [() => this.whole(object)];
      return cells.map((key) => () => this.named(object, key));
    });
    return { listed: all.slice(0, limit).map((name) => name()), others: Math.max(0, all.length - limit) };
  }

  /** The containers that changed, and those that lead to them. */
  changedContainers(limit: number): Set<number> {
    const containers = [...this.written.keys()].filter(
      (object) => this.trace.typeOf(object).kind !== "frame",
    );
    const paths = containers.slice(0, limit).flatMap((object) => this.namer.container(object).through);
    return new Set([...containers, ...paths]);
  }

  /** The cells that this step read, without the rows that only led to them. */
  reads(limit = Number.POSITIVE_INFINITY): Named[] {
    return this.cellsRead(this.namer.reads.length - this.trace.readsOf(this.step).length, limit);
  }

  /** What the step's line computed with, each as it was when it was used. */
  sources(limit: number): ValueSource[] {
    const { trace, step } = this;
    const call = trace.steps.call.get(step);
    if (trace.kindOf(step) === "call") {
      const isInner = trace.calls.parent.get(call) >= 0 && trace.calls.origin.get(call) === call;
      return isInner ? new Effects(trace, step - 1).sources(limit) : [];
    }
    const [start = step, ...returns] = stepsOfLine(trace, step);
    const before = new TraceFrame(trace, start - 1, call);
    const variables = (trace.lines.get(trace.steps.line.get(step))?.uses ?? [])
      .map((name) => ({ name, slot: before.variable(name) }))
      .filter(({ slot }) => slot.code !== UNSET && slot.kind !== "other");
    const calls = returns
      .slice(-limit)
      .map((at) => ({ call: new TraceFrame(trace, at, trace.returnedAt(at)) }))
      .filter(({ call }) => call.ending !== Ending.Raised);
    return [...this.cellsRead(0, limit), ...calls, ...variables].slice(0, limit);
  }

  private cellsRead(from: number, limit: number): Named[] {
    const { trace, step, namer } = this;
    const entered = new Set([...namer.reads.map((read) => read.object), ...this.written.keys()]);
    const found = new Map<string, Named>();
    for (let at = from; at < namer.reads.length && found.size < limit; at++) {
      const read = namer.reads[at];
      if (!read) break;
      const code = namer.codeSeen(read);
      if (entered.has(objectOf(code))) continue;
      const name = namer.slot(read.object, read.key, step - 1, at);
      // Before the step, unless what it saw came later: the step may have overwritten it.
      const when = read.write < 0 ? step - 1 : Math.max(step - 1, trace.stepOfWrite(read.write));
      if (!found.has(name))
        found.set(name, { name, slot: new TraceSlot(trace, when, read.object, read.key, code) });
    }
    return [...found.values()];
  }

  /** A definition or a link to an enclosing frame is not a variable that the reader sees. */
  private isVisible(write: number): boolean {
    const { writes } = this.trace;
    if (isStructural(writes.keyOf(write))) return false;
    const kind = this.trace.lines.get(this.trace.steps.line.get(this.step))?.kind;
    return this.trace.kindOf(this.step) === "call" || (kind !== "definition" && kind !== "import");
  }

  private cellsOf(object: number): number[] {
    const { kind } = this.trace.typeOf(object);
    if (kind === "set") return [];
    const keys = [...(this.written.get(object) ?? [])];
    return keys.filter((key) => !isStructural(key) && (kind !== "map" || key % 2 === 1));
  }

  private named(object: number, key: number): Named {
    const { trace, step } = this;
    const isFrame = trace.typeOf(object).kind === "frame";
    const slot = isFrame
      ? TraceSlot.variable(trace, step, object, key)
      : new TraceSlot(trace, step, object, key);
    return { name: this.namer.slot(object, key), slot };
  }

  private whole(object: number): Named {
    const slot = TraceSlot.holding(this.trace, this.step, referenceTo(object));
    return { name: this.namer.container(object).name, slot };
  }
}

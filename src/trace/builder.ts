import {
  type Chunk,
  type Code,
  Ending,
  NONE,
  Op,
  objectOf,
  operandsOf,
  type Program,
  UNSET,
} from "./format.ts";
import { FAILED, GLOBALS, HELD, STEP_KINDS, Trace } from "./trace.ts";

const LINE = STEP_KINDS.indexOf("line");
const CALL = STEP_KINDS.indexOf("call");
const RETURN = STEP_KINDS.indexOf("return");

export interface TraceLimits {
  readonly steps: number;
  readonly traceBytes: number;
  readonly outputBytes: number;
}

/** Chunks that no recorder would send. */
export class MalformedTrace extends Error {}

/** Indexes a recorder's chunks as they arrive, and decides which returns make a step. */
export class TraceBuilder {
  readonly trace: Trace;
  /** The limit that stopped the trace from growing. */
  exceeded: "steps" | "trace" | "output" | undefined;
  /** Lines and calls so far, those of the set-up included: what a recorder counts. */
  ticks = 0;
  /** The operations from the one that would have passed the limit on steps. */
  rest: Float64Array = new Float64Array();
  /** The fold that is open, if one is. */
  fold: { readonly first: number; last: number } | undefined;

  /** How many steps more than the trace has, the unfolded run has had by now. */
  private skipped = 0;
  private begun = false;
  private isQuiet = false;
  private call = -1;
  private line = 0;
  /** A call returned nothing; it gets its step only if its line goes on to do something. */
  private returnPending = false;
  private constantBytes = 0;
  private outputBytes = 0;
  /** The first call of each suspended frame. */
  private readonly suspended = new Map<number, number>();

  constructor(
    program: Program,
    private readonly limits: TraceLimits,
  ) {
    this.trace = new Trace(program);
    this.pushStep(LINE);
  }

  add(chunk: Chunk): void {
    if (this.exceeded) return;
    const { trace } = this;
    for (const constant of chunk.constants ?? []) {
      trace.constants.push(constant);
      this.constantBytes += 64 + 2 * constant[1].length;
    }
    for (const type of chunk.types ?? []) {
      trace.types.push(type);
      trace.fields.push([]);
    }
    for (const [type, name] of chunk.fields ?? []) trace.fields[type]?.push(name);
    for (const facts of chunk.lines ?? []) trace.lines.set(facts.line, facts);
    trace.warnings.push(...(chunk.warnings ?? []));
    this.run(chunk.ops);
    if (chunk.stderr && this.hasRoomFor(chunk.stderr)) trace.stderr += chunk.stderr;
    if (trace.bytes + this.constantBytes > this.limits.traceBytes) this.exceeded ??= "trace";
  }

  private run(ops: Float64Array): void {
    let at = 0;
    while (at < ops.length && !this.exceeded) {
      const start = at;
      const op = ops[at] as number;
      // Lines, writes and reads are nearly all that there is.
      if (op > 0) {
        this.startLine(op);
        at += 1;
      } else if (op === Op.Write && at + 3 < ops.length) {
        this.write(
          this.object(ops[at + 1] as number),
          ops[at + 2] as number,
          this.code(ops[at + 3] as number),
        );
        at += 4;
      } else if (op === Op.Read && at + 2 < ops.length) {
        this.read(this.object(ops[at + 1] as number), ops[at + 2] as number);
        at += 3;
      } else at += 1 + this.other(op, ops, at + 1);
      // A return has been made by the time that its step is refused.
      if (this.exceeded) this.rest = ops.subarray(op === Op.Leave ? at : start);
    }
  }

  /** Lets all that comes after the limit on steps be added, as a fold. Returns the operation that starts it. */
  passLimit(): Float64Array {
    this.exceeded = undefined;
    return Float64Array.of(Op.Fold, this.trace.stepCount + this.skipped);
  }

  /** Returns how many operands it took. */
  private other(op: number, ops: Float64Array, at: number): number {
    const { trace } = this;
    const count = operandsOf(op);
    if (at + count > ops.length) throw new MalformedTrace("an operation is cut short");
    const first = count > 0 ? (ops[at] as number) : 0;
    const second = count > 1 ? (ops[at + 1] as number) : 0;
    switch (op) {
      case Op.Update:
        this.update(this.object(first), second, this.code(ops[at + 2] as number));
        break;
      case Op.Held:
      case Op.Failed:
        this.test(op === Op.Held ? HELD : FAILED);
        break;
      case Op.New:
        this.create(first);
        break;
      case Op.Enter:
        this.enter(this.frame(first), second);
        break;
      case Op.Leave:
        this.leave(first, this.code(second));
        break;
      case Op.Hit:
        this.hit(this.frame(first), this.code(second));
        break;
      case Op.Output:
        this.print(first);
        break;
      case Op.Raise:
        this.resumeLine();
        trace.raised.set(trace.stepCount, this.code(first));
        break;
      case Op.Begin:
        this.begun = true;
        break;
      case Op.Result:
        trace.result = this.code(first);
        break;
      case Op.Quiet:
        this.isQuiet = !this.isQuiet;
        trace.quiet.push(trace.writes.count);
        break;
      case Op.Fold:
        this.foldTo(first);
        break;
      case Op.Forget:
        while (this.fold && this.call >= 0) this.leave(Ending.Folded, UNSET);
        break;
      case Op.Unfold:
        this.skipped = (this.fold?.last ?? 0) - trace.stepCount;
        this.fold = undefined;
        break;
      case Op.Freed:
        trace.freed.set(this.object(first), trace.stepCount);
        break;
      default:
        throw new MalformedTrace(`unknown operation ${op}`);
    }
    return count;
  }

  private object(id: number): number {
    if (id >= 0 && id < this.trace.objects.type.length && Math.floor(id) === id) return id;
    throw new MalformedTrace(`no object ${id}`);
  }

  private frame(id: number): number {
    if (this.trace.typeOf(this.object(id)).kind === "frame") return id;
    throw new MalformedTrace(`object ${id} is not a frame`);
  }

  private code(code: Code): Code {
    const fraction = code - Math.floor(code);
    if (fraction !== 0 && (fraction === 0.5 || !this.trace.constantOf(code))) this.object(objectOf(code));
    return code;
  }

  private pushStep(kind: number): void {
    const { steps, writes, reads } = this.trace;
    steps.line.push(this.line);
    steps.flags.push(kind);
    steps.call.push(this.call);
    steps.firstWrite.push(writes.count);
    steps.firstRead.push(reads.length);
  }

  private foldTo(steps: number): void {
    const { trace } = this;
    if (!this.fold) {
      this.fold = { first: trace.stepCount + this.skipped + 1, last: steps };
      this.returnPending = false;
      this.pushStep(LINE);
      trace.folds.set(trace.stepCount, this.fold);
    }
    this.fold.last = Math.max(this.fold.first - 1, steps);
  }

  /** A fold's step is wherever the run has got to. */
  private moveFold(): void {
    const { steps, stepCount } = this.trace;
    if (this.call < 0) return;
    steps.line.set(stepCount, this.line);
    steps.call.set(stepCount, this.call);
  }

  /** Whether there is room for one more step. */
  private admit(): boolean {
    this.returnPending = false;
    const used = this.begun ? this.trace.stepCount : this.ticks - 1;
    if (this.fold) return true;
    if (used >= this.limits.steps) this.exceeded = "steps";
    return this.begun && !this.exceeded;
  }

  private startLine(line: number): void {
    this.ticks++;
    // A generator that is dropped after the run has no frame to belong to.
    if (!this.admit() || this.call < 0) return;
    this.line = line;
    if (this.fold) this.moveFold();
    else this.pushStep(LINE);
  }

  /** Gives a pending return its step. False if that would pass the limit. */
  private resumeLine(): boolean {
    if (this.returnPending && this.admit()) this.pushStep(RETURN);
    return !this.exceeded;
  }

  private create(type: number): void {
    const { objects, types, stepCount } = this.trace;
    if (!types[type]) throw new MalformedTrace(`no type ${type}`);
    objects.type.push(type);
    // What is made quietly was there all along.
    objects.step.push(this.isQuiet ? 0 : stepCount);
  }

  private write(object: number, key: number, value: Code): void {
    if (this.isQuiet || this.resumeLine()) this.trace.writes.add(object, key, value);
  }

  private update(object: number, key: number, value: Code): void {
    if (this.trace.codeAt(object, key, this.trace.stepCount) !== value) {
      this.write(object, key, value);
    }
  }

  private read(object: number, key: number): void {
    if (!this.begun || this.fold || !this.resumeLine()) return;
    const { reads, unwrittenReads, writes } = this.trace;
    const write = writes.latest(object, key);
    reads.push(write >= 0 ? write : ~(unwrittenReads.length / 2));
    if (write < 0) {
      unwrittenReads.push(object);
      unwrittenReads.push(key);
    }
  }

  private test(flag: number): void {
    if (this.fold || !this.resumeLine()) return;
    const { steps, stepCount } = this.trace;
    steps.flags.set(stepCount, steps.flags.get(stepCount) | flag);
  }

  private pushCall(frame: number, firstStep: number): number {
    const { calls, callCount } = this.trace;
    calls.origin.push(this.suspended.get(frame) ?? callCount);
    this.suspended.delete(frame);
    calls.parent.push(this.call);
    calls.callerLine.push(this.line);
    calls.firstStep.push(firstStep);
    calls.lastStep.push(0);
    calls.ending.push(Ending.Running);
    calls.value.push(UNSET);
    return calls.frame.push(frame);
  }

  private endCall(call: number, ending: number, value: Code): void {
    const { calls, stepCount } = this.trace;
    calls.lastStep.set(call, stepCount);
    calls.ending.set(call, ending);
    calls.value.set(call, value);
  }

  private enter(frame: number, line: number): void {
    this.ticks++;
    if (!this.resumeLine() || !this.admit()) return;
    this.call = this.pushCall(frame, this.trace.stepCount + (this.fold ? 0 : 1));
    this.line = line;
    if (this.fold) this.moveFold();
    // A script starts on its first line: nothing called it.
    else if (frame !== GLOBALS) this.pushStep(CALL);
  }

  private leave(ending: number, value: Code): void {
    const { call } = this;
    if (call < 0) return;
    const { calls } = this.trace;
    this.endCall(call, ending, value);
    if (ending === Ending.Suspended) this.suspended.set(calls.frame.get(call), calls.origin.get(call));
    this.call = calls.parent.get(call);
    this.line = calls.callerLine.get(call);
    this.returnPending = this.call >= 0 && !this.fold;
    // At a fold's step, the stack is that of its last line or of the error that ended the run.
    const { stepCount } = this.trace;
    if (
      this.fold &&
      calls.firstStep.get(call) < stepCount &&
      (ending === Ending.Folded || (ending !== Ending.Raised && this.call >= 0))
    )
      calls.lastStep.set(call, stepCount - 1);
    if (value !== NONE) this.resumeLine();
  }

  private hit(frame: number, value: Code): void {
    if (this.call < 0 || !this.resumeLine()) return;
    this.endCall(this.pushCall(frame, this.trace.stepCount), Ending.Cached, value);
  }

  private print(code: Code): void {
    const { output, constants } = this.trace;
    const text = this.trace.constantOf(code)?.[1];
    if (text === undefined) throw new MalformedTrace("output that is not text");
    if (!this.resumeLine()) return;
    if (this.fold) this.trace.printedInFolds.set(output.step.length, this.fold.last);
    output.step.push(this.trace.stepCount);
    if (this.hasRoomFor(text)) output.text.push(code);
    else {
      const room = new Uint8Array(this.limits.outputBytes - this.outputBytes);
      const fits = text.slice(0, new TextEncoder().encodeInto(text, room).read);
      output.text.push(constants.length + 0.25);
      constants.push(["text", fits]);
    }
  }

  private hasRoomFor(text: string): boolean {
    const total = this.outputBytes + utf8Length(text);
    if (total > this.limits.outputBytes) this.exceeded ??= "output";
    else this.outputBytes = total;
    return !this.exceeded;
  }
}

function utf8Length(text: string): number {
  return /^\p{ASCII}*$/u.test(text) ? text.length : new TextEncoder().encode(text).length;
}

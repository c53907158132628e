import type { Job } from "../../../engine/protocol.ts";
import type { RunError } from "../../../trace/format.ts";
import { Ending, NONE, Op, type Operands, type Warning } from "../../../trace/format.ts";
import { Test } from "../hooks.ts";
import {
  type FunctionLayout,
  JUDGES_STACK_BYTES,
  type Layout,
  type ValueType,
  type VariableLayout,
  VOID,
} from "../layout.ts";
import { extentOf } from "./extent.ts";
import { fault, indexFault, Stop } from "./faults.ts";
import { FoldedFrame } from "./fold.ts";
import { LiveFrame } from "./frame.ts";
import { BLANK_BYTE } from "./memory.ts";
import { Misuse } from "./misuse.ts";
import { integerCode } from "./scalars.ts";
import { LiveVariable } from "./variable.ts";
import type { MirroredMemory } from "./world.ts";

/** The library's own calls need some room below the listing's last frame. */
const STACK_RESERVE = 64 << 10;
/** A call that needs no stack here needs 16 bytes on a judge. */
const MOST_FRAMES = JUDGES_STACK_BYTES / 16;
const MOST_WARNINGS = 8;
const NEVER = Number.POSITIVE_INFINITY;
/** This count of steps and the trace's differ a little, where only library code follows a return. */
const SPARE_STEPS = 1000;
const STACK = { megabytes: `${JUDGES_STACK_BYTES >> 20}` };

/** Turns the hooks in a listing into the steps of a trace. Before and after the run proper, it ignores them. */
export class Tracer {
  private isRecording = false;
  /** Nothing while the run is folded. */
  private frame: LiveFrame | undefined;
  private readonly callers: LiveFrame[] = [];
  /** The stack again, followed whether or not the run is folded. */
  private top: FoldedFrame | undefined;
  private readonly below: FoldedFrame[] = [];
  private isFolded = false;
  /** Steps so far, as the trace would count them, and that at which a fold next begins or ends. */
  private steps = 0;
  private turn: number;
  private hasReturned = false;
  private hasUnfolded = false;
  private readonly misuse: Misuse;
  private readonly frameTypes: number[] = [];
  private readonly addresses = new Map<number, number>();
  private readonly warned = new Set<string>();
  private readonly globals: number;
  private shownGlobals: LiveVariable[] = [];
  private hasBegun = false;
  private lengths: number[] = [];
  private output = "";
  private lastLine: number | null = null;

  constructor(
    private readonly world: MirroredMemory,
    private readonly layout: Layout,
    private readonly job: Job,
    private readonly stackStart: number,
  ) {
    const { stream } = world;
    this.turn = job.limits.steps + 1;
    this.misuse = new Misuse(world, (cause, operands) => {
      if (cause === "constant") throw fault(cause);
      this.survive(fault(cause, operands));
    });
    const type = { kind: "frame", name: "<globals>", parameters: [], captured: [], loops: [] } as const;
    this.globals = stream.create(
      stream.addType(
        type,
        layout.globals.map(({ name }) => name),
      ),
    );
    for (const facts of layout.lines) stream.declare("lines", facts);
  }

  /** The line that the listing is on. */
  get currentLine(): number | null {
    return this.top ? this.top.line || this.top.layout.line : this.lastLine;
  }

  /** What the clock goes by. */
  get work(): number {
    return this.steps;
  }

  global(index: number, address: number): void {
    this.addresses.set(index, address);
  }

  begin(): void {
    if (this.hasBegun) return;
    const { from } = this.job.program;
    this.hasBegun = this.isRecording = true;
    if (this.job.program.isUnrecorded) {
      // It is all one fold, of which nothing is shown.
      [this.isFolded, this.turn] = [true, NEVER];
      return;
    }
    this.misuse.defendConstants(this.layout.constants);
    const isFolded = from === "input" ? !this.world.stream.hasRead : from !== undefined && from > 1;
    if (!isFolded) this.showGlobals();
    this.catchUp(true);
    this.world.stream.op(Op.Begin);
    if (isFolded) this.fold(from === "input" ? NEVER : (from as number));
  }

  enter(index: number, stackPointer: number): void {
    if (!this.isRecording) return;
    const layout = this.layout.functions[index] as FunctionLayout;
    // Past the bottom of the stack, the pointer is negative.
    const isLarge =
      (this.top?.stackPointer ?? this.stackStart) - stackPointer > JUDGES_STACK_BYTES - STACK_RESERVE;
    if (!isLarge && (stackPointer < STACK_RESERVE || this.below.length >= MOST_FRAMES))
      throw fault("recursion", { ...STACK, depth: `${this.below.length + 1}` });
    this.acted();
    if (this.frame) this.catchUp(false);
    this.count();
    if (this.top) this.below.push(this.top);
    this.top = new FoldedFrame(
      index,
      layout,
      stackPointer,
      layout.isBuilder || this.top?.isBuilding === true,
    );
    if (!this.isFolded) {
      this.open(this.top);
      this.tick();
    }
    if (isLarge) throw this.tooLarge(layout);
  }

  leave(address: number): void {
    const { world, top } = this;
    if (!top) return;
    const { result } = top.layout;
    const isLast = this.below.length === 0;
    if (this.isFolded && isLast) this.unfold(true);
    this.hasReturned = result === VOID;
    if (result !== VOID && !isLast) this.steps++;
    const { frame } = this;
    if (frame) {
      this.catchUp(true);
      const value = result === VOID ? NONE : world.valueAt(world.kind(result), address);
      frame.release();
      world.stream.op(Op.Leave, Ending.Returned, value);
      world.moment++;
      this.frame = this.callers.pop();
    }
    this.lastLine = top.line || top.layout.line;
    this.top = this.below.pop();
    if (isLast && this.job.program.call === undefined) this.isRecording = false;
  }

  result(address: number): void {
    const { world, layout } = this;
    world.stream.op(
      Op.Result,
      layout.result === VOID ? NONE : world.valueAt(world.kind(layout.result), address),
    );
    this.isRecording = false;
  }

  line(line: number, scope: number): void {
    const { top } = this;
    if (!top || (line === top.line && !top.goesAgain)) return;
    if (this.frame) this.catchUp(true);
    this.hasReturned = false;
    this.count();
    top.moveTo(line, scope);
    const { frame } = this;
    if (!frame) return;
    this.world.stream.op(line);
    frame.moveTo(scope);
    this.tick();
  }

  again(): void {
    if (this.top) this.top.goesAgain = true;
  }

  test(result: number): void {
    const { top } = this;
    if (!top || top.isTested || result === Test.Undecided) return;
    top.isTested = true;
    this.acted();
    if (this.frame) this.world.stream.op(result === Test.Held ? Op.Held : Op.Failed);
  }

  extent(length: number): void {
    if (this.top) this.lengths.push(length);
  }

  declare(index: number, address: number): void {
    const { top, world, lengths } = this;
    if (!top) return;
    const { type, start, path, key, line } = top.layout.variables[index] as VariableLayout;
    top.declare(index, address, [...lengths]);
    const kind = world.sized(world.kind(type), lengths);
    if (start === "blank" || start === "zero") {
      // What a function returns may be built in its caller's memory.
      const storage = path.length > 0 ? world.memory.word(address) : address;
      if (!world.memory.holds(storage, kind.type.size) || kind.type.size > JUDGES_STACK_BYTES)
        throw fault("largeLocal", { ...STACK, name: top.layout.names[key] ?? "" }, line);
      world.memory.bytes.fill(start === "zero" ? 0 : BLANK_BYTE, storage, storage + kind.type.size);
    }
    this.frame?.declare(index, address, kind);
  }

  assign(index: number, address: number): void {
    this.acted();
    this.top?.assign(index, address);
    this.frame?.assign(index, address);
  }

  retire(index: number): void {
    const { top } = this;
    // The outermost call is about to end, and its variables are the run's last state.
    if (this.isFolded && this.below.length === 0 && top?.layout.variables[index]?.scope === 0)
      this.unfold(true);
    top?.retire(index);
    if (!this.frame) return;
    this.catchUp(true);
    this.frame.retire(index);
  }

  read(address: number, bytes: number): void {
    const { world, frame, top } = this;
    if (!frame || !top) return;
    if (world.watch.wasStored(address)) this.catchUp(false);
    frame.bindAt(address);
    const place = world.find(address);
    this.misuse.used(address, place !== undefined, top.isBuilding);
    if (place?.address !== address || (place.kind.type.size !== bytes && bytes !== 1)) return;
    place.holder.read(place.key);
    if (place.held === null && place.kind.scalar?.read(address, false) === null)
      this.warn("unsetRead", top.line, { name: place.holder.nameOf(place.key) });
  }

  stored(address: number, bytes: number): void {
    this.acted();
    if (!this.frame) return;
    this.misuse.used(address, this.world.find(address) !== undefined, this.top?.isBuilding);
    this.world.watch.stored(address, bytes);
  }

  moved(base: number, from: number, to: number): void {
    if (this.frame) this.misuse.moved(base, from, to);
  }

  spans(address: number, bytes: number): void {
    if (!this.frame) return;
    this.catchUp(false);
    this.misuse.spans(address, bytes);
  }

  /** Returns the block to free. */
  freed(address: number, bytes: number, mayKeep: number): number {
    if (!this.isRecording) return this.world.memory.kept.has(address) ? 0 : address;
    if (this.world.memory.kept.has(address)) throw fault("freed");
    return this.world.freed(address, bytes) && mayKeep && this.frame
      ? this.misuse.keep(address, bytes)
      : address;
  }

  /** The program reads its input for the first time, in the middle of a line. That line is the first to be shown. */
  reachedInput(): void {
    const { top } = this;
    if (!this.isFolded || this.job.program.from !== "input" || this.hasUnfolded || !top) return;
    this.unfold(false);
    this.world.stream.op(top.line);
    this.tick();
  }

  /** Throws a fault, unless the reader has asked to go on past those that a judge may survive. */
  survive(stop: Stop): void {
    const { fault: found, line, kind } = stop.reason as RunError;
    if (!this.job.program.keepsGoing || !found || kind === "unsupported") throw stop;
    this.warn("survived", line ?? this.currentLine ?? 0, { ...found.operands, cause: found.cause });
  }

  /** `reference` is what `vector<bool>` and `bitset` give for an item: the address of a word, and a mask. */
  bit(reference: number, isWrite: number): void {
    const { memory } = this.world;
    const address = memory.word(reference) + (31 - Math.clz32(memory.word(reference + 4))) / 8;
    if (isWrite) this.stored(address, 1 / 8);
    else this.read(address, 1 / 8);
  }

  /** One of the library's checks has failed. */
  check(check: number, container: number, index: number): void {
    const { message, type } = this.layout.checks[check] as Layout["checks"][number];
    if (message === "scanf") throw fault("scanf");
    if (message === "at" && this.layout.catches) throw fault("caught", { name: "out_of_range" });
    if (this.isFolded && !this.job.program.keepsGoing) this.unfold(true);
    this.catchUp(false);
    const place = type === VOID ? undefined : this.world.find(container, this.world.kind(type));
    const name = place?.holder.nameOf(place.key);
    const length = type === VOID ? undefined : this.lengthOf(type, container);
    if (/^(index|at)$/.test(message) && length !== undefined) {
      const stop = indexFault(name, index, length);
      // An empty vector has no memory to be just outside of.
      if (message === "at" || (length === 0 && this.layout.types[type]?.name !== "string")) throw stop;
      this.survive(stop);
      return;
    }
    if (/\bempty\b/.test(message) && length === 0)
      throw fault("empty", { name: name ?? this.layout.types[type]?.name ?? "" });
    throw fault(/bounds|range|index|end\(\)|^at$/.test(message) ? "range" : "library", { message });
  }

  bounds(check: number, container: number, index: number): void {
    const length = this.lengthOf(this.layout.checks[check]?.type ?? VOID, container);
    if (length !== undefined && index >>> 0 >= length) this.check(check, container, index);
  }

  print(text: string): void {
    this.acted();
    this.output += text;
    // Each piece says when it was printed, so that the run can be recorded again from just before it.
    if (this.isFolded) this.flushOutput();
  }

  warn(cause: Warning["cause"], line: number, operands: Operands): void {
    if (this.warned.size >= MOST_WARNINGS || this.warned.has(`${cause} ${line}`)) return;
    this.warned.add(`${cause} ${line}`);
    this.world.stream.declare("warnings", { cause, line, operands });
  }

  /** Reports the last step's effects, and from then on only output. */
  finish(): void {
    if (this.isFolded) this.unfold(true);
    this.catchUp(false);
    this.lastLine = this.currentLine;
    [this.isRecording, this.frame, this.top] = [false, undefined, undefined];
  }

  /** Reports what the current line has done so far. */
  private catchUp(isLineOver: boolean): void {
    const { world } = this;
    if (this.isRecording && !this.isFolded) {
      world.catchUp();
      this.frame?.bindPending(isLineOver);
      world.settle();
    }
    if (this.output !== "") this.flushOutput();
  }

  private flushOutput(): void {
    const { stream } = this.world;
    if (this.isFolded && !this.job.program.isUnrecorded) stream.op(Op.Fold, this.steps);
    stream.op(Op.Output, stream.constant("text", this.output));
    this.output = "";
  }

  /** A return that brings nothing back makes a step only if its line goes on to do something. */
  private acted(): void {
    if (!this.hasReturned) return;
    this.hasReturned = false;
    this.steps++;
  }

  /** A line or a call is about to start. */
  private count(): void {
    if (++this.steps < this.turn) return;
    if (this.isFolded) this.unfold(false);
    // The trace enforces the limit exactly. This only keeps the run from getting far ahead of it.
    else if (this.steps < this.turn + SPARE_STEPS) return;
    else if (this.job.foldsRest) this.fold(NEVER);
    else throw new Stop("steps");
  }

  private tick(): void {
    this.world.moment++;
    this.misuse.nextStep();
    this.world.stream.tick();
  }

  private showGlobals(): void {
    const { world } = this;
    this.shownGlobals = this.layout.globals.map(({ name, type, constant }, key) => {
      const [variable, kind] = [new LiveVariable(world, this.globals, key, name), world.kind(type)];
      if (constant === undefined) variable.hold(kind, this.addresses.get(key) as number);
      else if (kind.scalar) variable.write(key, constantCode(world, kind.id, BigInt(constant)));
      return variable;
    });
  }

  private open({ index, layout }: FoldedFrame): LiveFrame {
    const { world } = this;
    const { name, names, parameters, loops } = layout;
    this.frameTypes[index] ??= world.stream.addType(
      { kind: "frame", name, parameters: Array(parameters).fill("positional"), captured: [], loops },
      names,
    );
    if (this.frame) this.callers.push(this.frame);
    this.frame = new LiveFrame(world, layout, world.stream.create(this.frameTypes[index]));
    world.stream.op(Op.Enter, this.frame.object, layout.line);
    return this.frame;
  }

  /** Stops watching, so that the program runs as quickly as it can. */
  private fold(until: number): void {
    const { world } = this;
    world.stream.op(Op.Fold, this.steps);
    for (const shown of [...this.callers.splice(0), this.frame ?? [], this.shownGlobals].flat())
      shown.release();
    world.pointers.releaseAll();
    [this.frame, this.isFolded, this.turn] = [undefined, true, until];
    world.stream.flush();
  }

  /** Shows the whole state anew. `isLast`: nothing comes after it but the end of the run. */
  private unfold(isLast: boolean): void {
    const { world } = this;
    if (this.job.program.isUnrecorded) return;
    this.isFolded = false;
    this.hasUnfolded = true;
    // The step that has just been counted is the first after the fold.
    world.stream.op(Op.Fold, isLast ? this.steps : this.steps - 1);
    world.stream.op(Op.Forget);
    world.catchUp();
    this.showGlobals();
    for (const folded of [...this.below, this.top ?? []].flat()) {
      const frame = this.open(folded);
      if (folded.line > 0) world.stream.op(folded.line);
      for (const { index, address, lengths, line } of folded.declared) {
        const { type } = folded.layout.variables[index] as VariableLayout;
        if (!lengths) frame.assign(index, address);
        else frame.declare(index, address, world.sized(world.kind(type), [...lengths]));
        // One that is declared on the current line may still be under construction.
        frame.bindPending(line !== folded.line);
      }
      world.settle();
    }
    world.moment++;
    this.turn = isLast ? NEVER : this.steps + this.job.limits.steps;
    if (!isLast) world.stream.op(Op.Unfold);
  }

  private lengthOf(id: number, address: number): number | undefined {
    const type: ValueType | undefined = this.layout.types[id];
    if (type?.kind !== "sequence") return undefined;
    return extentOf(this.world.memory, type, this.world.kind(type.item).type.size, address).length;
  }

  private tooLarge({ variables, names }: FunctionLayout): Stop {
    const sizeOf = ({ type, path }: FunctionLayout["variables"][number]) =>
      path.length > 0 ? 0 : this.world.kind(type).type.size;
    const [largest] = variables.toSorted((a, b) => sizeOf(b) - sizeOf(a));
    if (largest) this.line(largest.line, 0);
    return fault("largeLocal", { ...STACK, name: names[largest?.key ?? 0] ?? "" });
  }
}

/** Of a constant that the compiler gave no address: `bits` are those that it would have in memory. */
function constantCode(world: MirroredMemory, id: number, bits: bigint): number {
  const kind = world.kind(id);
  const { type } = kind;
  if (type.kind === "integer")
    return world.codeOf(kind, (type.signed ? BigInt.asIntN : BigInt.asUintN)(8 * type.size, bits));
  if (type.kind !== "float")
    return kind.isPointer
      ? integerCode(world.stream, bits)
      : world.codeOf(kind, Number(BigInt.asUintN(8, bits)));
  const data = new DataView(BigUint64Array.of(bits).buffer);
  return world.codeOf(kind, type.size === 4 ? data.getFloat32(0, true) : data.getFloat64(0, true));
}

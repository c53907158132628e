import { Ending, NONE, Op, type Operands, type Warning } from "../../../trace/format.ts";
import { Test } from "../hooks.ts";
import { type FunctionLayout, type Layout, STACK_BYTES, type ValueType, VOID } from "../layout.ts";
import { extentOf } from "./extent.ts";
import { fault, indexFault, Stop } from "./faults.ts";
import { LiveFrame } from "./frame.ts";
import { integerCode } from "./scalars.ts";
import { LiveVariable } from "./variable.ts";
import type { MirroredMemory } from "./world.ts";

/** The library's own calls need some room below the listing's last frame. */
const STACK_RESERVE = 64 << 10;
/** A call that needs no stack here needs 16 bytes on a judge. */
const MOST_FRAMES = STACK_BYTES / 16;
const LARGE_FRAME = STACK_BYTES / 8;
const MOST_WARNINGS = 8;
const STACK = { megabytes: `${STACK_BYTES >> 20}` };

/** Turns the hooks in a listing into the steps of a trace. Before and after the run proper, it ignores them. */
export class Tracer {
  isRecording = false;
  private frame: LiveFrame | undefined;
  private readonly callers: LiveFrame[] = [];
  private readonly frameTypes: number[] = [];
  private readonly addresses = new Map<number, number>();
  private readonly warned = new Set<string>();
  private readonly globals: number;
  private hasBegun = false;
  private lengths: number[] = [];
  private output = "";
  private lastLine: number | null = null;

  /** `isScript`: the run is that of `main`, and not of a requested call. */
  constructor(
    private readonly world: MirroredMemory,
    private readonly layout: Layout,
    private readonly isScript: boolean,
    private readonly mostSteps: number,
  ) {
    const { stream } = world;
    const type = { kind: "frame", name: "<globals>", parameters: [], captured: [], loops: [] } as const;
    this.globals = stream.create(
      stream.addType(
        type,
        layout.globals.map(({ name }) => name),
      ),
    );
    for (const facts of layout.lines) stream.declare("lines", facts);
    for (const warning of layout.warnings) stream.declare("warnings", warning);
  }

  /** The line that the listing is on. */
  get currentLine(): number | null {
    return this.frame ? this.frame.line || this.frame.layout.line : this.lastLine;
  }

  global(index: number, address: number): void {
    this.addresses.set(index, address);
  }

  begin(): void {
    if (this.hasBegun) return;
    const { world } = this;
    this.hasBegun = this.isRecording = true;
    for (const [key, { name, type, constant }] of this.layout.globals.entries()) {
      const [variable, kind] = [new LiveVariable(world, this.globals, key, name), world.kind(type)];
      if (constant === undefined) variable.hold(kind, this.addresses.get(key) as number);
      else if (kind.scalar) variable.write(key, constantCode(world, kind.id, BigInt(constant)));
    }
    this.catchUp(true);
    world.stream.op(Op.Begin);
  }

  enter(index: number, stackPointer: number): void {
    if (!this.isRecording) return;
    const { world, frame: caller } = this;
    const layout = this.layout.functions[index] as FunctionLayout;
    // Past the bottom of the stack, the pointer is negative.
    const isFull = stackPointer < STACK_RESERVE || this.callers.length >= MOST_FRAMES;
    const isLarge = (caller?.stackPointer ?? STACK_BYTES) - stackPointer > LARGE_FRAME;
    if (isFull && !isLarge) throw fault("recursion", { ...STACK, depth: `${this.callers.length + 1}` });
    this.catchUp(false);
    const { name, names, parameters, loops } = layout;
    this.frameTypes[index] ??= world.stream.addType(
      { kind: "frame", name, parameters: Array(parameters).fill("positional"), captured: [], loops },
      names,
    );
    if (caller) this.callers.push(caller);
    this.frame = new LiveFrame(world, layout, world.stream.create(this.frameTypes[index]), stackPointer);
    world.stream.op(Op.Enter, this.frame.object, layout.line);
    this.tick();
    if (isFull) throw this.tooLarge(layout);
  }

  leave(address: number): void {
    const { world, frame } = this;
    if (!frame) return;
    this.catchUp(true);
    const { result } = frame.layout;
    const value = result === VOID ? NONE : world.valueAt(world.kind(result), address);
    frame.release();
    world.stream.op(Op.Leave, Ending.Returned, value);
    world.moment++;
    this.lastLine = this.currentLine;
    this.frame = this.callers.pop();
    if (!this.frame && this.isScript) this.isRecording = false;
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
    const { frame } = this;
    if (!frame || (line === frame.line && !frame.goesAgain)) return;
    this.catchUp(true);
    frame.line = line;
    frame.goesAgain = frame.isTested = false;
    this.world.stream.op(line);
    frame.moveTo(scope);
    this.tick();
  }

  again(): void {
    if (this.frame) this.frame.goesAgain = true;
  }

  test(result: number): void {
    const { frame } = this;
    if (!frame || frame.isTested || result === Test.Undecided) return;
    frame.isTested = true;
    this.world.stream.op(result === Test.Held ? Op.Held : Op.Failed);
  }

  extent(length: number): void {
    if (this.frame) this.lengths.push(length);
  }

  declare(index: number, address: number): void {
    const { frame } = this;
    if (!frame || frame.declare(index, address, this.lengths)) return;
    const { key, line } = frame.layout.variables[index] ?? { key: 0, line: null };
    throw fault("largeLocal", { ...STACK, name: frame.layout.names[key] ?? "" }, line);
  }

  assign(index: number, address: number): void {
    this.frame?.assign(index, address);
  }

  retire(index: number): void {
    this.catchUp(true);
    this.frame?.retire(index);
  }

  read(address: number, bytes: number): void {
    const { world, frame } = this;
    if (!frame) return;
    if (world.watch.wasStored(address)) this.catchUp(false);
    frame.bindAt(address);
    const place = world.find(address);
    if (place?.address !== address || (place.kind.type.size !== bytes && bytes !== 1)) return;
    place.holder.read(place.key);
    if (place.held === null && place.kind.scalar?.read(address, false) === null)
      this.warn("unsetRead", frame.line, { name: place.holder.nameOf(place.key) });
  }

  stored(address: number, bytes: number): void {
    if (this.frame) this.world.watch.stored(address, bytes);
  }

  /** `reference` is what `vector<bool>` and `bitset` give for an item: the address of a word, and a mask. */
  bit(reference: number, isWrite: number): void {
    const { memory } = this.world;
    const address = memory.word(reference) + (31 - Math.clz32(memory.word(reference + 4))) / 8;
    if (isWrite) this.stored(address, 1 / 8);
    else this.read(address, 1 / 8);
  }

  /** One of the library's checks has failed. */
  check(check: number, container: number, index: number): never {
    const { message, type } = this.layout.checks[check] as Layout["checks"][number];
    if (message === "scanf") throw fault("scanf");
    this.catchUp(false);
    const place = type === VOID ? undefined : this.world.find(container, this.world.kind(type));
    const name = place?.holder.nameOf(place.key);
    const length = type === VOID ? undefined : this.lengthOf(type, container);
    if (message === "index" && length !== undefined) throw indexFault(name, index, length);
    if (/\bempty\b/.test(message) && length === 0)
      throw fault("empty", { name: name ?? this.layout.types[type]?.name ?? "" });
    throw fault(/bounds|range|index|end\(\)/.test(message) ? "range" : "library", { message });
  }

  bounds(check: number, container: number, index: number): void {
    const length = this.lengthOf(this.layout.checks[check]?.type ?? VOID, container);
    if (length !== undefined && index >>> 0 >= length) this.check(check, container, index);
  }

  print(text: string): void {
    this.output += text;
  }

  warn(cause: Warning["cause"], line: number, operands: Operands): void {
    if (this.warned.size >= MOST_WARNINGS || this.warned.has(`${cause} ${line}`)) return;
    this.warned.add(`${cause} ${line}`);
    this.world.stream.declare("warnings", { cause, line, operands });
  }

  /** Reports the last step's effects, and from then on only output. */
  finish(): void {
    this.catchUp(false);
    this.lastLine = this.currentLine;
    [this.isRecording, this.frame] = [false, undefined];
  }

  /** Reports what the current line has done so far. */
  private catchUp(isLineOver: boolean): void {
    const { world } = this;
    if (this.isRecording) {
      world.catchUp();
      this.frame?.bindPending(isLineOver);
      world.settle();
    }
    if (this.output === "") return;
    world.stream.op(Op.Output, world.stream.constant("text", this.output));
    this.output = "";
  }

  private tick(): void {
    const { stream } = this.world;
    this.world.moment++;
    stream.tick();
    // The trace enforces the limit exactly. This only keeps the run from getting far ahead of it.
    if (stream.ticks > this.mostSteps) throw new Stop("steps");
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

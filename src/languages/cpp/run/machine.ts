import { realTime } from "../../../engine/fixed-world.ts";
import { limitReached } from "../../../engine/limits.ts";
import type { Job } from "../../../engine/protocol.ts";
import { type Chunk, failure, type Outcome } from "../../../trace/format.ts";
import { dataCallIn } from "../call.ts";
import { Allocation, type Hook, LISTING_FILE, type SUPPORT_HOOKS } from "../hooks.ts";
import {
  type Binary,
  JUDGES_STACK_BYTES,
  type Layout,
  MOST_MEMORY,
  STACK_BYTES,
  VOID,
  WATCH_BYTES,
} from "../layout.ts";
import { Arguments } from "./arguments.ts";
import { jspi } from "./chained-stacks.ts";
import { FaultSite, fault, indexFault, libraryAbort, Stop, sanitizerHandlers, thrown } from "./faults.ts";
import { BLANK_BYTE, Memory } from "./memory.ts";
import { ReusedMemory, SMALL_STACK_BYTES } from "./reused-memory.ts";
import { Stream } from "./stream.ts";
import { descriptorOf, Exit, systemCalls } from "./system.ts";
import { Tracer } from "./tracer.ts";
import { MirroredMemory } from "./world.ts";

type Hooks = Record<Hook | (typeof SUPPORT_HOOKS)[number], (...operands: number[]) => unknown>;

/** Below this, a stack pointer that led to a bad address had run out. */
const STACK_FLOOR = 4096;
/** The least that a node holds. */
const NODE_LINKS = 8;

const prefixed = (prefix: string, functions: object) =>
  Object.fromEntries(Object.entries(functions).map(([name, body]) => [prefix + name, body]));

/** One run of a compiled program. */
export class Machine {
  readonly memory: Memory;
  private readonly stream: Stream;
  private readonly world: MirroredMemory;
  private readonly tracer: Tracer;
  private readonly exports: {
    _start(): void;
    memory: WebAssembly.Memory;
    __stack_pointer: WebAssembly.Global;
  };
  private readonly layout: Layout;
  private printed = 0;
  private lastRead = -1;

  constructor(
    private readonly job: Job,
    code: WebAssembly.Module | ReusedMemory,
    send: (chunk: Chunk) => void,
  ) {
    const { program, eagerFrom } = job;
    const { layout } = job.built as Binary;
    this.layout = layout;
    const handlers = sanitizerHandlers(
      () => this.memory,
      (stop) => this.tracer.survive(stop),
      (line, operands) => this.tracer.warn("truncated", line, operands),
    );
    const reused = code instanceof ReusedMemory ? code : undefined;
    const { exports } = new WebAssembly.Instance(reused?.module ?? code, {
      env: {
        ...(reused && { memory: reused.take() }),
        ...prefixed("gaam_", this.hooks()),
        ...prefixed("__ubsan_handle_", handlers),
      },
      wasi_snapshot_preview1: systemCalls(
        this,
        program,
        program.isUnrecorded ? realTime() : () => this.ticks,
      ),
    });
    this.exports = exports as Machine["exports"];
    this.memory = new Memory(this.exports.memory, reused?.firstBytes);
    if (reused) this.exports.__stack_pointer.value = SMALL_STACK_BYTES;
    this.stream = new Stream(send, eagerFrom);
    this.world = new MirroredMemory(this.memory, this.stream, layout.types);
    this.tracer = new Tracer(this.world, layout, job, this.exports.__stack_pointer.value);
  }

  private get ticks(): number {
    return this.tracer.work;
  }

  touched(address: number, bytes: number): void {
    if (!this.job.program.isUnrecorded) this.world.watch.touched(address, bytes);
  }

  /** Reading to the end in one go, or until a condition fails, is on purpose. */
  reading(isAtEnd: boolean): void {
    if (this.job.program.isUnrecorded) return;
    if (!this.stream.hasRead) this.tracer.reachedInput();
    this.stream.hasRead = true;
    const line = this.tracer.currentLine;
    const isTest = /loop|condition/.test(this.layout.lines.find((facts) => facts.line === line)?.kind ?? "");
    if (!isAtEnd) this.lastRead = this.ticks;
    else if (line !== null && !isTest && this.ticks !== this.lastRead)
      this.tracer.warn("inputEnded", line, {});
  }

  print(text: string, isError: boolean): void {
    if (isError) this.stream.printError(text);
    else this.tracer.print(text);
    // One line can print for ever, with no step at which to stop it.
    this.printed += text.length;
    if (this.printed > this.job.limits.outputBytes) throw new Stop("output");
  }

  /** Throws if the engine's own stack runs out, since that may have cut a report short. */
  async run(): Promise<Outcome> {
    let reason: Stop["reason"] = { status: "finished" };
    try {
      if (this.memory.used > this.job.limits.memoryBytes) throw new Stop("memory");
      await (jspi?.promising(this.exports._start) ?? this.exports._start)();
    } catch (error) {
      reason = this.reasonFor(error);
    }
    try {
      this.tracer.finish();
    } catch (error) {
      reason = this.reasonFor(error);
    }
    this.stream.flush();
    if (typeof reason === "string") return limitReached(reason, this.job.limits);
    return reason.status === "error" ? { ...reason, line: reason.line ?? this.tracer.currentLine } : reason;
  }

  private reasonFor(error: unknown): Stop["reason"] {
    if (error instanceof Stop) return error.reason;
    if (error instanceof Exit)
      return error.status === 0
        ? { status: "finished" }
        : failure("exit", null, { status: `${error.status}` });
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    if (this.exports.__stack_pointer.value < STACK_FLOOR)
      return failure("stackFull", null, { megabytes: `${JUDGES_STACK_BYTES >> 20}` });
    return failure(
      /bounds|null function|signature|indirect call/i.test(error.message) ? "address" : "abort",
      null,
    );
  }

  /** Goes on in a stack of its own. The wait lets this call's own frames go first. */
  private async deeper(guarded: number): Promise<void> {
    await undefined;
    if (guarded >= 0) await jspi?.promising(Reflect.get(this.exports, `deeper${guarded}`))();
  }

  private hooks(): Hooks {
    const given = new Arguments(dataCallIn(this.job.program.call ?? "")?.values ?? []);
    const text = (address: number) => (address === 0 ? "" : this.memory.text(address));
    return {
      begin: () => this.tracer.begin(),
      global: (index, address) => this.tracer.global(index, address),
      enter: (index, stackPointer) => this.tracer.enter(index, stackPointer),
      leave: (address) => this.tracer.leave(address),
      result: (address) => this.tracer.result(address),
      line: (line, scope) => this.tracer.line(line, scope),
      again: () => this.tracer.again(),
      test: (result) => this.tracer.test(result),
      extent: (length) => this.tracer.extent(length),
      declare: (index, address) => this.tracer.declare(index, address),
      assign: (index, address) => this.tracer.assign(index, address),
      retire: (index) => this.tracer.retire(index),
      read: (address, bytes) => this.tracer.read(address, bytes),
      stored: (address, bytes) => this.tracer.stored(address, bytes),
      bit: (reference, isWrite) => this.tracer.bit(reference, isWrite),
      check: (check, container, index) => this.tracer.check(check, container, index),
      bounds: (check, container, index) => this.tracer.bounds(check, container, index),
      blank: (address, bytes) => this.memory.bytes.fill(BLANK_BYTE, address, address + bytes),
      iterator: (address) => {
        // The end of a set or a list is inside the container itself, and that of a hash table is null.
        if (!this.memory.isAllocated(this.memory.word(address), NODE_LINKS)) throw fault("iterator");
      },
      exit: () => this.tracer.finish(),
      touched: (address, bytes) => this.world.watch.touched(address, bytes),
      allocated: (address, bytes, type, items) => this.world.pointers.allocated(address, bytes, type, items),
      freed: (address, bytes, mayKeep) => this.tracer.freed(address, bytes, mayKeep),
      moved: (base, from, to) => this.tracer.moved(base, from, to),
      spans: (address, bytes) => this.tracer.spans(address, bytes),
      field: (address, bit, isWrite) =>
        isWrite ? this.tracer.stored(address + bit / 8, 1 / 8) : this.tracer.read(address + bit / 8, 1),
      open: (name) => descriptorOf(text(name), this.job.program),
      seed: () => this.job.program.launch?.seed ?? 0,
      is_stepping: () => !this.job.program.isUnrecorded,
      deeper: jspi ? new jspi.Suspending((guarded) => this.deeper(guarded)) : () => {},
      thrown: (type) => {
        throw thrown(text(type), this.layout.catches);
      },
      unsupported: (name) => {
        throw fault("notComputed", { name: text(name) });
      },
      integer: (digits, isSigned) => given.integer(digits, isSigned),
      array: (address, bytes) => this.world.pointers.allocated(address, bytes, VOID, Allocation.Filled),
      real: () => given.real(),
      items: (length) => given.items(length),
      sbrk: (bytes) => {
        const most = Math.min(this.job.limits.memoryBytes, MOST_MEMORY - WATCH_BYTES - STACK_BYTES);
        const start = bytes < 0 || this.memory.used + bytes > most ? -1 : this.memory.extend(bytes);
        if (start < 0) throw new Stop("memory");
        return start;
      },
      index: (address, index, length, check) => {
        const site = new FaultSite(this.memory, address);
        const name = this.layout.checks[check]?.message;
        this.tracer.survive(indexFault(name, site.value(index, 1), site.lengthOr(length), site.line));
      },
      abort: (format, detail) => {
        throw format === 0 ? fault("abort") : libraryAbort(text(format), text(detail), this.layout.catches);
      },
      assertion: (condition, file, line) => {
        throw fault("assertion", { condition: text(condition) }, text(file) === LISTING_FILE ? line : null);
      },
    };
  }
}

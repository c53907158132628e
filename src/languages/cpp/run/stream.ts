import { type Chunk, type Code, type Constant, type ObjectType, Op, TRUE } from "../../../trace/format.ts";

/** Sent one by one, so that an early hang loses nothing. */
const FIRST_TICKS = 100;
const TICKS_PER_LOOK = 1024;
const CHUNK_MS = 50;
const CHUNK_NUMBERS = 1 << 17;
const REMEMBERED_CONSTANTS = 1 << 16;
const LONGEST_OP = 4;

/** A runner has one run at a time. */
const OPS = new Float64Array(CHUNK_NUMBERS + 2 * LONGEST_OP);

type Tables = {
  -readonly [Name in Exclude<keyof Chunk, "ops" | "stderr" | "hasRead">]?: NonNullable<Chunk[Name]>[number][];
};

/** The operations of a run, and the chunks that carry them out. A tick is a line or a call. */
export class Stream {
  ticks = 0;
  hasRead = false;
  /** Whether what is written now is book-keeping. */
  isQuiet = false;
  private wasQuiet = false;
  private readonly ops = OPS;
  private length = 0;
  private tables: Tables = {};
  private stderr = "";
  private readonly constants = new Map<string, Code>();
  private nextConstant = TRUE + 1;
  private types = 0;
  private objects = 0;
  private nextLook = 0;
  private sentAt = performance.now();

  /** From tick `eagerFrom` on, each is sent before it runs. */
  constructor(
    private readonly send: (chunk: Chunk) => void,
    private readonly eagerFrom: number,
  ) {}

  declare<Name extends keyof Tables>(table: Name, entry: NonNullable<Chunk[Name]>[number]): void {
    this.tables[table] ??= [];
    (this.tables[table] as unknown[]).push(entry);
  }

  constant(...constant: Constant): Code {
    const name = `${constant[0]} ${constant[1]}`;
    let code = this.constants.get(name);
    if (code === undefined) {
      if (this.constants.size > REMEMBERED_CONSTANTS) this.constants.clear();
      code = this.nextConstant++;
      this.constants.set(name, code);
      this.declare("constants", constant);
    }
    return code;
  }

  addType(type: ObjectType, fields: readonly string[] = []): number {
    this.declare("types", type);
    for (const name of fields) this.declare("fields", [this.types, name]);
    return this.types++;
  }

  create(type: number): number {
    this.op(Op.New, type);
    return this.objects++;
  }

  write(object: number, key: number, code: Code): void {
    const { ops } = this;
    const at = this.reserve(4);
    ops[at] = Op.Write;
    ops[at + 1] = object;
    ops[at + 2] = key;
    ops[at + 3] = code;
  }

  op(op: number, first?: number, second?: number): void {
    const { ops } = this;
    const at = this.reserve(first === undefined ? 1 : second === undefined ? 2 : 3);
    ops[at] = op;
    ops[at + 1] = first ?? 0;
    ops[at + 2] = second ?? 0;
  }

  quietly<T>(work: () => T): T {
    const { isQuiet } = this;
    this.isQuiet = true;
    const result = work();
    this.isQuiet = isQuiet;
    return result;
  }

  /** Call it after the operation that starts a line or a call. */
  tick(): void {
    if (++this.ticks < this.nextLook) return;
    const isEager = this.ticks < FIRST_TICKS || this.ticks + TICKS_PER_LOOK > this.eagerFrom;
    this.nextLook = this.ticks + (isEager ? 1 : TICKS_PER_LOOK);
    // The clock is too dear to read at each step.
    if (isEager || performance.now() - this.sentAt > CHUNK_MS) this.flush();
  }

  printError(text: string): void {
    this.stderr += text;
    if (this.stderr.length > CHUNK_NUMBERS) this.flush();
  }

  flush(): void {
    this.send({
      ...this.tables,
      hasRead: this.hasRead,
      ops: this.ops.slice(0, this.length),
      ...(this.stderr && { stderr: this.stderr }),
    });
    [this.length, this.tables, this.stderr, this.sentAt] = [0, {}, "", performance.now()];
  }

  private reserve(numbers: number): number {
    if (this.length >= CHUNK_NUMBERS) this.flush();
    if (this.isQuiet !== this.wasQuiet) {
      this.wasQuiet = this.isQuiet;
      this.ops[this.length++] = Op.Quiet;
    }
    this.length += numbers;
    return this.length - numbers;
  }
}

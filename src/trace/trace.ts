import { FACTS } from "../languages/table.ts";
import { Column, countWhile } from "./column.ts";
import {
  type Code,
  type Constant,
  type FunctionType,
  Key,
  type LineFacts,
  type ObjectType,
  type Outcome,
  type Program,
  UNSET,
  type Warning,
} from "./format.ts";
import { Writes } from "./writes.ts";

export const STEP_KINDS = ["line", "call", "return"] as const;
export type StepKind = (typeof STEP_KINDS)[number];

/** The bits of a step's flags, above those of its kind. */
export const HELD = 4;
export const FAILED = 8;

export const GLOBALS = 0;

export interface Read {
  readonly object: number;
  readonly key: number;
  /** The write that it saw, or -1 for an item that still had its sequence's fill. */
  readonly write: number;
}

/**
 * A recorded run, as columns of changes. Steps count from 1; step 0 holds what was set up before
 * them. A "call" is one stay of a frame on the stack, so a generator's frame has several.
 */
export class Trace {
  outcome: Outcome = { status: "finished" };
  /** Of the requested call; unset for a script. */
  result: Code = UNSET;
  stderr = "";

  readonly warnings: Warning[] = [];
  readonly constants: Constant[];
  readonly types: ObjectType[] = [];
  /** By type. */
  readonly fields: string[][] = [];
  readonly lines = new Map<number, LineFacts>();

  readonly steps = {
    line: new Column(),
    flags: new Column(),
    call: new Column(),
    firstWrite: new Column(),
    firstRead: new Column(),
  };
  readonly calls = {
    frame: new Column(),
    /** The frame's first call: itself, unless it resumes a generator. */
    origin: new Column(),
    parent: new Column(),
    callerLine: new Column(),
    firstStep: new Column(),
    /** 0 while it runs. */
    lastStep: new Column(),
    ending: new Column(),
    value: new Column(),
  };
  readonly objects = { type: new Column(), step: new Column() };
  readonly writes = new Writes();
  /** The write that each read saw or, as `~n`, the object and key at `2n` in `unwrittenReads`. */
  readonly reads = new Column();
  readonly unwrittenReads = new Column();
  readonly output = { step: new Column(), text: new Column() };
  /** Exceptions by the step that raised them. */
  readonly raised = new Map<number, Code>();

  /** By its step: the first and the last step of the unfolded run that a fold stands for. */
  readonly folds = new Map<number, { readonly first: number; last: number }>();
  /** For each piece of output that was printed in a fold: at which step of the unfolded run. */
  readonly printedInFolds = new Map<number, number>();
  /** By object: the step that gave its memory back. */
  readonly freed = new Map<number, number>();

  /** Where each run of quiet writes starts and ends. */
  readonly quiet = new Column();

  constructor(readonly program: Program) {
    this.constants = ["unset", ...FACTS[this.program.language].constants].map((word) => ["word", word]);
  }

  get stepCount(): number {
    return this.steps.line.length - 1;
  }

  get callCount(): number {
    return this.calls.frame.length;
  }

  /** The size of the columns. */
  get bytes(): number {
    const columns = [this.steps, this.calls, this.objects, this.output].flatMap(Object.values);
    return [...columns, this.writes, this.reads, this.unwrittenReads, this.quiet].reduce(
      (sum, column) => sum + column.bytes,
      0,
    );
  }

  kindOf(step: number): StepKind {
    return STEP_KINDS[this.steps.flags.get(step) & 3] as StepKind;
  }

  /** Whether the step's condition held, or its loop went on; undefined if it tested nothing. */
  heldAt(step: number): boolean | undefined {
    const flags = this.steps.flags.get(step);
    return flags & (HELD | FAILED) ? Boolean(flags & HELD) : undefined;
  }

  /** How many writes had been made by the end of a step. */
  writesBy(step: number): number {
    return step < this.stepCount ? this.steps.firstWrite.get(step + 1) : this.writes.count;
  }

  stepOfWrite(write: number): number {
    const { firstWrite } = this.steps;
    return countWhile(firstWrite.length, (step) => firstWrite.get(step) <= write) - 1;
  }

  isQuiet(write: number): boolean {
    const { quiet } = this;
    return quiet.length > 0 && countWhile(quiet.length, (edge) => quiet.get(edge) <= write) % 2 === 1;
  }

  /** The write that gives a slot its value at the end of a step, or -1. */
  writeAt(object: number, key: number, step: number): number {
    return this.writes.before(object, key, this.writesBy(step));
  }

  codeAt(object: number, key: number, step: number): Code {
    const write = this.writeAt(object, key, step);
    return write < 0 ? UNSET : this.writes.value.get(write);
  }

  /** Where a sequence's first item is. */
  startAt(object: number, step: number): number {
    const start = this.codeAt(object, Key.Start, step);
    return start === UNSET ? 0 : start;
  }

  readsOf(step: number): Read[] {
    const { firstRead } = this.steps;
    const end = step < this.stepCount ? firstRead.get(step + 1) : this.reads.length;
    const reads: Read[] = [];
    for (let read = firstRead.get(step); read < end; read++) {
      const write = this.reads.get(read);
      reads.push(
        write >= 0
          ? { object: this.writes.object.get(write), key: this.writes.keyOf(write), write }
          : {
              object: this.unwrittenReads.get(2 * ~write),
              key: this.unwrittenReads.get(2 * ~write + 1),
              write: -1,
            },
      );
    }
    return reads;
  }

  constantOf(code: Code): Constant | undefined {
    return code - Math.floor(code) === 0.25 ? this.constants[code - 0.25] : undefined;
  }

  typeOf(object: number): ObjectType {
    return this.types[this.objects.type.get(object)] as ObjectType;
  }

  fieldsOf(object: number): readonly string[] {
    return this.fields[this.objects.type.get(object)] ?? [];
  }

  functionOf(call: number): FunctionType {
    return this.typeOf(this.calls.frame.get(call)) as FunctionType;
  }

  /** The last line of the statement that starts on a line. */
  endOfStatement(line: number): number {
    return this.lines.get(line)?.lastLine ?? line;
  }

  /** A call that never ended lasts to the end of the run. */
  lastStepOf(call: number): number {
    return this.calls.lastStep.get(call) || this.stepCount;
  }

  /** The call that a return step comes back from. */
  returnedAt(step: number): number {
    const caller = this.steps.call.get(step);
    let call = this.steps.call.get(step - 1);
    while (call >= 0 && this.calls.parent.get(call) !== caller) call = this.calls.parent.get(call);
    return call;
  }

  /** What the program had printed by the end of a step, from the start of step `from`. */
  printed(step = this.stepCount, from = 0): string {
    const { output } = this;
    let piece = countWhile(output.step.length, (index) => output.step.get(index) < from);
    let text = "";
    for (; piece < output.step.length && output.step.get(piece) <= step; piece++) {
      text += this.constantOf(output.text.get(piece))?.[1];
    }
    return text;
  }
}

import { FACTS } from "../languages/table.ts";
import { Ending, type FunctionType, Key, objectOf, UNSET } from "./format.ts";
import { type Slot, TraceSlot } from "./slot.ts";
import { GLOBALS, type Trace } from "./trace.ts";

/** One call of a function, as it is at the end of one step. */
export interface Frame {
  /** The function's name. */
  readonly name: string;
  readonly caller: Frame | undefined;
  /** The step of its call, which also tells it from every other call. */
  readonly calledAt: number;
  /** Its last step, once that has come and if it returned. */
  readonly returnedAt: number | undefined;
  /** A variable that the function can see: its own, an enclosing function's or a global. */
  variable(name: string): Slot;
  /** A parameter, as it was at the call. */
  argument(name: string): Slot;
  /** The `number` of each of these parameters at the call, by name. */
  values<Name extends string>(...names: Name[]): Record<Name, number>;
  /** What it returned; unset until its last step. */
  readonly result: Slot;
}

export const byName = <Name extends string, T>(names: Name[], read: (name: Name) => T): Record<Name, T> =>
  Object.fromEntries(names.map((name) => [name, read(name)])) as Record<Name, T>;

export interface Variable {
  readonly name: string;
  readonly slot: TraceSlot;
}

/** The variables of a frame object that have a value, without the functions and modules it defines. */
export function variablesIn(trace: Trace, step: number, frame: number): Variable[] {
  return trace
    .fieldsOf(frame)
    .map((name, key) => ({ name, slot: TraceSlot.variable(trace, step, frame, key) }))
    .filter(({ name, slot }) => {
      const constant = trace.constantOf(slot.code);
      const defined = constant?.[0] === "definition" && (constant[2] === name || constant[2] === "");
      return slot.code !== UNSET && !defined;
    });
}

export class TraceFrame implements Frame {
  constructor(
    readonly trace: Trace,
    readonly step: number,
    readonly call: number,
    /** The line that it is on. */
    readonly line = trace.steps.line.get(step),
  ) {}

  get type(): FunctionType {
    return this.trace.functionOf(this.call);
  }

  get name(): string {
    return this.type.name;
  }

  /** The last line to highlight: the end of its statement, or for a call only the line itself. */
  get lastLine(): number {
    return this.trace.kindOf(this.step) === "call" ? this.line : this.trace.endOfStatement(this.line);
  }

  get object(): number {
    return this.trace.calls.frame.get(this.call);
  }

  /** Whether it is the top level of a script, whose variables are the globals. */
  get isScript(): boolean {
    return this.object === GLOBALS;
  }

  get caller(): TraceFrame | undefined {
    const { trace, step, call } = this;
    const parent = trace.calls.parent.get(call);
    return parent < 0 ? undefined : new TraceFrame(trace, step, parent, trace.calls.callerLine.get(call));
  }

  get calledAt(): number {
    return this.trace.calls.firstStep.get(this.call);
  }

  get returnedAt(): number | undefined {
    return this.ending === Ending.Returned ? this.trace.lastStepOf(this.call) : undefined;
  }

  get ending(): Ending {
    const { trace, call } = this;
    return this.step < trace.lastStepOf(call) ? Ending.Running : (trace.calls.ending.get(call) as Ending);
  }

  get result(): TraceSlot {
    const { trace, call } = this;
    const code = this.ending === Ending.Running ? UNSET : trace.calls.value.get(call);
    return TraceSlot.holding(trace, trace.lastStepOf(call), code);
  }

  get arguments(): Variable[] {
    const names = this.trace.fieldsOf(this.object).slice(0, this.type.parameters.length);
    return names.map((name) => ({ name, slot: this.argument(name) }));
  }

  /** Its own variables, then those that it shares with enclosing functions. */
  get locals(): Variable[] {
    const shared = this.type.captured.map((name) => ({ name, slot: this.variable(name) }));
    return [
      ...variablesIn(this.trace, this.step, this.object),
      ...shared.filter(({ slot }) => slot.code !== UNSET && slot.kind !== "other"),
    ];
  }

  variable(name: string): TraceSlot {
    const { trace, step } = this;
    let frame = this.object;
    while (frame > GLOBALS && !trace.fieldsOf(frame).includes(name)) {
      const enclosing = objectOf(trace.codeAt(frame, Key.Enclosing, step));
      frame = enclosing >= 0 && enclosing < frame ? enclosing : GLOBALS;
    }
    const within = (object: number) => {
      const key = trace.fieldsOf(object).indexOf(name);
      return key < 0 ? TraceSlot.holding(trace, step, UNSET) : TraceSlot.variable(trace, step, object, key);
    };
    const slot = within(frame);
    return slot.code === UNSET && FACTS[trace.program.language].hasBlockScope ? within(GLOBALS) : slot;
  }

  values<Name extends string>(...names: Name[]): Record<Name, number> {
    return byName(names, (name) => this.argument(name).number);
  }

  argument(name: string): TraceSlot {
    const { calls } = this.trace;
    return new TraceFrame(this.trace, calls.firstStep.get(calls.origin.get(this.call)), this.call).variable(
      name,
    );
  }
}

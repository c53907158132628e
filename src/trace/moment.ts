import { UNSET } from "./format.ts";
import { byName, type Frame, TraceFrame, type Variable, variablesIn } from "./frame.ts";
import { type Slot, TraceSlot } from "./slot.ts";
import { GLOBALS, type Trace } from "./trace.ts";

/** A run at the end of one step. */
export interface Moment {
  readonly step: number;
  /** Whether this is the last step of a run that finished. */
  readonly finished: boolean;
  /** What the entry function returned; unset until the run has finished. */
  readonly result: Slot;
  /** The innermost call of a function that is on the stack. */
  frame(name: string): Frame | undefined;
  /** As `frame`, where a trigger promises that there is one. It throws if there is none. */
  running(name: string): Frame;
  /** Its calls that are on the stack, outermost first. */
  frames(name: string): Frame[];
  /** The innermost variable of that name that has a value, anywhere on the stack. */
  variable(name: string): Slot;
  /** Short for `variable(name).number`. */
  number(name: string): number;
  /** Short for `variable(name).numbers()`. */
  numbers(name: string): number[];
  /** Several variables, by name. */
  variables<Name extends string>(...names: Name[]): Record<Name, Slot>;
  /** The `number` of each, by name. */
  values<Name extends string>(...names: Name[]): Record<Name, number>;
  /** Every call of a function so far, in order, finished or not. */
  calls(name: string): Frame[];
  /** The run at the end of another step. */
  asOf(step: number): Moment;
}

export class TraceMoment implements Moment {
  readonly top: TraceFrame;

  /** `call` leaves out the frames above it: for a call whose last step is inside another. */
  constructor(
    readonly trace: Trace,
    readonly step: number,
    call = trace.steps.call.get(step),
  ) {
    let top = new TraceFrame(trace, step, trace.steps.call.get(step));
    while (top.call !== call && top.caller) top = top.caller;
    this.top = top;
  }

  get finished(): boolean {
    return this.step === this.trace.stepCount && this.trace.outcome.status === "finished";
  }

  get result(): TraceSlot {
    return TraceSlot.holding(this.trace, this.step, this.finished ? this.trace.result : UNSET);
  }

  /** Innermost first. */
  *stack(): Generator<TraceFrame> {
    for (let frame: TraceFrame | undefined = this.top; frame; frame = frame.caller) yield frame;
  }

  get globals(): Variable[] {
    return variablesIn(this.trace, this.step, GLOBALS);
  }

  frame(name: string): TraceFrame | undefined {
    for (const frame of this.stack()) if (frame.name === name) return frame;
    return undefined;
  }

  running(name: string): TraceFrame {
    const frame = this.frame(name);
    if (!frame) throw new Error(`${name} is not running`);
    return frame;
  }

  frames(name: string): TraceFrame[] {
    return [...this.stack()].filter((frame) => frame.name === name).reverse();
  }

  calls(name: string): TraceFrame[] {
    const { trace, step } = this;
    const frames: TraceFrame[] = [];
    for (let call = 0; call < trace.callCount && trace.calls.firstStep.get(call) <= step; call++)
      if (trace.functionOf(call).name === name) frames.push(new TraceFrame(trace, step, call));
    return frames;
  }

  asOf(step: number): TraceMoment {
    return new TraceMoment(this.trace, Math.max(1, Math.min(step, this.trace.stepCount)));
  }

  number(name: string): number {
    return this.variable(name).number;
  }

  numbers(name: string): number[] {
    return this.variable(name).numbers();
  }

  variables<Name extends string>(...names: Name[]): Record<Name, TraceSlot> {
    return byName(names, (name) => this.variable(name));
  }

  values<Name extends string>(...names: Name[]): Record<Name, number> {
    return byName(names, (name) => this.number(name));
  }

  variable(name: string): TraceSlot {
    for (const frame of this.stack()) {
      const slot = frame.variable(name);
      if (slot.code !== UNSET) return slot;
    }
    return TraceSlot.holding(this.trace, this.step, UNSET);
  }
}

import { NONE, Op, operandsOf } from "../../trace/format.ts";

/** Counts steps as the trace will, so that the interpreter need not. */
export class StepCount {
  /** A fold is one of these. */
  shown = 0;
  /** How far the latest fold has come. */
  folded = 0;
  isFolded = false;
  private hasBegun = false;
  private isReturnPending = false;

  add(ops: Float64Array): void {
    for (let at = 0; at < ops.length; at += 1 + operandsOf(ops[at] as number)) {
      const op = ops[at] as number;
      if (op === Op.Fold) {
        this.shown += Number(!this.isFolded);
        [this.folded, this.isFolded] = [ops[at + 1] as number, true];
      } else if (op === Op.Unfold) this.isFolded = false;
      else if (op === Op.Begin) this.hasBegun = true;
      else if (this.hasBegun && !this.isFolded && op !== Op.New && op !== Op.Update) {
        const isLeave = op === Op.Leave;
        const isStep = op > 0 || (op === Op.Enter && ops[at + 1] !== 0) || (isLeave && ops[at + 2] !== NONE);
        this.shown += Number(isStep) + Number(this.isReturnPending && op < 0 && !isLeave);
        this.isReturnPending = isLeave && !isStep;
      }
    }
  }
}

// While a run is folded, nothing is reported. Only what it takes to find the state at the fold's end is kept.
import type { FunctionLayout, VariableLayout } from "../layout.ts";

export interface Declaration {
  readonly index: number;
  readonly address: number;
  readonly line: number;
  /** Of an array whose length varies. A plain number, which is reported by its stores, has none. */
  readonly lengths: readonly number[] | undefined;
}

/** One call, as far as a fold follows it. */
export class FoldedFrame {
  line = 0;
  scope = 0;
  goesAgain = false;
  isTested = false;
  /** In the order of their declaration. */
  readonly declared: Declaration[] = [];

  constructor(
    readonly index: number,
    readonly layout: FunctionLayout,
    readonly stackPointer: number,
    /** Whether it is within a constructor or a destructor, whose object its container may not count. */
    readonly isBuilding: boolean,
  ) {}

  moveTo(line: number, scope: number): void {
    this.line = line;
    this.goesAgain = this.isTested = false;
    if (scope === this.scope) return;
    this.scope = scope;
    const { declared, layout } = this;
    while (declared.length > 0) {
      const wanted = (
        layout.variables[(declared[declared.length - 1] as Declaration).index] as VariableLayout
      ).scope;
      let at = scope;
      while (at > wanted) at = layout.scopes[at] as number;
      if (at === wanted) break;
      declared.pop();
    }
  }

  assign(index: number, address: number): void {
    const { declared } = this;
    for (let at = declared.length - 1; at >= 0; at--)
      if ((declared[at] as Declaration).index === index) return;
    declared.push({ index, address, line: this.line, lengths: undefined });
  }

  declare(index: number, address: number, lengths: readonly number[]): void {
    this.retire(index);
    this.declared.push({ index, address, line: this.line, lengths });
  }

  retire(index: number): void {
    const at = this.declared.findIndex((each) => each.index === index);
    if (at >= 0) this.declared.length = at;
  }
}

import type { FunctionLayout, VariableLayout } from "../layout.ts";
import type { Kind } from "./mirror.ts";
import { LiveVariable } from "./variable.ts";
import type { MirroredMemory } from "./world.ts";

interface Pending {
  readonly variable: LiveVariable;
  readonly kind: Kind;
  readonly address: number;
}

/** One call of one of the listing's functions. */
export class LiveFrame {
  /** In the order of their declaration. */
  private readonly inScope: LiveVariable[] = [];
  /** By key: the innermost variable of each name. */
  private readonly shown: (LiveVariable | undefined)[] = [];
  /** Declared, and perhaps still being constructed. */
  private pending: Pending[] = [];

  constructor(
    private readonly world: MirroredMemory,
    readonly layout: FunctionLayout,
    readonly object: number,
  ) {}

  assign(index: number, address: number): void {
    const { key, type } = this.layout.variables[index] as VariableLayout;
    const shown = this.shown[key];
    const variable =
      shown?.index === index
        ? shown
        : (this.inScope.find((each) => each.index === index) ?? this.open(index));
    const kind = this.world.kind(type);
    variable.write(key, this.world.codeOf(kind, kind.scalar?.read(address, true) ?? null));
  }

  declare(index: number, address: number, kind: Kind): void {
    const earlier = this.inScope.findIndex((variable) => variable.index === index);
    if (earlier >= 0) this.closeFrom(earlier);
    this.pending.push({ variable: this.open(index), kind, address });
  }

  /** Shows the variables that have their values by now, and at the end of a line all of them. */
  bindPending(isLineOver: boolean): void {
    if (this.pending.length === 0) return;
    const { world, layout } = this;
    this.pending = this.pending.filter(({ variable, kind, address }) => {
      const described = layout.variables[variable.index] as VariableLayout;
      const { start, path } = described;
      const isMade =
        start === "given" ||
        (start !== "pending" && path.length === 0 && !world.memory.isBlank(address, kind.type.size));
      if (isLineOver || isMade) variable.bind(described, kind, address);
      return !isLineOver && !isMade;
    });
  }

  /** Shows a variable that is read on the very line that declares it. */
  bindAt(read: number): void {
    if (this.pending.length === 0) return;
    for (const [at, { variable, kind, address }] of this.pending.entries()) {
      const described = this.layout.variables[variable.index] as VariableLayout;
      if (described.path.length > 0 || read < address || read >= address + kind.type.size) continue;
      this.pending.splice(at, 1);
      this.world.catchUp();
      variable.bind(described, kind, address);
      return;
    }
  }

  /** Stops watching a variable that is about to be destroyed, and those declared after it. */
  retire(index: number): void {
    const at = this.inScope.findIndex((variable) => variable.index === index);
    if (at >= 0) for (const variable of this.inScope.slice(at)) variable.release();
  }

  /** Drops the variables that cannot be seen from a scope. */
  moveTo(scope: number): void {
    const { inScope, layout } = this;
    let kept = inScope.length;
    for (; kept > 0; kept--) {
      const wanted = (inScope[kept - 1] as LiveVariable).scope;
      let at = scope;
      // A scope is numbered after its parent.
      while (at > wanted) at = layout.scopes[at] as number;
      if (at === wanted) break;
    }
    this.closeFrom(kept);
  }

  release(): void {
    for (const variable of this.inScope) variable.release();
  }

  private open(index: number): LiveVariable {
    const { key, scope } = this.layout.variables[index] as VariableLayout;
    const variable = new LiveVariable(
      this.world,
      this.object,
      key,
      this.layout.names[key] as string,
      index,
      scope,
    );
    variable.hide(this.shown[key]);
    this.shown[key] = variable;
    this.inScope.push(variable);
    return variable;
  }

  private closeFrom(kept: number): void {
    while (this.inScope.length > kept) {
      const variable = this.inScope.pop() as LiveVariable;
      variable.leaveScope();
      this.shown[variable.key] = variable.outer;
    }
  }
}

import { countWhile } from "./column.ts";
import { Ending } from "./format.ts";
import { TraceFrame } from "./frame.ts";
import { repr } from "./repr.ts";
import type { Trace } from "./trace.ts";

/** Stands above the outermost calls. */
export const TOP = -1;
const LONGEST_COMPARED = 200;

/** The calls of a finished trace as a tree, in which a generator is one node however often it resumes. */
export class CallIndex {
  /** The children of node `n` are `childList` from `firstChild[n + 1]` up to `firstChild[n + 2]`. */
  private readonly firstChild: Int32Array;
  private readonly childList: Int32Array;
  private readonly parents: Int32Array;
  private readonly sizes: Int32Array;
  /** For each node, the latest call of its frame. */
  private readonly latest: Int32Array;
  /** Whether some function calls itself. */
  readonly hasRecursion: boolean;
  private repeats: { readonly flags: Uint8Array; readonly groups: number[][] } | undefined;

  /**
   * Calls of `hidden` functions are left out, and their children hang from the caller.
   * `label` tells apart calls that have the same arguments but differ in the state that they share.
   */
  constructor(
    private readonly trace: Trace,
    private readonly hidden: readonly string[] = [],
    private readonly label?: (frame: TraceFrame) => string | undefined,
  ) {
    const { calls, callCount } = trace;
    this.parents = new Int32Array(callCount);
    this.sizes = new Int32Array(callCount);
    this.latest = new Int32Array(callCount);
    this.firstChild = new Int32Array(callCount + 2);
    const nodes: number[] = [];
    for (let call = 0; call < callCount; call++) {
      this.parents[call] = this.nodeOf(calls.parent.get(call));
      this.latest[calls.origin.get(call)] = call;
      if (this.nodeOf(call) === call) nodes.push(call);
    }
    const callsItself = (node: number) =>
      this.parent(node) !== TOP && trace.functionOf(this.parent(node)) === trace.functionOf(node);
    this.hasRecursion = nodes.some(callsItself);
    const { firstChild, sizes } = this;
    const add = (list: Int32Array, at: number, amount: number) => {
      list[at] = (list[at] as number) + amount;
      return list[at];
    };
    for (const node of nodes) add(firstChild, this.parent(node) + 1, 1);
    for (let at = 1; at < firstChild.length; at++) add(firstChild, at, firstChild[at - 1] as number);
    this.childList = new Int32Array(nodes.length);
    for (const node of nodes.reverse()) {
      const parent = this.parent(node);
      this.childList[add(firstChild, parent + 1, -1)] = node;
      if (parent !== TOP) add(sizes, parent, 1 + this.descendants(node));
    }
  }

  /** The node that stands for a call. */
  nodeOf(call: number): number {
    if (call < 0) return TOP;
    const origin = this.trace.calls.origin.get(call);
    return this.hidden.includes(this.trace.functionOf(call).name) ? this.parent(origin) : origin;
  }

  parent(node: number): number {
    return this.parents[node] as number;
  }

  children(node: number): Int32Array {
    return this.childList.subarray(this.firstChild[node + 1], this.firstChild[node + 2]);
  }

  /** How many of a node's children have begun by a step. */
  begun(node: number, step: number): number {
    const children = this.children(node);
    return countWhile(
      children.length,
      (at) => this.trace.calls.firstStep.get(children[at] as number) <= step,
    );
  }

  descendants(node: number): number {
    return this.sizes[node] as number;
  }

  /** A node's frame, as of its last call: the one that holds how it ended. */
  frame(node: number, step: number): TraceFrame {
    return new TraceFrame(this.trace, step, this.latest[node] as number);
  }

  /** Whether the function was called earlier with the same label and arguments, all simple values or tuples. */
  isRepeat(node: number): boolean {
    this.repeats ??= this.findRepeats();
    return this.repeats.flags[node] === 1;
  }

  /** The groups of such calls, largest first. */
  get repeated(): readonly number[][] {
    this.repeats ??= this.findRepeats();
    return this.repeats.groups;
  }

  private findRepeats(): NonNullable<CallIndex["repeats"]> {
    const { trace } = this;
    const flags = new Uint8Array(this.parents.length);
    const seen = new Map<string, number[]>();
    for (const node of this.childList.slice().sort()) {
      const signature = this.signature(node);
      const group = signature ? seen.get(signature) : undefined;
      if (group || trace.calls.ending.get(node) === Ending.Cached) flags[node] = 1;
      if (group) group.push(node);
      else if (signature) seen.set(signature, [node]);
    }
    return {
      flags,
      groups: [...seen.values()].filter(({ length }) => length > 1).sort((a, b) => b.length - a.length),
    };
  }

  private signature(node: number): string | undefined {
    const { trace } = this;
    const frame = new TraceFrame(trace, trace.calls.firstStep.get(node), node);
    const names = trace.fieldsOf(frame.object).slice(0, frame.type.parameters.length);
    if (names.length === 0) return undefined;
    let signature = `${trace.objects.type.get(frame.object)}`;
    for (const name of names) {
      const slot = frame.variable(name);
      if (slot.object >= 0 && !/^(tuple|pair|string)$/.test(trace.typeOf(slot.object).name)) return undefined;
      const text = repr(slot, LONGEST_COMPARED);
      if (text.endsWith("…")) return undefined;
      signature += ` ${text}`;
    }
    return `${signature}\n${this.label?.(frame) ?? ""}`;
  }
}

import { TraceFrame, type Variable } from "../trace/frame.ts";
import { TraceMoment } from "../trace/moment.ts";
import type { TraceSlot } from "../trace/slot.ts";
import type { Trace } from "../trace/trace.ts";

/** Of a deep stack, only its ends are looked at. */
const FRAMES = { outermost: 3, innermost: 4 };
const MOST_CHILDREN = 64;

export const typeNameOf = (slot: TraceSlot): string =>
  slot.object < 0 ? "" : slot.trace.typeOf(slot.object).name;
export const itemsOf = (slot: TraceSlot, limit = MOST_CHILDREN): TraceSlot[] =>
  slot.entries(limit).map((entry) => entry.slot);

/** The records of a record's own type that one of its fields holds, directly or in a container. */
export function linksIn(field: TraceSlot, type: string): TraceSlot[] {
  const held = field.kind === "record" ? [field] : itemsOf(field);
  return held.filter((slot) => slot.kind === "record" && typeNameOf(slot) === type);
}

export const hasLinks = (record: TraceSlot): boolean =>
  itemsOf(record).some((field) => linksIn(field, typeNameOf(record)).length > 0);

/** What can be drawn at one step, by name. */
export class Scope {
  readonly now: TraceMoment;
  /** Outermost first. The fields of a record are here too, as `dsu.parent`. */
  readonly variables: Variable[];
  /** The running function's variables, and the globals. */
  readonly nearby: Variable[];

  constructor(
    readonly trace: Trace,
    readonly step: number,
    /** Types whose records are nodes, and so not to be taken apart. */
    nodeTypes: ReadonlySet<string>,
  ) {
    this.now = new TraceMoment(trace, step);
    const calls: number[] = [];
    for (let call = this.now.top.call; call >= 0; call = trace.calls.parent.get(call)) calls.push(call);
    const ends = [
      ...calls.slice(0, FRAMES.innermost),
      ...calls.slice(FRAMES.innermost).slice(-FRAMES.outermost),
    ]
      .reverse()
      .map((call) => new TraceFrame(trace, step, call))
      .filter((frame) => !frame.isScript);
    const expand = (variable: Variable): Variable[] => {
      const { name, slot } = variable;
      if (slot.kind !== "record" || nodeTypes.has(typeNameOf(slot))) return [variable];
      return [
        variable,
        ...slot.entries(MOST_CHILDREN).map((field) => ({ name: `${name}.${field.key}`, slot: field.slot })),
      ];
    };
    const groups = [this.now.globals, ...ends.map((frame) => frame.locals)].map((group) =>
      group.flatMap(expand),
    );
    this.variables = groups.flat();
    this.nearby = groups.length > 1 ? [...(groups[0] ?? []), ...(groups.at(-1) ?? [])] : this.variables;
  }

  /** The innermost container or text of that name. */
  find(name: string): TraceSlot | undefined {
    return this.variables.findLast(
      (each) => each.name === name && (each.slot.object >= 0 || each.slot.kind === "text"),
    )?.slot;
  }

  /** The value of a variable of the running function, or of a global. */
  near(name: string): TraceSlot | undefined {
    return this.nearby.findLast((each) => each.name === name)?.slot;
  }
}

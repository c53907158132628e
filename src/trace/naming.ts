import { type Code, type ContainerType, Key, referenceTo, UNSET } from "./format.ts";
import { TraceFrame, type Variable, variablesIn } from "./frame.ts";
import { TraceMoment } from "./moment.ts";
import { repr } from "./repr.ts";
import { TraceSlot } from "./slot.ts";
import { GLOBALS, type Read, type Trace } from "./trace.ts";

/** How far to look for a container's name. */
const SEARCH_SLOTS = 20_000;
const SEARCH_FRAMES = 8;
const SEARCH_READS = 32;
const LONGEST_PATH = 6;
const KEY_WIDTH = 40;

/** A container's name, and the containers that lead to it, itself included. */
export interface Path {
  readonly name: string;
  readonly through: readonly number[];
}

/** The steps of one run of a line, up to `step`: its start, and each return to it. */
export function stepsOfLine(trace: Trace, step: number): number[] {
  const steps = [step];
  for (let at = step; trace.kindOf(at) === "return"; steps.push(at)) {
    at = trace.calls.firstStep.get(trace.returnedAt(at)) - 1;
  }
  return steps.reverse();
}

/** Names slots as the line of one step would: `D[7][2]`, `node.next`. */
export class Namer {
  /** What the line has read so far. */
  readonly reads: readonly Read[];
  private readonly variables: Variable[];
  private searched: Map<number, Path> | undefined;

  constructor(
    private readonly trace: Trace,
    private readonly step: number,
  ) {
    this.reads = stepsOfLine(trace, step).flatMap((at) => trace.readsOf(at));
    this.variables = this.candidates();
  }

  /** `step` is when to look: an index moves with the front of its sequence. */
  slot(owner: number, key: number, step = this.step, readsBefore = this.reads.length): string {
    const { trace } = this;
    if (trace.typeOf(owner).kind === "frame") {
      // A caller's variable goes by the name of the reference through which this line sees it.
      const seen = this.variables.find(({ slot }) => slot.owner === owner && slot.key === key);
      const isOwn = owner === GLOBALS || owner === trace.calls.frame.get(trace.steps.call.get(this.step));
      return (!isOwn && seen?.name) || (trace.fieldsOf(owner)[key] ?? "");
    }
    return this.within(this.container(owner, readsBefore).name, owner, key, step);
  }

  private within(name: string, owner: number, key: number, step: number): string {
    const { trace } = this;
    const { kind, style } = trace.typeOf(owner) as ContainerType;
    if (kind === "record" || style === "pair") return `${name}.${trace.fieldsOf(owner)[key]}`;
    if (kind === "sequence") return `${name}[${key - trace.startAt(owner, step)}]`;
    if (kind === "set") return name;
    // A key that is yet to come, or has been removed, is in the entry's first write.
    const current = trace.codeAt(owner, key & ~1, step);
    const code = current === UNSET ? trace.writes.value.get(trace.writes.after(owner, key & ~1, 0)) : current;
    const entry = TraceSlot.holding(trace, step, code);
    return `${name}[${repr(entry, KEY_WIDTH)}]`;
  }

  container(object: number, readsBefore = this.reads.length, depth = 0): Path {
    const { trace, reads } = this;
    const reference = referenceTo(object);
    // The way that the line itself took tells aliases apart.
    const earliest = depth < LONGEST_PATH ? Math.max(0, readsBefore - SEARCH_READS) : readsBefore;
    for (let at = readsBefore - 1; at >= earliest; at--) {
      const read = reads[at] as Read;
      if (this.codeSeen(read) !== reference) continue;
      const { name, through } = this.container(read.object, at, depth + 1);
      return { name: this.within(name, read.object, read.key, this.step), through: [...through, object] };
    }
    const holder = this.variables.find(({ slot }) => slot.code === reference);
    if (holder) return { name: holder.name, through: [object] };
    this.searched ??= this.search();
    return this.searched.get(object) ?? { name: `<${trace.typeOf(object).name}>`, through: [object] };
  }

  codeSeen({ object, write }: Read): Code {
    const { trace } = this;
    return write < 0 ? trace.codeAt(object, Key.Fill, this.step) : trace.writes.value.get(write);
  }

  /** Variables that the line mentions come first, as they were before it ran. */
  private candidates(): Variable[] {
    const { trace, step } = this;
    const now = new TraceMoment(trace, step);
    const earlier = new TraceFrame(trace, step - 1, now.top.call);
    const visible = [
      ...earlier.locals,
      ...now.top.locals,
      ...variablesIn(trace, step - 1, GLOBALS),
      ...now.globals,
    ];
    const { line } = now.top;
    const text = trace.program.source.split("\n").slice(line - 1, trace.endOfStatement(line));
    const mentioned = new Set(text.join(" ").match(/\p{XID_Continue}+/gu));
    const outer: Variable[] = [];
    let depth = 0;
    for (const frame of now.stack()) {
      if (++depth > SEARCH_FRAMES) break;
      outer.push(...frame.locals);
    }
    return [...visible.filter(({ name }) => mentioned.has(name)), ...visible, ...outer];
  }

  private search(): Map<number, Path> {
    const paths = new Map<number, Path>();
    const queue: TraceSlot[] = [];
    const visit = (slot: TraceSlot, name: () => string, through: readonly number[]) => {
      if (slot.object < 0 || paths.has(slot.object) || through.length > LONGEST_PATH) return;
      paths.set(slot.object, { name: name(), through: [...through, slot.object] });
      queue.push(slot);
    };
    for (const { name, slot } of this.variables) visit(slot, () => name, []);
    let budget = SEARCH_SLOTS;
    for (const parent of queue) {
      if (budget <= 0) break;
      const path = paths.get(parent.object) as Path;
      for (const { key, slot } of parent.entries(Math.min(budget, SEARCH_SLOTS / 10))) {
        budget--;
        visit(slot, () => path.name + accessor(key), path.through);
      }
    }
    return paths;
  }
}

/** What follows a container's name to pick out an entry. */
export function accessor(key: number | string | TraceSlot): string {
  if (typeof key === "string") return `.${key}`;
  return `[${typeof key === "number" ? key : repr(key, KEY_WIDTH)}]`;
}

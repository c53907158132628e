import type { TraceSlot } from "../trace/slot.ts";
import type { Trace } from "../trace/trace.ts";
import { hasLinks, itemsOf, Scope, typeNameOf } from "./scope.ts";
import type { Usage } from "./usage.ts";

/** A variable that holds a container, over the whole run. */
export interface Candidate {
  readonly name: string;
  /** Its own name and those of its aliases, as they stand before a `[` in the source. */
  readonly spellings: Set<string>;
  /** In order of time. */
  readonly samples: TraceSlot[];
  /** Whether it is only ever another name for something else, or for a part of it. */
  isDerived: boolean;
}

const EVEN_SAMPLES = 60;
const MOST_SAMPLES = 160;

/** Evenly spread, and the first and last sampled step of each line, so that no function is missed. */
function sampleSteps(usage: Usage, steps: number): number[] {
  const even = Array.from({ length: EVEN_SAMPLES }, (_, at) => Math.ceil(((at + 1) * steps) / EVEN_SAMPLES));
  const byLine = [...usage.samples.values()].flatMap((each) => [each[0] as number, each.at(-1) as number]);
  return [...new Set([...even, ...byLine])].slice(0, MOST_SAMPLES).sort((a, b) => a - b);
}

/** Only its letters, since it goes into patterns, and `setattr` can make a field of any name. */
const lastPart = (name: string) => name.replace(/.*[.:]/s, "").replace(/\P{XID_Continue}/gu, "_");

/** What a run holds, found by looking at some of its steps. */
export class Survey {
  readonly nodeTypes = new Set<string>();
  readonly scopes: Scope[];
  readonly candidates = new Map<string, Candidate>();
  private readonly seenFromOutside = new Set<Candidate>();

  constructor(trace: Trace, usage: Usage, steps: number) {
    const sampled = sampleSteps(usage, steps);
    const scopesAt = () => sampled.map((step) => new Scope(trace, step, this.nodeTypes));
    const first = scopesAt();
    for (const { slot } of first.flatMap((scope) => scope.variables))
      if (slot.kind === "record" && !this.nodeTypes.has(typeNameOf(slot)) && hasLinks(slot))
        this.nodeTypes.add(typeNameOf(slot));
    this.scopes = this.nodeTypes.size > 0 ? scopesAt() : first;
    for (const scope of this.scopes) this.note(scope);
    // A constructor sees `this.parent` before there is a `dsu` to hold it.
    for (const candidate of this.seenFromOutside) candidate.isDerived = true;
  }

  private note({ variables }: Scope): void {
    const owners = new Map<number, Candidate>();
    const parts = new Set<number>();
    for (const { name, slot } of variables) {
      if (!/^(sequence|set|map|text)$/.test(slot.kind)) continue;
      const candidate = this.candidates.get(name) ?? {
        name,
        spellings: new Set([lastPart(name)]),
        samples: [],
        isDerived: true,
      };
      this.candidates.set(name, candidate);
      // An inner frame's variable hides an outer one of the same name.
      if (candidate.samples.at(-1)?.step === slot.step) candidate.samples.pop();
      candidate.samples.push(slot);
      const owner = owners.get(slot.object);
      owner?.spellings.add(lastPart(name));
      if (owner && owner !== candidate && /^(this|self)\./.test(name)) this.seenFromOutside.add(candidate);
      if (owner || parts.has(slot.object)) continue;
      candidate.isDerived = false;
      if (slot.object < 0) continue;
      owners.set(slot.object, candidate);
      if (slot.kind === "sequence" || slot.length < 1000)
        for (const item of itemsOf(slot)) if (item.object >= 0) parts.add(item.object);
    }
  }
}

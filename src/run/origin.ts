import { countUpTo } from "../trace/column.ts";
import { Effects, type Named, type ValueSource } from "../trace/effects.ts";
import { Ending, Key, NONE } from "../trace/format.ts";
import { TraceFrame } from "../trace/frame.ts";
import { Namer } from "../trace/naming.ts";
import { cut } from "../trace/repr.ts";
import { TraceSlot } from "../trace/slot.ts";
import type { Trace } from "../trace/trace.ts";
import { brief, callText } from "./brief.ts";
import { passedOf } from "./passed.ts";
import { MOST_SOURCES, trailOf } from "./trail.ts";
import type { NamedSlot } from "./variables.ts";

export interface OriginRow {
  /** Such as `D[7][2] = 14`. */
  readonly text: string;
  /** The step that wrote it; 0 if it was there before the first. */
  readonly step: number;
  readonly place?: NamedSlot;
  /** That step is a fold, so nothing is known of how it was computed. */
  readonly isFolded?: boolean;
}

export interface Origin extends OriginRow {
  readonly sources: readonly OriginRow[];
  /** Whether it is the value that the reader picked, and not just the one that the step wrote. */
  readonly isPicked: boolean;
  readonly nextChange: number | undefined;
  readonly changeCount: number;
  /** If they were asked for: its changes or, if there are many, those around this one. */
  readonly changes: readonly OriginRow[] | undefined;
}

const WIDTH = 40;
const MOST_CHANGES = 200;
const RECENT_STEPS = 6;

function rowOf(source: ValueSource): OriginRow {
  if ("call" in source) {
    const { call } = source;
    return {
      text: `${callText(call, 10)} = ${brief(call.result, WIDTH)}`,
      step: call.trace.lastStepOf(call.call),
    };
  }
  const { name, slot } = source;
  const { trace, owner, key, write } = slot;
  const step = write >= 0 ? trace.stepOfWrite(write) : trace.objects.step.get(owner);
  return {
    text: `${name} = ${brief(slot, WIDTH)}`,
    step,
    place: { owner, key, name },
    isFolded: trace.folds.has(step),
  };
}

function picked(trace: Trace, step: number, { owner, key, name }: NamedSlot): Named | undefined {
  const slot = new TraceSlot(trace, step, owner, key, trace.codeAt(owner, Key.Fill, step));
  if (slot.kind === "unset") return undefined;
  // A picture knows a slot, but not what the program calls it.
  return { name: name || new Namer(trace, slot.writtenAt ?? step).slot(owner, key), slot };
}

/** The step's own write or, so that the panel does not blink, the latest one before it. */
function latestWritten(trace: Trace, step: number): Named | undefined {
  for (let at = step; at > Math.max(0, step - RECENT_STEPS); at--) {
    const named = new Effects(trace, at).changes(1).listed.find(({ slot }) => slot.write >= 0);
    if (named) return named;
  }
  return undefined;
}

const loudWrites = new WeakMap<Int32Array, Int32Array>();

/** A slot's writes, without those that only keep the books, as when its scope ends. */
function changesOf({ trace, owner, key }: TraceSlot): Int32Array {
  const all = trace.writes.all(owner, key);
  if (trace.quiet.length === 0) return all;
  if (!loudWrites.has(all))
    loudWrites.set(
      all,
      all.filter((write) => !trace.isQuiet(write)),
    );
  return loudWrites.get(all) as Int32Array;
}

/** Of a value that a line gave out, and did not keep: what it printed, or else what it returned. */
function givenOut(trace: Trace, step: number, offset: number): Origin | undefined {
  const frame = new TraceFrame(trace, step, trace.steps.call.get(step));
  const trail = trailOf(trace, step, offset);
  const returns = frame.ending === Ending.Returned && frame.result.code !== NONE;
  if ((!trail && !returns) || trace.folds.has(step)) return undefined;
  return {
    text: trail ? cut(trail.token, WIDTH) : rowOf({ call: frame }).text,
    step,
    sources: (trail?.sources ?? new Effects(trace, step).sources(MOST_SOURCES)).map(rowOf),
    isPicked: false,
    nextChange: undefined,
    changeCount: 0,
    changes: undefined,
  };
}

/** Who wrote a value, from what, and when it next changes. With no `place`: the token at `offset` of what the step printed, or its own write. */
export function originOf(
  trace: Trace,
  step: number,
  place: NamedSlot | undefined,
  listsChanges = false,
  offset = 0,
): Origin | undefined {
  const choice = place && picked(trace, step, place);
  const given = choice ? undefined : givenOut(trace, step, offset);
  if (given) return given;
  const named = choice ?? latestWritten(trace, step);
  if (!named) return undefined;
  const row = rowOf(named);
  const all = changesOf(named.slot);
  const next = all[countUpTo(all, trace.writesBy(step) - 1)];
  const from = Math.max(
    0,
    Math.min(countUpTo(all, named.slot.write) - MOST_CHANGES / 2, all.length - MOST_CHANGES),
  );
  const changeAt = (write: number) => {
    const at = trace.stepOfWrite(write);
    const value = brief(TraceSlot.holding(trace, at, trace.writes.value.get(write)), WIDTH);
    return { text: `${named.name} = ${value}`, step: at, place: row.place };
  };
  return {
    ...row,
    changeCount: all.length,
    changes: listsChanges ? Array.from(all.subarray(from, from + MOST_CHANGES), changeAt) : undefined,
    sources:
      row.step > 0 && !row.isFolded
        ? passedOf(trace, row.step, new Effects(trace, row.step).sources(MOST_SOURCES)).map(rowOf)
        : [],
    isPicked: choice !== undefined,
    nextChange: next === undefined ? undefined : trace.stepOfWrite(next),
  };
}

import type { Locale } from "../locale/locale.ts";
import { type MessageKey, message } from "../locale/messages.ts";
import { joinPhrases, type Phrase, type Values } from "../locale/phrase.ts";
import { Effects, type Named } from "../trace/effects.ts";
import { Ending, NONE, UNSET } from "../trace/format.ts";
import { TraceFrame } from "../trace/frame.ts";
import { repr } from "../trace/repr.ts";
import { TraceSlot } from "../trace/slot.ts";
import type { Trace } from "../trace/trace.ts";
import { brief, callText, shapeOf } from "./brief.ts";
import { explainOutcome } from "./outcome.ts";

type Clause = readonly [MessageKey, Values?];

const WIDTH = 36;
const MOST_CHANGES = 3;

function change({ name, slot }: Named): Clause {
  if (slot.code === UNSET) return ["tell.removed", { name }];
  const value = repr(slot, WIDTH);
  if (slot.write >= 0 && slot.object < 0 && slot.equals(slot.before)) return ["tell.stays", { name, value }];
  const isAnotherNode = slot.kind === "record" && slot.write >= 0 && !slot.equals(slot.before);
  if (!value.endsWith("…") || slot.object < 0 || slot.kind === "text" || isAnotherNode)
    return ["tell.becomes", { name, value }];
  const [rows, columns] = (slot.write >= 0 && shapeOf(slot)) || [];
  if (rows && columns) return ["tell.table", { name, rows, columns }];
  const isSameSize = slot.write < 0 && slot.before.length === slot.length;
  return slot.kind === "record" || isSameSize
    ? ["tell.changes", { name }]
    : ["tell.items", { name, count: slot.length }];
}

function returned(frame: TraceFrame): Clause {
  const { ending, name, result } = frame;
  const values = { name, value: brief(result, WIDTH) };
  if (ending === Ending.Raised) return ["tell.unwound", values];
  if (ending === Ending.Suspended) return ["tell.yielded", values];
  return [result.code === NONE ? "tell.ended" : "tell.returned", values];
}

function lineClauses(trace: Trace, frame: TraceFrame): Clause[] {
  const { step, line, name } = frame;
  const clauses: Clause[] = [];
  const kind = trace.lines.get(line)?.kind;
  const held = trace.heldAt(step);
  if (trace.kindOf(step) === "return")
    clauses.push(returned(new TraceFrame(trace, step, trace.returnedAt(step))));
  if (kind === "condition" && held !== undefined) clauses.push([held ? "tell.true" : "tell.false"]);
  if (kind === "loop" && held === false) clauses.push(["tell.loopEnds"]);

  const changes = new Effects(trace, step).changes(MOST_CHANGES);
  const declared = changes.listed.filter(({ slot }) => slot.kind === "unset" && slot.code !== UNSET);
  clauses.push(...changes.listed.filter((named) => !declared.includes(named)).map(change));
  if (declared.length > 0)
    clauses.push([
      "tell.declared",
      { names: declared.map(({ name }) => name).join(", "), count: declared.length },
    ]);
  if (changes.others > 0) clauses.push(["tell.more", { count: changes.others }]);
  const printed = trace.printed(step, step).trim();
  if (printed)
    clauses.push(["tell.prints", { text: printed.length > WIDTH ? `${printed.slice(0, WIDTH)}…` : printed }]);
  const raised = trace.raised.get(step);
  if (raised !== undefined)
    clauses.push(["tell.raised", { value: repr(TraceSlot.holding(trace, step, raised), 80) }]);

  if (step < trace.stepCount && trace.kindOf(step + 1) === "call") {
    clauses.push(["tell.calls", { name: trace.functionOf(trace.steps.call.get(step + 1)).name }]);
  } else if (frame.ending === Ending.Suspended) clauses.push(returned(frame));
  else if (
    frame.ending === Ending.Returned &&
    !frame.isScript &&
    (kind === "return" || frame.result.code !== NONE)
  ) {
    const { result } = frame;
    clauses.push([
      result.code === NONE ? "tell.leaves" : "tell.returns",
      { name, value: brief(result, WIDTH) },
    ]);
  }
  return clauses.length > 0 ? clauses : [[kind === "definition" ? "tell.defines" : "tell.runs", { line }]];
}

/** A sentence on what a step did, from the trace alone. */
export function narrate(trace: Trace, step: number, lang: Locale): Phrase {
  const { outcome } = trace;
  if (step === trace.stepCount && outcome.status !== "finished") return explainOutcome(outcome, lang);
  const fold = trace.folds.get(step);
  if (fold) return message(lang, "tell.fold", { count: fold.last - fold.first + 1 });
  const frame = new TraceFrame(trace, step, trace.steps.call.get(step));
  const resumes = trace.calls.origin.get(frame.call) !== frame.call;
  const clauses: Clause[] =
    trace.kindOf(step) === "call"
      ? [[resumes ? "tell.resume" : "tell.call", { name: frame.name, call: callText(frame, 16) }]]
      : lineClauses(trace, frame);
  const separator = message(lang, "tell.separator")[0]?.text ?? "";
  const [first, ...rest] = joinPhrases(
    clauses.map(([key, values]) => message(lang, key, values)),
    separator,
  );
  if (!first) return [];
  const opening = first.as ? first : { text: first.text.charAt(0).toUpperCase() + first.text.slice(1) };
  return [opening, ...rest, { text: "." }];
}

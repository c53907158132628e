// A trace says what a whole line used. Which of that went into a call is read from the line's text.
import type { ValueSource } from "../trace/effects.ts";
import { Ending, UNSET } from "../trace/format.ts";
import { TraceFrame } from "../trace/frame.ts";
import type { Trace } from "../trace/trace.ts";

const WORDS = /\p{XID_Continue}+/gu;
const STRINGS = /(["'])(?:\\.|(?!\1).)*\1/g;
/** What could hand a value to a call from outside its brackets, or hide a bracket in a comment. */
const UNCLEAR = /\blambda\b|:=|;\s*[^\s/]|(#|\/\/).*\n|\/\*/;
/** Arguments that read no cell and make no call. */
const PLAIN = /^[\p{XID_Continue}\s,+\-/%=]*$/u;

/** Where the bracket that opens at `from` closes. */
function closingOf(code: string, from: number): number | undefined {
  if (code[from] !== "(") return undefined;
  for (let at = from, depth = 0; at < code.length; at++) {
    depth += Number(code[at] === "(") - Number(code[at] === ")");
    if (depth === 0) return at;
  }
  return undefined;
}

/** The arguments of a statement's calls of `name`. Nothing unless its every mention is a plain call. */
function argumentsIn(statement: string, name: string): string | undefined {
  const code = statement.replace(STRINGS, (text) => " ".repeat(text.length));
  if (UNCLEAR.test(code)) return undefined;
  const parts: string[] = [];
  for (const { 0: word, index } of statement.matchAll(WORDS)) {
    if (word !== name) continue;
    const [from, to] = [index + word.length, closingOf(code, index + word.length)];
    // A method is passed its receiver too.
    if (to === undefined || /(\.|->)\s*$/.test(code.slice(0, index))) return undefined;
    parts.push(statement.slice(from + 1, to));
  }
  if (parts.length === 0) return undefined;
  // A comprehension's variables come from what it goes through.
  const loop = code.search(/\bfor\b/);
  return loop < 0 ? parts.join() : `${parts.join()}(${statement.slice(loop)})`;
}

/** At the step of a call, those of the calling line's `sources` that may have gone into its arguments. */
export function passedOf(trace: Trace, step: number, sources: ValueSource[]): ValueSource[] {
  if (trace.kindOf(step) !== "call") return sources;
  const call = trace.steps.call.get(step);
  const { name, caller } = new TraceFrame(trace, step, call);
  // A generator starts where it is first asked for an item, which need not be where it was made.
  if (!caller || trace.calls.ending.get(call) === Ending.Suspended) return sources;
  const lines = trace.program.source.split("\n");
  const statement = lines.slice(caller.line - 1, trace.endOfStatement(caller.line)).join("\n");
  const words: string[] = statement.match(WORDS) ?? [];
  const { code } = caller.variable(name);
  const hasAlias =
    code !== UNSET && words.some((word) => word !== name && caller.variable(word).code === code);
  const passed = hasAlias ? undefined : argumentsIn(statement, name);
  if (passed === undefined) return sources;
  const named = new Set(passed.match(WORDS));
  return sources.filter((source) =>
    "name" in source && words.includes(source.name) ? named.has(source.name) : !PLAIN.test(passed),
  );
}

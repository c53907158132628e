// What each panel asks of a step, and its answer. `player/panels/table.ts` has their components.
import { callText } from "../run/brief.ts";
import { originOf } from "../run/origin.ts";
import type { Run } from "../run/run.ts";
import { repeatsOf } from "../run/tree.ts";
import { type Expansion, type NamedSlot, variableRows } from "../run/variables.ts";
import type { Size } from "../scene/camera.ts";
import { drawingOf } from "../scene/svg.ts";
import { Effects } from "../trace/effects.ts";
import type { TraceFrame } from "../trace/frame.ts";
import type { TraceMoment } from "../trace/moment.ts";

interface Seen {
  readonly run: Run;
  readonly now: TraceMoment;
  /** Innermost first. */
  readonly stack: readonly TraceFrame[];
}

const FRAMES = { innermost: 30, outermost: 3 };

const ANSWERS = {
  code({ run, now, stack }: Seen) {
    const span = (line: number) =>
      Array.from({ length: run.trace.endOfStatement(line) - line + 1 }, (_, offset) => line + offset);
    const callers = [...new Set(stack.slice(1).map(({ line }) => line))].flatMap(span);
    return { first: now.top.line, last: now.top.lastLine, callers };
  },

  /** `call` is the one whose variables to show, if it is on the stack. */
  variables({ run, now, stack }: Seen, { call, expansion = {} }: { call?: number; expansion?: Expansion }) {
    const frame = stack.find((each) => each.call === call) ?? now.top;
    const effects = new Effects(run.trace, now.step);
    return {
      frame: { call: frame.call, name: frame.name, isTop: frame === now.top, isScript: frame.isScript },
      locals: frame.isScript ? [] : variableRows(frame.locals, effects, expansion),
      globals: variableRows(now.globals, effects, expansion),
    };
  },

  stack({ stack }: Seen) {
    const row = (frame: TraceFrame) => ({ call: frame.call, text: callText(frame, 12), line: frame.line });
    const { innermost, outermost } = FRAMES;
    const omitted = stack.length - innermost - outermost;
    if (omitted <= 1) return stack.map(row);
    return [...stack.slice(0, innermost).map(row), { omitted }, ...stack.slice(-outermost).map(row)];
  },

  /** It has no size while it is hidden. */
  tree: (
    { run, now }: Seen,
    { size, listsRepeats }: { size?: Size | undefined; listsRepeats?: boolean },
  ) => ({
    drawing: size && drawingOf(run.tree(now, size)),
    repeats: listsRepeats ? repeatsOf(run.calls, run.trace, now.step) : undefined,
  }),

  origin: (
    { run, now }: Seen,
    { slot, listsChanges }: { slot?: NamedSlot | undefined; listsChanges?: boolean },
  ) => originOf(run.trace, now.step, slot, listsChanges, run.wrongOffsetAt(now.step)),

  output: ({ run, now }: Seen, { lines = 100 }: { lines?: number }) => run.output.upTo(now.step, lines),
};

export type PanelName = keyof typeof ANSWERS;
export type PanelQuestions = {
  [Name in PanelName]?: (typeof ANSWERS)[Name] extends (seen: Seen, question: infer Question) => unknown
    ? Question
    : never;
};
export type PanelAnswers = { readonly [Name in PanelName]: ReturnType<(typeof ANSWERS)[Name]> };

export function answerPanels(run: Run, now: TraceMoment, questions: PanelQuestions = {}): PanelAnswers {
  const seen = { run, now, stack: [...now.stack()] };
  return Object.fromEntries(
    Object.entries(ANSWERS).map(([name, answer]) => [
      name,
      answer(seen, (questions[name as PanelName] ?? {}) as never),
    ]),
  ) as PanelAnswers;
}

import type { Choices, Offer } from "../auto-pictures/choices.ts";
import { needsMoreInputs } from "../judge/lesson.ts";
import type { Tokens } from "../languages/highlight.ts";
import { formatInput } from "../lesson/input.ts";
import type { Phrase } from "../locale/phrase.ts";
import { callText } from "../run/brief.ts";
import { type Finding, findingsOf } from "../run/findings.ts";
import { LessonRun } from "../run/lesson-run.ts";
import { destination, isHypothesis, type Move, solvedAt } from "../run/navigate.ts";
import { type Origin, originOf } from "../run/origin.ts";
import type { OutputView } from "../run/output.ts";
import type { Run } from "../run/run.ts";
import { type Repeat, repeatsOf, treeOf } from "../run/tree.ts";
import { type Expansion, type NamedSlot, type Row, variableRows } from "../run/variables.ts";
import { type VerdictView, verdictAt } from "../run/verdicts.ts";
import { aimed, type Camera, type Size, windowOf } from "../scene/camera.ts";
import type { Scene, Target } from "../scene/scene.ts";
import { type SvgElement, toElements, wholeOf } from "../scene/svg.ts";
import { CallIndex } from "../trace/call-index.ts";
import { countUpTo } from "../trace/column.ts";
import { Effects } from "../trace/effects.ts";
import type { Language } from "../trace/format.ts";
import type { TraceFrame } from "../trace/frame.ts";
import { TraceMoment } from "../trace/moment.ts";

/** What stays the same through a run. */
export interface RunSummary {
  readonly input: Readonly<Record<string, string>>;
  readonly language: Language;
  readonly description: Phrase;
  readonly listing: readonly Tokens[];
  /** How many times each line ran, by its number. */
  readonly lineCounts: readonly number[];
  readonly steps: number;
  /** False while it is still being recorded. */
  readonly isWhole: boolean;
  readonly prints: boolean;
  readonly findings: readonly Finding[];
  /** Whether a reader's listing is right here with no proof to vouch for it. */
  readonly needsMoreInputs: boolean;
  readonly isRecursive: boolean;
  readonly events: readonly { readonly label: string; readonly total: number }[];
  /** Places on the timeline, from 0 to 1. */
  readonly ticks: { readonly events: readonly number[]; readonly keys: readonly number[] };
}

export interface ViewRequest {
  readonly step: number;
  /** Made in turn, from `step`. */
  readonly moves?: readonly Move[];
  /** The step that no move may pass. */
  readonly until?: number | undefined;
  readonly pictureSize: Size;
  readonly camera: Camera;
  /** Whether a zoomed picture should move to where the action is. */
  readonly follow?: boolean;
  /** Undefined if the tree is not on show. */
  readonly treeSize?: Size | undefined;
  /** The call whose variables to show, if it is on the stack. */
  readonly frame?: number | undefined;
  readonly expansion?: Expansion;
  readonly inspected?: NamedSlot | undefined;
  readonly trusting?: boolean;
  readonly choices?: Choices;
  /** How many lines of output to give. */
  readonly outputLines?: number;
  /** Whether to list the inspected value's changes, and the calls that are repeated. */
  readonly listsChanges?: boolean;
  readonly listsRepeats?: boolean;
}

export interface Drawing extends Size {
  readonly elements: readonly SvgElement[];
  readonly targets: readonly Target[];
}

export type StackRow =
  { readonly call: number; readonly text: string; readonly line: number } | { readonly omitted: number };

/** All that the page shows of one step. Its size depends on the screen, not on the run. */
export interface StepView {
  readonly step: number;
  readonly lines: { readonly first: number; readonly last: number; readonly callers: readonly number[] };
  readonly narration: Phrase;
  readonly picture: Drawing;
  /** The variables that automatic pictures can draw. */
  readonly offers: readonly Offer[];
  readonly output: OutputView;
  readonly repeats: readonly Repeat[] | undefined;
  readonly camera: Camera;
  readonly verdicts: readonly VerdictView[];
  readonly frame: {
    readonly call: number;
    readonly name: string;
    readonly isTop: boolean;
    readonly isScript: boolean;
  };
  readonly locals: readonly Row[];
  readonly globals: readonly Row[];
  readonly stack: readonly StackRow[];
  readonly tree: Drawing | undefined;
  readonly origin: Origin | undefined;
  /** How many of each event have happened. */
  readonly counts: readonly number[];
  /** The step at which a trusted call opens. */
  readonly opensAt: number | undefined;
}

const OUTPUT_LINES = 100;
const TICK_PLACES = 500;
const FRAMES = { innermost: 30, outermost: 3 };

function drawing(
  { width, height, marks, targets = [] }: Scene,
  window = wholeOf({ width, height }),
): Drawing {
  return { width, height, elements: toElements(marks, window), targets };
}

function stackRows(stack: readonly TraceFrame[]): StackRow[] {
  const row = (frame: TraceFrame) => ({ call: frame.call, text: callText(frame, 12), line: frame.line });
  const omitted = stack.length - FRAMES.innermost - FRAMES.outermost;
  if (omitted <= 1) return stack.map(row);
  return [
    ...stack.slice(0, FRAMES.innermost).map(row),
    { omitted },
    ...stack.slice(-FRAMES.outermost).map(row),
  ];
}

/** Answers the page's questions about a run. */
export class Viewer {
  private readonly calls: CallIndex;

  private readonly lessonRun: LessonRun | undefined;

  constructor(
    readonly run: Run,
    readonly listing: readonly Tokens[] = [],
  ) {
    this.calls = new CallIndex(run.trace, run.lesson?.callTree?.hide);
    this.lessonRun = run instanceof LessonRun ? run : undefined;
  }

  summary(): RunSummary {
    const { run, lessonRun } = this;
    const { trace, steps } = run;
    const places = (marked: readonly number[]) => {
      const found = new Set<number>();
      for (const step of marked) found.add(Math.round(((step - 1) / Math.max(1, steps - 1)) * TICK_PLACES));
      return [...found].map((place) => place / TICK_PLACES);
    };
    const lineCounts: number[] = Array(this.listing.length + 1).fill(0);
    for (let step = 1; step <= steps; step++) {
      const line = trace.steps.line.get(step);
      if (trace.kindOf(step) === "line" && line < lineCounts.length)
        lineCounts[line] = (lineCounts[line] as number) + 1;
    }
    const events = lessonRun?.isRead ? [...run.events] : [];
    return {
      input: lessonRun ? formatInput(lessonRun.lesson, lessonRun.input) : {},
      language: trace.program.language,
      description: lessonRun?.description() ?? [],
      listing: this.listing,
      lineCounts,
      steps,
      isWhole: steps === trace.stepCount,
      prints: trace.output.step.length > 0 || trace.stderr !== "",
      findings: findingsOf(run),
      needsMoreInputs: lessonRun?.reference !== undefined && needsMoreInputs(lessonRun.judgement),
      isRecursive: this.calls.hasRecursion,
      events: events.map(([id, at]) => ({ label: lessonRun?.words.events[id] ?? id, total: at.length })),
      ticks: { events: places(run.eventSteps), keys: places(run.keySteps) },
    };
  }

  view(request: ViewRequest): StepView {
    const { run, lessonRun } = this;
    const { trace, lesson } = run;
    run.choices = request.choices ?? {};
    const { pictureSize, treeSize, expansion = {}, trusting = false } = request;
    const start = Math.min(Math.max(request.step, 1), run.steps);
    const moved = (request.moves ?? []).reduce((at, move) => destination(run, at, move), start);
    const step = Math.min(moved, request.until ?? moved);
    const solved = trusting ? solvedAt(run, step) : undefined;
    const now = this.momentAt(step, trusting);
    const { top } = now;
    const stack = [...now.stack()];
    const frame = stack.find(({ call }) => call === request.frame) ?? top;
    const effects = new Effects(trace, step);
    const offers = run.pictures?.offers(run.choices) ?? [];
    // With no container to draw, the shape of a recursion is its picture.
    const drawsCalls = run.pictures && this.calls.hasRecursion && !offers.some(({ isShown }) => isShown);
    const scene = drawsCalls ? this.tree(now, pictureSize) : run.picture(step, solved, pictureSize);
    const camera = aimed(scene, pictureSize, request.camera, request.follow ?? false);
    const isAtCall = trusting && trace.kindOf(step) === "call" && isHypothesis(run, top.call);
    const assumed =
      solved !== undefined &&
      lessonRun?.isSoundAt(step) &&
      lesson?.induction?.say(lessonRun.at({ step, call: solved }));
    return {
      step,
      lines: {
        first: top.line,
        last: top.lastLine,
        callers: [...new Set(stack.slice(1).map(({ line }) => line))].flatMap((line) => this.span(line)),
      },
      narration: (assumed && lessonRun?.phrase(assumed)) || run.narration(step),
      picture: drawing(scene, windowOf(scene, pictureSize, camera)),
      camera,
      offers,
      output: run.output.upTo(step, request.outputLines ?? OUTPUT_LINES),
      repeats: request.listsRepeats ? repeatsOf(this.calls, trace, step) : undefined,
      verdicts:
        lessonRun && run.missing.length === 0
          ? run.verdicts.map((verdict) => verdictAt(lessonRun, verdict, step))
          : [],
      frame: { call: frame.call, name: frame.name, isTop: frame === top, isScript: frame.isScript },
      locals: frame.isScript ? [] : variableRows(frame.locals, effects, expansion),
      globals: variableRows(now.globals, effects, expansion),
      stack: stackRows(stack),
      tree: treeSize && drawing(this.tree(now, treeSize)),
      origin: originOf(trace, step, request.inspected, request.listsChanges),
      counts: [...run.events.values()].map((steps) => countUpTo(steps, step)),
      opensAt: isAtCall || assumed ? trace.calls.firstStep.get(top.call) + 1 : undefined,
    };
  }

  private span(line: number): number[] {
    const last = this.run.trace.endOfStatement(line);
    return Array.from({ length: last - line + 1 }, (_, offset) => line + offset);
  }

  tree(now: TraceMoment, screen: Size): Scene {
    return treeOf(this.calls, now, screen, this.run.lesson);
  }

  /** While the hypothesis is trusted, a call that has just been solved is the top of the stack. */
  momentAt(step: number, trusting: boolean): TraceMoment {
    return new TraceMoment(this.run.trace, step, trusting ? solvedAt(this.run, step) : undefined);
  }
}

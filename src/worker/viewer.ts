import type { Choices, Offer } from "../auto-pictures/choices.ts";
import { needsMoreInputs } from "../judge/lesson.ts";
import type { Tokens } from "../languages/highlight.ts";
import type { Language } from "../languages/table.ts";
import { formatInput } from "../lesson/input.ts";
import type { Phrase } from "../locale/phrase.ts";
import { type Finding, findingsOf, type Recorded } from "../run/findings.ts";
import { LessonRun } from "../run/lesson-run.ts";
import { destination, isHypothesis, type Move, momentAt, solvedAt } from "../run/navigate.ts";
import type { Run } from "../run/run.ts";
import { type VerdictView, verdictAt } from "../run/verdicts.ts";
import { aimed, type Camera, type Size, windowOf } from "../scene/camera.ts";
import { originMarks, type Place, placesIn, pointedMarks } from "../scene/places.ts";
import { type Drawing, drawingOf } from "../scene/svg.ts";
import { countUpTo } from "../trace/column.ts";
import type { TraceMoment } from "../trace/moment.ts";
import { answerPanels, type PanelAnswers, type PanelQuestions } from "./panels.ts";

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
  /** Whether its stack and its tree of calls have anything to say. */
  readonly hasCalls: boolean;
  readonly events: readonly { readonly label: string; readonly total: number }[];
  /** Places on the timeline, from 0 to 1. */
  readonly ticks: Readonly<Record<"events" | "keys" | "folds", readonly number[]>>;
  readonly recorded: Recorded;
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
  readonly trusting?: boolean;
  readonly choices?: Choices;
  /** The name of a variable to mark. */
  readonly pointed?: string | undefined;
  readonly panels?: PanelQuestions;
}

/** All that the page shows of one step. Its size depends on the screen, not on the run. */
export interface StepView {
  readonly step: number;
  readonly narration: Phrase;
  readonly picture: Drawing;
  /** The variables that automatic pictures can draw. */
  readonly offers: readonly Offer[];
  readonly camera: Camera;
  readonly verdicts: readonly VerdictView[];
  readonly panels: PanelAnswers;
  /** How many of each event have happened. */
  readonly counts: readonly number[];
  /** The step at which a trusted call opens. */
  readonly opensAt: number | undefined;
}

const TICK_PLACES = 500;

/** Whether a place is that variable, or a cell of it or of one of its rows. */
function holderOf(now: TraceMoment, name: string): (place: Place) => boolean {
  const slot = now.variable(name);
  const objects = new Set([slot, ...slot.items()].flatMap(({ object }) => (object < 0 ? [] : object)));
  return ({ owner, key }) => objects.has(owner) || (owner === slot.owner && key === slot.key);
}

/** Answers the page's questions about a run. */
export class Viewer<Viewed extends Run = Run> {
  private readonly lessonRun: LessonRun | undefined;

  constructor(
    readonly run: Viewed,
    readonly listing: readonly Tokens[] = [],
  ) {
    this.lessonRun = run instanceof LessonRun ? run : undefined;
  }

  summary(): RunSummary {
    const { run, lessonRun } = this;
    const { trace, steps } = run;
    const places = (marked: readonly number[]) => {
      const isMarked = new Uint8Array(TICK_PLACES + 1);
      for (const step of marked)
        isMarked[Math.round(((step - 1) / Math.max(1, steps - 1)) * TICK_PLACES)] = 1;
      return [...isMarked.keys()].filter((place) => isMarked[place]).map((place) => place / TICK_PLACES);
    };
    const lineCounts: number[] = Array(this.listing.length + 1).fill(0);
    for (let step = 1; step <= steps; step++) {
      const line = trace.steps.line.get(step);
      if (
        trace.kindOf(step) === "line" &&
        line < lineCounts.length &&
        !(trace.folds.size > 0 && trace.folds.has(step))
      )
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
      isRecursive: run.calls.hasRecursion,
      // A lesson may call a helper once, to lay out its input.
      hasCalls: run.calls.hasRecursion || trace.callCount > (lessonRun ? 2 : 1),
      events: events.map(([id, at]) => ({ label: lessonRun?.words.events[id] ?? id, total: at.length })),
      ticks: {
        events: places(run.eventSteps),
        keys: places(run.keySteps),
        folds: places([...trace.folds.keys()]),
      },
      recorded: { from: trace.program.from ?? 1, keepsGoing: trace.program.keepsGoing },
    };
  }

  view(request: ViewRequest): StepView {
    const { run, lessonRun } = this;
    const { trace, lesson } = run;
    const { pictureSize, choices = {}, trusting = false } = request;
    const start = Math.min(Math.max(request.step, 1), run.steps);
    const moved = (request.moves ?? []).reduce((at, move) => destination(run, at, move), start);
    const step = Math.min(moved, request.until ?? moved);
    const solved = trusting ? solvedAt(run, step) : undefined;
    const now = momentAt(run, step, trusting);
    const { top } = now;
    const offers = run.pictures?.offers(choices) ?? [];
    // With no container to draw, the shape of a recursion is its picture.
    const drawsCalls = run.pictures && run.calls.hasRecursion && !offers.some(({ isShown }) => isShown);
    const scene = drawsCalls
      ? run.tree(now, pictureSize)
      : run.picture(step, { call: solved, screen: pictureSize, choices });
    const camera = aimed(scene, pictureSize, request.camera, request.follow ?? false);
    const panels = answerPanels(run, now, request.panels);
    const { isPicked, place, sources = [] } = panels.origin ?? {};
    const traced =
      isPicked && place
        ? originMarks(
            placesIn(scene.marks),
            place,
            sources.flatMap((source) => source.place ?? []),
          )
        : [];
    const isAtCall = trusting && trace.kindOf(step) === "call" && isHypothesis(run, top.call);
    const assumed =
      solved !== undefined &&
      lessonRun?.isSoundAt(step) &&
      lesson?.induction?.say(lessonRun.at({ step, call: solved }));
    return {
      step,
      narration: (assumed && lessonRun?.phrase(assumed)) || run.narration(step),
      picture: drawingOf(
        {
          ...scene,
          marks: [
            ...scene.marks,
            ...traced,
            ...(request.pointed
              ? pointedMarks(scene.marks, request.pointed, holderOf(now, request.pointed))
              : []),
          ],
        },
        windowOf(scene, pictureSize, camera),
      ),
      camera,
      offers,
      verdicts:
        lessonRun && run.missing.length === 0
          ? run.verdicts.map((verdict) => verdictAt(lessonRun, verdict, step))
          : [],
      panels,
      counts: [...run.events.values()].map((steps) => countUpTo(steps, step)),
      opensAt: isAtCall || assumed ? trace.calls.firstStep.get(top.call) + 1 : undefined,
    };
  }
}

// The run that the front page plays.
import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { highlightBlock } from "../article/document.ts";
import { directionOf } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import { Icon } from "../player/core/icon.tsx";
import { Sentence } from "../player/core/sentence.tsx";
import type { DemoFrame } from "../player/front/demo.ts";
import type { LessonRun } from "../run/lesson-run.ts";
import { verdictAt } from "../run/verdicts.ts";
import { toSvg } from "../scene/svg.ts";
import { spread } from "../trace/column.ts";

const LINES = 5;
const MOST_FRAMES = 40;

function linesAround(run: LessonRun, step: number): VNode {
  const { source, language } = run.trace.program;
  const all = highlightBlock(source, language);
  const lines = all.filter((tokens) => tokens.some(([text]) => text.trim()));
  const current = lines.indexOf(all[run.trace.steps.line.get(step) - 1] ?? []);
  const first = Math.max(0, Math.min(current - Math.floor(LINES / 2), lines.length - LINES));
  return (
    <>
      {lines.slice(first, first + LINES).map((tokens, at) => (
        <div key={at} class={first + at === current ? "now" : undefined}>
          {tokens.map(([text, style], index) => (
            <span key={index} class={style || undefined}>
              {text}
            </span>
          ))}
        </div>
      ))}
    </>
  );
}

/** One for each event, or for some of many. */
export function demoFrames(run: LessonRun): DemoFrame[] {
  const steps = run.eventSteps.length > 0 ? spread(run.eventSteps, MOST_FRAMES) : [run.steps];
  return steps.map((step) => {
    const verdict = run.verdicts[0] && verdictAt(run, run.verdicts[0], step);
    const claim = verdict && (
      <p>
        <Icon name={verdict.state} />
        <span>
          <Sentence phrase={verdict.statement} />{" "}
          <span class="status">
            <Sentence phrase={verdict.status} />
          </span>
        </span>
      </p>
    );
    return {
      narration: render(<Sentence phrase={run.narration(step)} />),
      stage: toSvg(run.picture(step), run.words.title),
      lines: render(linesAround(run, step)),
      verdict: claim ? render(claim) : "",
    };
  });
}

export function Demo({ run, href, framesUrl }: { run: LessonRun; href: string; framesUrl: string }): VNode {
  const { lang } = run;
  const frames = demoFrames(run);
  const html = (part: keyof DemoFrame) => ({ dangerouslySetInnerHTML: { __html: frames[0]?.[part] ?? "" } });
  return (
    <section
      class="card demo"
      lang={lang}
      dir={directionOf(lang)}
      data-frames={framesUrl}
      aria-label={messageText(lang, "player")}
    >
      <p class="narration" {...html("narration")} />
      <div class="stage" {...html("stage")} />
      <div class="lines" dir="ltr" aria-hidden="true" {...html("lines")} />
      <div class="verdict holds" {...html("verdict")} />
      <div class="demo-controls">
        <span dir="ltr">
          <button
            type="button"
            class="button square"
            aria-label={messageText(lang, "play")}
            aria-pressed="false"
            disabled
          >
            <Icon name="play" />
            <Icon name="pause" />
          </button>
          <input
            type="range"
            min={0}
            max={frames.length - 1}
            value={0}
            autocomplete="off"
            aria-label={messageText(lang, "timeline")}
            disabled
          />
        </span>
        <a href={href}>{messageText(lang, "front.openDemo")}</a>
      </div>
    </section>
  );
}

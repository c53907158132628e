import type { VNode } from "preact";
import { LANGUAGES } from "../../languages/table.ts";
import type { MessageKey } from "../../locale/messages.ts";
import { Icon } from "../core/icon.tsx";
import { LanguageSwitch } from "../core/language-switch.tsx";
import { ProgressBar } from "../core/progress-bar.tsx";
import { CodeEditor } from "../editor/code-editor.tsx";
import { DraftOptions } from "../editor/draft-options.tsx";
import { FaultNotice, faultOf } from "../editor/fault-notice.tsx";
import { Quoted, ResultLine, stateOf, Told } from "../editor/results.tsx";
import type { Report, SolvePage } from "./solving.ts";
import { Statement } from "./statement.tsx";

function Source(page: SolvePage): VNode {
  const { text, lang, solving } = page;
  const [{ language, source }, keeper, drafts] = [
    solving.code.value,
    solving.keeper.value,
    solving.drafts.value,
  ];
  const [starter, notice] = [solving.starterIn(language), keeper.notice.value];
  const pick = ({ currentTarget: menu }: { currentTarget: HTMLSelectElement }) => {
    solving.switchTo(
      language,
      drafts.find(({ id }) => id === menu.value),
    );
    menu.value = "";
  };
  return (
    <section class="card source" aria-label={text("code")}>
      <div class="toolbar">
        <LanguageSwitch
          {...page}
          languages={LANGUAGES}
          chosen={language}
          choose={(chosen) => solving.switchTo(chosen)}
        />
        <p role="status">{notice && text(notice, { menu: text("drafts") })}</p>
        {drafts.some(({ id }) => id !== keeper.id) && (
          <select class="button" aria-label={text("drafts")} onChange={pick}>
            <option value="" hidden>
              {text("drafts")}
            </option>
            <DraftOptions drafts={drafts} lang={lang} original={starter} />
          </select>
        )}
        <button
          type="button"
          class="quiet"
          disabled={source === starter}
          onClick={() => confirm(text("solve.restart.sure")) && solving.change(starter)}
        >
          {text("bug.restore")}
        </button>
      </div>
      <CodeEditor
        key={solving.opened.value}
        label={text("code")}
        language={language}
        source={source}
        fault={faultOf(solving.loader)}
        onChange={(typed) => solving.change(typed)}
        onRun={() => solving.runSamples()}
      />
      <FaultNotice {...page} loader={solving.loader} onRepair={(repaired) => solving.change(repaired)} />
      <FaultNotice {...page} />
    </section>
  );
}

function Outcome({ text, solving, data, report }: SolvePage & { report: Report }): VNode {
  const { kind, failed, count } = report;
  const test = failed?.test ?? data.problem.samples[0];
  const isTooSlow = failed?.isTooSlow;
  return (
    <div class="test-body">
      {failed ? (
        <Told result={failed}>{isTooSlow && text("solve.slow")}</Told>
      ) : (
        <p class="told holds" role="status">
          <Icon name="holds" /> {text(`solve.passed.${kind}`, { count })}
        </p>
      )}
      {failed && !isTooSlow && (
        <div class="texts">
          <Quoted label={text("field.stdin")}>{failed.test.input}</Quoted>
          <Quoted label={text("field.expected")}>{failed.test.answer}</Quoted>
          <Quoted label={text("field.printed")}>{failed.printed}</Quoted>
        </div>
      )}
      {test && !isTooSlow && (
        <div class="actions">
          <button
            type="button"
            class={failed ? "button primary" : "button"}
            onClick={() => solving.open(test)}
          >
            <Icon name="play" />
            {text(failed?.verdict ? "test.openWrong" : "test.open")}
          </button>
        </div>
      )}
    </div>
  );
}

function Results(page: SolvePage): VNode {
  const { text, solving } = page;
  const [report, news] = [solving.report.value, solving.news.value];
  const passed = report?.results.filter(({ verdict }) => verdict === "accepted").length ?? 0;
  const doing =
    news?.stage === "making"
      ? text("problem.making", news)
      : news?.stage === "searching"
        ? text("solve.searching")
        : news
          ? text("tests.passed", { passed, count: news.count })
          : text("load.running");
  const nameOf = (name: string) => {
    const [group, number] = name.split("/");
    return text(`problem.${group}` as MessageKey, { number: Number(number) });
  };
  return (
    <section class="card side" aria-label={text("solve.tab.results")}>
      {!report && <p class="hint">{text("solve.how")}</p>}
      {report && solving.isBusy.value && (
        <p class="told" role="status">
          <ProgressBar label={doing} /> {doing}
        </p>
      )}
      {report?.isWhole && <Outcome {...page} report={report} />}
      <ol class="tests">
        {report?.results.map((result) => (
          <li key={result.name} class={stateOf(result)}>
            <div class="test">
              <ResultLine text={text} name={nameOf(result.name)} result={result} />
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Side by side on a wide screen, and tabs on a phone. */
export function Workbench(page: SolvePage): VNode {
  const { text, solving } = page;
  return (
    <div class={`solving on-${solving.tab.value}`}>
      <div class="bench-tabs" role="tablist">
        {(["statement", "code", "results"] as const).map((tab) => (
          <button
            key={tab}
            type="button"
            role="tab"
            aria-selected={tab === solving.tab.value}
            onClick={() => solving.turnTo(tab)}
          >
            {text(`solve.tab.${tab}`)}
          </button>
        ))}
      </div>
      <Statement {...page} />
      <Source {...page} />
      <Results {...page} />
    </div>
  );
}

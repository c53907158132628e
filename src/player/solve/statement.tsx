import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { typedInteger } from "../../locale/typed.ts";
import { LARGEST_SEED } from "../../random.ts";
import { Quoted } from "../editor/results.tsx";
import type { SolvePage } from "./solving.ts";

/** Only for what the site was built with. */
const Written = ({ html }: { html: string }) => <div dangerouslySetInnerHTML={{ __html: html }} />;

/** One hint at a time, and the solution only when it is asked for. */
function Help({ text, data, solving }: SolvePage): VNode {
  const { hints, idea } = data.statement;
  const [shown, isTold] = [useSignal(0), useSignal(false)];
  const model = data.models[solving.code.value.language] ?? Object.values(data.models)[0] ?? "";
  return (
    <>
      <div aria-live="polite">
        {hints.slice(0, shown.value).map((hint, at) => (
          <section key={at} class="given-hint">
            <h3>{text("solve.hint", { number: at + 1 })}</h3>
            <Written html={hint} />
          </section>
        ))}
      </div>
      <div class="actions">
        {hints.length > 0 && (
          <button
            type="button"
            class="button"
            aria-disabled={shown.value >= hints.length}
            onClick={() => shown.value++}
          >
            {text(
              shown.value === 0
                ? "solve.firstHint"
                : shown.value < hints.length
                  ? "solve.nextHint"
                  : "solve.noHint",
            )}
          </button>
        )}
        <button
          type="button"
          class="button"
          aria-expanded={isTold.value}
          onClick={() => {
            isTold.value = !isTold.value;
          }}
        >
          {text(isTold.value ? "solve.hideModel" : "solve.model")}
        </button>
      </div>
      {isTold.value && <Written html={idea + model} />}
    </>
  );
}

function ForTeachers({ text, solving }: SolvePage): VNode {
  const typed = useSignal("1");
  const seed = typedInteger(typed.value) ?? -1;
  const [isValid, news] = [seed >= 0 && seed <= LARGEST_SEED, solving.news.value];
  const save = (event: Event) => {
    event.preventDefault();
    if (isValid) solving.exportZip(seed);
  };
  return (
    <details>
      <summary>{text("solve.teachers")}</summary>
      <p>{text("solve.exportAbout")}</p>
      <form class="actions" onSubmit={save}>
        <label for="seed">{text("solve.seed")}</label>
        <input
          id="seed"
          type="text"
          dir="ltr"
          inputMode="numeric"
          aria-invalid={!isValid}
          value={typed.value}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
        />
        <button type="submit" class="button" disabled={solving.isBusy.value}>
          {text("solve.export")}
        </button>
      </form>
      <p role="status">
        {isValid
          ? news?.stage === "making" && text("problem.making", news)
          : text("input.seed", { name: text("solve.seed"), max: LARGEST_SEED, typed: typed.value })}
      </p>
    </details>
  );
}

export function Statement(page: SolvePage): VNode {
  const { text, data } = page;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <article class="card statement" tabIndex={0} aria-label={text("solve.tab.statement")}>
      <Written html={data.statement.story} />
      {data.problem.samples.map(({ name, input, answer }, at) => (
        <section key={name}>
          <h3>{text("problem.sample", { number: at + 1 })}</h3>
          <div class="texts even">
            <Quoted label={text("field.stdin")}>{input}</Quoted>
            <Quoted label={text("output")}>{answer}</Quoted>
          </div>
        </section>
      ))}
      <Written html={data.statement.note} />
      <p class="hint">{text("solve.limit")}</p>
      <Help {...page} />
      <ForTeachers {...page} />
    </article>
  );
}

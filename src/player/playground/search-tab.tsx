import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { COMMON_FORMATS } from "../../judge/format/common.ts";
import type { MessageKey } from "../../locale/messages.ts";
import { Icon } from "../core/icon.tsx";
import { Sentence } from "../core/sentence.tsx";
import { Quoted, Told } from "../editor/results.tsx";
import { CodeField, ComparingFields, OpenRecorded, PLAIN_TEXT } from "./fields.tsx";
import type { Judging } from "./judging.ts";
import type { PlaygroundPage } from "./page.ts";

const TYPING_MS = 150;

const GRAMMAR = {
  number: "n=1..10^5 m=n-1..2*n",
  row: "row n of 1..9 sorted distinct",
  permutation: "permutation n",
  word: "word n of a-z\ngrid n m of .#",
  graph: "tree n weights 1..9\ngraph n m connected simple",
  repeat: 'repeat q:\n  either:\n    1 1..n\n    "ask"',
};

function Examples({
  text,
  judging,
  format,
}: Pick<PlaygroundPage, "text" | "judging"> & { format: string }): VNode {
  const shown = useSignal<Awaited<ReturnType<Judging["examples"]>>>({ examples: [] });
  useEffect(() => {
    let isLatest = true;
    const timer = setTimeout(async () => {
      const found = await judging.examples(format).catch(() => ({ examples: [] }));
      if (isLatest) shown.value = found;
    }, TYPING_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [format]);
  const found = shown.value;
  return "failure" in found ? (
    <p class="told broken" role="alert">
      <Icon name="broken" />
      <span>
        <Sentence phrase={found.failure} />
      </span>
    </p>
  ) : (
    <div class="texts even">
      {found.examples.map((example, at) => (
        <Quoted key={at} label={text("format.example", { number: at + 1 })}>
          {example}
        </Quoted>
      ))}
    </div>
  );
}

function Inputs(parts: PlaygroundPage): VNode {
  const { text, phrase, judging } = parts;
  const { inputs, format } = judging.setup.value;
  const common = Object.entries(COMMON_FORMATS);
  const chosen = inputs === "generator" ? inputs : (common.find(([, each]) => each === format)?.[0] ?? "own");
  // Looking at the common formats must not lose the reader's own.
  const own = useRef<string>(undefined);
  if (!common.some(([, each]) => each === format)) own.current = format;
  const pick = (name: string) =>
    judging.changeSetup(
      name === "generator"
        ? { inputs: name }
        : { inputs: "format", format: common.find(([each]) => each === name)?.[1] ?? own.current },
    );
  return (
    <>
      <label class="toolbar">
        {text("search.inputs")}
        <select class="button" value={chosen} onChange={(event) => pick(event.currentTarget.value)}>
          {[...(own.current === undefined ? [] : ["own"]), ...Object.keys(COMMON_FORMATS), "generator"].map(
            (name) => (
              <option key={name} value={name}>
                {text(`common.${name}` as MessageKey)}
              </option>
            ),
          )}
        </select>
      </label>
      {inputs === "generator" ? (
        <CodeField {...parts} part="generator" />
      ) : (
        <>
          <p class="hint">{text("format.hint")}</p>
          <textarea
            {...PLAIN_TEXT}
            wrap="off"
            aria-label={text("format")}
            rows={format.split("\n").length}
            value={format}
            onInput={(event) => judging.changeSetup({ format: event.currentTarget.value })}
          />
          <Examples {...parts} format={format} />
          <details>
            <summary>{text("grammar")}</summary>
            <dl class="grammar">
              {Object.entries(GRAMMAR).map(([name, example]) => (
                <div key={name}>
                  <dt dir="ltr">{example}</dt>
                  <dd>
                    <Sentence phrase={phrase(`grammar.${name}` as MessageKey)} />
                  </dd>
                </div>
              ))}
            </dl>
          </details>
        </>
      )}
    </>
  );
}

function Outcome(parts: PlaygroundPage): VNode {
  const { text, judging } = parts;
  const [searched, outcome] = [judging.searched.value, judging.outcome.value];
  if (judging.busy.value === "search")
    return (
      <p class="told">
        <progress aria-label={text("search.start")} />
        {searched
          ? text(searched.isShrinking ? "stress.shrinking" : "stress.sofar", {
              tests: searched.tests,
              size: searched.size,
            })
          : text("load.running")}
      </p>
    );
  if (!outcome) return <p class="hint">{text("search.hint")}</p>;
  const { found } = outcome;
  if (!found)
    return (
      <p class="told partial" role="status">
        <Icon name="partial" />
        <span>
          <Sentence phrase={outcome.told} />
        </span>
      </p>
    );
  return (
    <div class="test-body found">
      <Told result={found} />
      <div class="texts">
        <Quoted label={text("field.stdin")}>{found.test.input}</Quoted>
        <Quoted label={text("field.expected")}>{found.test.answer}</Quoted>
        <Quoted label={text("field.printed")}>{found.printed}</Quoted>
      </div>
      <div class="actions">
        <OpenRecorded {...parts} test={found.test} result={found} />
        <span class="hint">{text("search.joined")}</span>
      </div>
    </div>
  );
}

export function SearchTab(parts: PlaygroundPage): VNode {
  return (
    <>
      <Outcome {...parts} />
      <Inputs {...parts} />
      <CodeField {...parts} part="sure" />
      <ComparingFields {...parts} />
    </>
  );
}

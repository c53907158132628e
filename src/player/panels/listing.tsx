import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Tokens as Line } from "../../languages/highlight.ts";
import { reveal } from "../core/dom.ts";
import { Icon } from "../core/icon.tsx";
import { Code } from "../core/sentence.tsx";
import type { Parts } from "../session.ts";

/** After its marker a comment is a sentence, which runs in the direction of its own language. */
function Comment({ text }: { text: string }): VNode {
  const [, marker, sentence] = /^([#/*\s]*)(.*)$/s.exec(text) ?? [];
  return (
    <>
      {marker}
      <bdi>{sentence}</bdi>
    </>
  );
}

/** Any deeper, and a phone has little room left. */
const DEEPEST_HANG = 16;

/** A wrapped line hangs under its own indentation. */
function Tokens({ tokens, pointed }: { tokens: Line; pointed: string | undefined }): VNode {
  const marked = (text: string) =>
    pointed ? (
      text.split(/([\p{L}\d_]+)/u).map((word, at) => (word === pointed ? <mark key={at}>{word}</mark> : word))
    ) : (
      <Code text={text} />
    );
  const indent = /^ */.exec(tokens.map(([text]) => text).join(""))?.[0].length ?? 0;
  return (
    <code style={`--hang:${Math.min(indent, DEEPEST_HANG) + 2}ch`}>
      {tokens.map(([text, style], index) => (
        <span key={index} class={style || undefined}>
          {style === "comment" ? <Comment text={text} /> : marked(text)}
        </span>
      ))}
    </code>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const offset = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!offset) return;
  event.preventDefault();
  const lines = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("button.line")];
  lines[lines.findIndex((line) => line.parentElement?.contains(event.target as Node)) + offset]?.focus();
}

interface RowProps extends Parts<"text" | "stepper"> {
  readonly line: number;
  readonly tokens: Line;
  readonly state: "current" | "caller" | undefined;
  /** The one line that the Tab key stops at. */
  readonly isStop: boolean;
  readonly count: number;
  readonly pointed: string | undefined;
}

/** A step changes two or three rows, and the rest are left as they are. */
function Row({ text, stepper, line, tokens, state, isStop, count, pointed }: RowProps): VNode {
  const code = useMemo(() => <Tokens tokens={tokens} pointed={pointed} />, [tokens, pointed]);
  return useMemo(() => {
    const runTo = (backwards: boolean) =>
      stepper.move({ line, direction: backwards ? -1 : 1, eitherWay: !backwards });
    const back = text("line.previous", { line });
    return (
      <li class={state} aria-current={isStop ? "step" : undefined}>
        <button
          type="button"
          class="line"
          tabIndex={isStop ? 0 : -1}
          title={text("line.next", { line })}
          onClick={(event) => runTo(event.shiftKey)}
        >
          <span class="number">{line}</span>
          {code}
          {count > 0 && (
            <span class="count" title={text("line.count", { count })}>
              {count}×
            </span>
          )}
        </button>
        <button
          type="button"
          class="back"
          tabIndex={isStop ? 0 : -1}
          aria-label={back}
          title={back}
          onClick={() => runTo(true)}
        >
          <Icon name="first" />
        </button>
      </li>
    );
  }, [code, state, isStop, count]);
}

export function Listing({ text, stepper, host }: Parts<"text" | "stepper" | "host">): VNode {
  const { step, panels } = stepper.view.value;
  const { first, last, callers } = panels.code;
  const list = useRef<HTMLOListElement>(null);
  const { listing, lineCounts } = stepper.summary.value;
  const [pointed, isCounted] = [stepper.pointed.value, host.isOwnCode()];
  useLayoutEffect(() => reveal(list.current, ".current"), [step, first]);
  useEffect(() => {
    const observer = new ResizeObserver(() => reveal(list.current, ".current"));
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  return (
    <ol class="listing" dir="ltr" ref={list} onKeyDown={moveFocus}>
      {listing.map((tokens, index) => {
        const line = index + 1;
        const state =
          line >= first && line <= last ? "current" : callers.includes(line) ? "caller" : undefined;
        const count = isCounted ? (lineCounts[line] ?? 0) : 0;
        return (
          <Row
            key={line}
            {...{ text, stepper, line, tokens, state, count, pointed }}
            isStop={line === first}
          />
        );
      })}
    </ol>
  );
}

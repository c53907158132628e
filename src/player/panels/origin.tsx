import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { OriginRow } from "../../run/origin.ts";
import { Icon } from "../core/icon.tsx";
import { Code } from "../core/sentence.tsx";
import type { Session } from "../core/session.ts";
import { reveal } from "../reveal.ts";

/** Going to a source's step also makes it the value being traced, so a chain can be followed back. */
function Source({
  session,
  row,
  isSource,
  isMarked,
}: {
  session: Session;
  row: OriginRow;
  isSource: boolean;
  isMarked: boolean;
}): VNode {
  const { step, text, place } = row;
  const isNow = step === session.view.value.step;
  const follow = () => {
    session.choose({ inspected: place });
    session.seek(Math.max(1, step));
  };
  return (
    <li>
      <button
        type="button"
        class={isMarked ? "row changed" : "row"}
        style={`--depth:${Number(isSource)}`}
        onClick={follow}
      >
        {isSource && <Icon name="from" />}
        <span class="call">
          <Code text={text} />
        </span>
        <span class="when" dir="auto">
          {session.text(isNow ? "origin.thisStep" : step > 0 ? "origin.step" : "origin.input", { step })}
        </span>
      </button>
    </li>
  );
}

export function Origin({ session }: { session: Session }): VNode {
  const { origin } = session.view.value;
  const { text } = session;
  const next = origin?.nextChange;
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => reveal(list.current, ".changed"), [origin?.step, origin?.changes === undefined]);
  const goToNext = () => {
    session.choose({ inspected: origin?.place });
    session.seek(next ?? 1);
  };
  return (
    <>
      {origin ? (
        <ul class="rows scroll" dir="ltr" ref={list}>
          {(origin.changes ?? [origin, ...origin.sources]).map((row, index) => (
            <Source
              key={index}
              session={session}
              row={row}
              isSource={!origin.changes && index > 0}
              isMarked={origin.changes ? row.step === origin.step : index === 0}
            />
          ))}
        </ul>
      ) : (
        <p class="empty scroll">{text("origin.empty")}</p>
      )}
      <p class="legend">
        {next !== undefined && (
          <button type="button" class="link" onClick={goToNext}>
            {text("origin.next", { step: next })}
          </button>
        )}
        {origin && next === undefined && text("origin.final")}
        {origin && (origin.changes || origin.changeCount > 1) && (
          <button
            type="button"
            class="link"
            onClick={() => session.choose({ inspected: origin.place, listsChanges: !origin.changes })}
          >
            {origin.changes ? text("origin.sources") : text("origin.changes", { count: origin.changeCount })}
          </button>
        )}
        {origin?.isPicked && (
          <button
            type="button"
            class="link"
            onClick={() => session.choose({ inspected: undefined, listsChanges: false })}
          >
            {text("origin.follow")}
          </button>
        )}
      </p>
    </>
  );
}

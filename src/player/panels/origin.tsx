import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { OriginRow } from "../../run/origin.ts";
import { reveal } from "../core/dom.ts";
import { Icon } from "../core/icon.tsx";
import { Code } from "../core/sentence.tsx";
import type { Parts } from "../session.ts";

/** Going to a source's step also makes it the value being traced, so a chain can be followed back. */
function Source({
  text,
  stepper,
  row,
  isSource,
  isMarked,
}: Parts<"text" | "stepper"> & {
  row: OriginRow;
  isSource: boolean;
  isMarked: boolean;
}): VNode {
  const { step, place } = row;
  const isNow = step === stepper.view.value.step;
  const follow = () => {
    stepper.ask("origin", { slot: place }, "run");
    stepper.seek(Math.max(1, step));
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
          <Code text={row.text} />
        </span>
        <span class="when" dir="auto">
          {text(
            row.isFolded
              ? "origin.fold"
              : isNow
                ? "origin.thisStep"
                : step > 0
                  ? "origin.step"
                  : "origin.input",
            { step },
          )}
        </span>
      </button>
    </li>
  );
}

export function Origin(parts: Parts<"text" | "stepper">): VNode {
  const { text, stepper } = parts;
  const { origin } = stepper.view.value.panels;
  const next = origin?.nextChange;
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => reveal(list.current, ".changed"), [origin?.step, origin?.changes === undefined]);
  const goToNext = () => {
    stepper.ask("origin", { slot: origin?.place }, "run");
    stepper.seek(next ?? 1);
  };
  return (
    <>
      {origin ? (
        <ul class="rows scroll" dir="ltr" ref={list}>
          {(origin.changes ?? [origin, ...origin.sources]).map((row, index) => (
            <Source
              key={index}
              {...parts}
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
        {origin?.place && next === undefined && text("origin.final")}
        {origin && (origin.changes || origin.changeCount > 1) && (
          <button
            type="button"
            class="link"
            onClick={() =>
              stepper.ask("origin", { slot: origin.place, listsChanges: !origin.changes }, "run")
            }
          >
            {origin.changes ? text("origin.sources") : text("origin.changes", { count: origin.changeCount })}
          </button>
        )}
        {origin?.isPicked && (
          <button
            type="button"
            class="link"
            onClick={() => stepper.ask("origin", { slot: undefined, listsChanges: false }, "run")}
          >
            {text("origin.follow")}
          </button>
        )}
      </p>
    </>
  );
}

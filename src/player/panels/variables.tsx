import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Row, VariableRow } from "../../run/variables.ts";
import { Icon } from "../core/icon.tsx";
import { Code } from "../core/sentence.tsx";
import type { Session } from "../core/session.ts";
import { reveal } from "../reveal.ts";

const PAGE = 50;

function Variable({ session, row }: { session: Session; row: VariableRow }): VNode {
  const { place, label, value, oldValue, expanded, sameAs, changed, depth } = row;
  const { text } = session;
  return (
    <li class={changed ? "row changed" : "row"} style={`--depth:${depth}`}>
      {expanded === undefined ? (
        <span class="name">
          <Code text={label} />
        </span>
      ) : (
        <button
          type="button"
          class="name"
          aria-expanded={expanded}
          title={text("expand", { name: place.name })}
          onClick={() => session.expand(place.name, (listed) => (listed ? 0 : PAGE))}
        >
          <Code text={label} />
          <Icon name="chevron" />
        </button>
      )}
      {sameAs && (
        <span class="alias" title={text("sameAs", { name: sameAs })}>
          <Icon name="link" />
          <span class="unseen">{text("sameAs", { name: sameAs })}</span>
        </span>
      )}
      <button type="button" class="value" title={text("origin")} onClick={() => session.inspect(place)}>
        {oldValue !== undefined && (
          <del>
            <span class="unseen">{text("was")} </span>
            <Code text={oldValue} />
          </del>
        )}{" "}
        <Code text={value} />
        {changed && <span class="unseen"> ({text("changedLegend")})</span>}
      </button>
    </li>
  );
}

function Rows({ session, rows }: { session: Session; rows: readonly Row[] }): VNode {
  return (
    <ul class="rows" dir="ltr">
      {rows.map((row) =>
        "place" in row ? (
          <Variable key={row.place.name} session={session} row={row} />
        ) : (
          <li key={`more ${row.of}`} class="row" style={`--depth:${row.depth}`}>
            <button
              type="button"
              class="link"
              dir="auto"
              onClick={() => session.expand(row.of, (listed) => listed + PAGE)}
            >
              {session.text("showMore", { count: row.remaining })}
            </button>
          </li>
        ),
      )}
    </ul>
  );
}

export function Variables({ session }: { session: Session }): VNode {
  const { locals, globals, frame, step } = session.view.value;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(list.current, ".row.changed"), [step, session.panel.value]);
  const { text } = session;
  return (
    <>
      <div class="scroll" ref={list}>
        {!frame.isTop && <h3>{text("localsOf", { name: frame.name })}</h3>}
        {locals.length + globals.length === 0 && <p class="empty">{text("noVariables")}</p>}
        <Rows session={session} rows={locals} />
        {globals.length > 0 && (
          <>
            {!frame.isScript && <h3>{text("globals")}</h3>}
            <Rows session={session} rows={globals} />
          </>
        )}
      </div>
      <p class="legend">
        <span class="swatch changed">{text("changedLegend")}</span>
      </p>
    </>
  );
}

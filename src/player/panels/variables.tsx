import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Row, VariableRow } from "../../run/variables.ts";
import { reveal } from "../core/dom.ts";
import { Icon } from "../core/icon.tsx";
import { Code } from "../core/sentence.tsx";
import type { Parts, Session } from "../session.ts";

const PAGE = 50;

/** `items` gives how many of a container's items to list, from how many are. */
function expand(stepper: Session["stepper"], name: string, items: (listed: number) => number): void {
  const { expansion = {} } = stepper.question("variables");
  const listed = (Object.hasOwn(expansion, name) && expansion[name]) || 0;
  stepper.ask("variables", { expansion: { ...expansion, [name]: items(listed) } });
}

function Variable({
  text,
  stepper,
  modes,
  row,
}: Parts<"text" | "stepper" | "modes"> & { row: VariableRow }): VNode {
  const { place, label, value, oldValue, expanded, sameAs, changed, depth } = row;
  const inspect = () => {
    modes.turnTo("origin");
    stepper.ask("origin", { slot: place }, "run");
  };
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
          onClick={() => expand(stepper, place.name, (listed) => (listed ? 0 : PAGE))}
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
      <button type="button" class="value" title={text("origin")} onClick={inspect}>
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

function Rows({ rows, ...parts }: Parts<"text" | "stepper" | "modes"> & { rows: readonly Row[] }): VNode {
  const { text, stepper } = parts;
  return (
    <ul class="rows" dir="ltr">
      {rows.map((row) =>
        "place" in row ? (
          <Variable key={row.place.name} {...parts} row={row} />
        ) : (
          <li key={`more ${row.of}`} class="row" style={`--depth:${row.depth}`}>
            <button
              type="button"
              class="link"
              dir="auto"
              onClick={() => expand(stepper, row.of, (listed) => listed + PAGE)}
            >
              {text("showMore", { count: row.remaining })}
            </button>
          </li>
        ),
      )}
    </ul>
  );
}

export function Variables(parts: Parts<"text" | "stepper" | "modes">): VNode {
  const { text, stepper, modes } = parts;
  const { step, panels } = stepper.view.value;
  const { locals, globals, frame } = panels.variables;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(list.current, ".row.changed"), [step, modes.panels.value]);
  return (
    <>
      <div class="scroll" ref={list}>
        {!frame.isTop && <h3>{text("localsOf", { name: frame.name })}</h3>}
        {locals.length + globals.length === 0 && <p class="empty">{text("noVariables")}</p>}
        <Rows {...parts} rows={locals} />
        {globals.length > 0 && (
          <>
            {!frame.isScript && <h3>{text("globals")}</h3>}
            <Rows {...parts} rows={globals} />
          </>
        )}
      </div>
      <p class="legend">
        <span class="swatch changed">{text("changedLegend")}</span>
      </p>
    </>
  );
}

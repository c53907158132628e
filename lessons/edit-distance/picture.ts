import { beside, type Look, type Now, type PictureContext, type Scene, table } from "gaam";
import { costOf, type Input, laidOut } from "./alignments.ts";
import { panel, type Strip } from "./panel.ts";
import { editsFound, endingsAt, filling } from "./state.ts";

type Text = PictureContext["text"];

const shown = (value: number) => (Number.isFinite(value) ? `${value}` : "?");

/** The edits of an alignment that a cell stands for. */
function editsAt(now: Now<Input>, i: number, j: number): string {
  const [cheapest] = endingsAt(now, i, j).sort((x, y) => x.total - y.total);
  return cheapest ? editsAt(now, ...cheapest.from) + cheapest.edit : "";
}

/** The three endings of a cell. They stay empty until it is written. */
function candidates(now: Now<Input>, [i, j]: readonly [number, number], text: Text): Strip[] {
  const cell = now.variable("dist").at(i, j);
  return endingsAt(now, i, j).map(({ edit, from, rest, total }) => {
    if (!cell.isNewerThan(now.variable("j")))
      return { name: text(edit === "K" || edit === "R" ? "pairName" : `name${edit}`), cost: "" };
    const { columns } = laidOut(now.input, editsAt(now, ...from) + edit, i, j);
    return {
      name: text(`name${edit}`),
      cost: `${shown(rest)}+${costOf(edit)}=${shown(total)}`,
      columns: columns.map((column, at) => ({ ...column, look: at < columns.length - 1 ? "read" : "now" })),
      isBest: total === cell.number,
    };
  });
}

/** The prefixes that are still to be aligned, and the end of the alignment that has been found. */
function progress(now: Now<Input>, edits: string, text: Text): Strip[] {
  const { a, b } = now.input;
  const { columns, start } = laidOut(now.input, edits);
  const isWhole = Math.max(...start) <= 0;
  const lookAt = (at: number): Look => (at === 0 && !now.finished ? "now" : "done");
  const found = {
    name: text("foundName"),
    cost: `${costOf(edits)}`,
    columns: columns.map((column, at) => ({ ...column, look: lookAt(at) })),
    isBest: isWhole,
  };
  if (isWhole) return [found];
  const [i, j] = start.map((letters) => Math.max(0, letters));
  const words = [a.slice(0, i), b.slice(0, j)] as const;
  return [found, { name: text("restName"), cost: shown(now.variable("dist").at(...start).number), words }];
}

export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const { a, b } = now.input;
  const [place, edits] = [filling(now), editsFound(now)];
  const { columns, start } = laidOut(now.input, edits ?? "");
  const walked = [...columns.map(({ i, j }) => [i, j] as const).reverse(), start];
  const pointer = (name: string) => ({ name, index: now.variable(name).number });
  const cells = table(now.variable("dist"), {
    final: { rows: a.length + 1, columns: b.length + 1, pitch: 39 },
    rowLabels: [{ width: 18, texts: ["", ...a] }],
    columnLabels: ["", ...b],
    rowPointer: pointer("i"),
    columnPointer: place || edits !== undefined ? pointer("j") : undefined,
    isGiven: () => now.frame("fill_table") === undefined,
    path: place ? [place] : edits === undefined ? [] : walked,
    hasSpots: true,
    culprits,
  });
  const isIdle = edits === undefined && now.frame("fill_table") !== undefined;
  const strips = place ? candidates(now, place, text) : isIdle ? [] : progress(now, edits ?? "", text);
  // No cheapest alignment leaves more than half of the shorter word unpaired.
  const most = a.length + b.length - Math.floor(Math.min(a.length, b.length) / 2);
  return beside([cells, panel(strips, most)], 8);
}

import { array, literal } from "../literal.ts";
import { call, em, ems, inFaces, type Setting } from "./atoms.ts";
import type { MathsRow, TexArray } from "./tree.ts";

/** A matrix, cases or aligned equations, with the gaps that the page gives them. */
export function tableCode(node: TexArray, setting: Setting, rowCode: (row: MathsRow) => string): string {
  const { body, cols = [], tags = [], hskipBeforeAndAfter: isPadded } = node;
  const count = Math.max(1, ...body.map((row) => row.length));
  const specs = cols.filter((each) => each.type === "align");
  const gap = node.colSeparationType === "small" ? 0.2 : 0.5;
  const columns = Array.from({ length: count }, (_, at) => {
    const { align = "c", pregap = gap, postgap = gap } = specs[at] ?? {};
    return [
      literal(align),
      em(at > 0 || isPadded ? pregap : 0),
      em(at < count - 1 || isPadded ? postgap : 0),
    ];
  });
  const cells = body.map((row) => columns.map((_, at) => rowCode(row.slice(at, at + 1))));
  if (tags.some(Boolean)) {
    columns.push([literal("r"), em(2), em(0)]);
    for (const [at, row] of cells.entries()) {
      const tag = tags[at];
      row.push(tag === true ? inFaces("words", `(${setting.nextNumber()})`, []) : rowCode(tag || []));
    }
  }
  const height = 1.2 * node.arraystretch;
  const struts = body.map((_, at) => {
    const extra = node.rowGaps[at];
    return array([em(0.7 * height), em(0.3 * height + Math.max(0, extra ? ems(extra) : 0))]);
  });
  const across = node.hLinesBeforeRow.flatMap((lines, at) =>
    lines.length > 0 ? Math.min(at, body.length) : [],
  );
  const down = cols.flatMap(({ type }, at) =>
    type === "separator"
      ? Math.min(count, cols.slice(0, at).filter((each) => each.type === "align").length)
      : [],
  );
  return call(
    "cells",
    array(cells.map(array)),
    array(columns.map(array)),
    array(struts),
    em(node.addJot ? 0.4 : 0.2),
    array(across.map(String)),
    array(down.map(String)),
  );
}

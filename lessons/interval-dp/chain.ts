// The matrices, each between its two sizes and under its column of the table.
import { drawSpan, type Now, Sheet, type Tone, upTo } from "gaam";
import { countOf, type Input, nameOf } from "./bracketings.ts";
import { bracketed, type Cut, cutAt, isInside } from "./state.ts";

export const ROW = 32;
const LEFT = 60;

/** How many levels of brackets a product has. */
function depthOf(now: Now<Input>, cut: Cut): number {
  const parts = () => [cutAt(now, { i: cut.i, j: cut.k }), cutAt(now, { i: cut.next, j: cut.j })];
  return isInside(cut) ? 1 + Math.max(...parts().map((part) => depthOf(now, part))) : 0;
}

/** Under the matrices go the shapes of the two parts of the cut in hand, and later the brackets. */
export function chain(now: Now<Input>, pitch: number, cut: Cut | undefined): Sheet {
  const [count, edgeOf] = [countOf(now.input), (at: number) => LEFT + at * pitch];
  const sheet = new Sheet(edgeOf(count) + 16, (count + 1) * ROW - 24);
  for (const [at, size] of now.input.dims.entries()) {
    const bold = cut !== undefined && [cut.i, cut.next, cut.j + 1].includes(at);
    sheet.text(edgeOf(at), 15, size, bold ? "nowInk" : "ink", { bold });
  }
  for (const at of upTo(count)) {
    const box = { x: edgeOf(at + 0.5) - 15, y: 0, width: 30, height: 30 };
    sheet.cell(at, box, { text: nameOf(at, at), look: "plain", stroke: "ink" });
  }
  const span = (i: number, j: number, row: number, label: string, tone: Tone) =>
    drawSpan(sheet, { from: edgeOf(i) + 5, to: edgeOf(j + 1) - 5, label, tone }, row * ROW);
  if (cut) {
    span(cut.i, cut.k, 1, `${cut.rows}×${cut.inner}`, "readInk");
    span(cut.next, cut.j, 1, `${cut.inner}×${cut.columns}`, "readInk");
  }
  for (const product of bracketed(now).filter(isInside)) {
    const { i, j, rows, inner, columns, join } = product;
    span(i, j, depthOf(now, product), `${rows}·${inner}·${columns}=${join}`, "ink");
  }
  sheet.tables = [[["dims", ...now.input.dims.map(String)]]];
  return sheet;
}

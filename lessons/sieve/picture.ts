import { type Cell, grown, type Look, type Now, type Picture, Sheet, upTo } from "gaam";
import {
  crossingsOf,
  firstCrossingsOf,
  type Input,
  isCrossed,
  latestTurnOf,
  stopOf,
  turnOf,
} from "./turns.ts";

const [MARGIN, GAP, PITCH_DOWN, FOOT] = [3, 4, 42, 30];
/** Up to here there are six columns, in which the multiples of 2 and of 3 line up. */
const SMALL = 60;

/** The sum that explains this step. */
function workingOf(now: Now<Input>): string {
  const [p, { n }] = [turnOf(now), now.input];
  if (p === undefined) {
    const { p: next, square } = stopOf(now);
    return now.variable("primes").isSet && square > n ? `${next} × ${next} = ${square} > ${n}` : "";
  }
  const crossing = crossingsOf(now).find(({ step }) => step === now.step);
  const times = (crossing?.multiple ?? Number.NaN) / p;
  return Number.isInteger(times) ? `${p} × ${times} = ${times * p}` : `p = ${now.variable("p").text}`;
}

/** The numbers in a grid. One that is crossed out has, in its corner, the prime that reached it first. */
export const picture: Picture<Input> = (now, { blames }) => {
  const [{ n }, p, { crossed, primes }] = [now.input, turnOf(now), now.variables("crossed", "primes")];
  const [columns, pitch, font] = n <= SMALL ? [6, 56, 17] : [10, 44, 15];
  const sheet = new Sheet(columns * pitch + MARGIN, Math.ceil(n / columns) * PITCH_DOWN + MARGIN + FOOT);
  const crossings = crossingsOf(now).filter((crossing) => crossing.step <= now.step && crossing.p === p);
  const reached = new Set(crossings.map(({ multiple }) => multiple));
  const current = crossings.find(({ step }) => step === now.step)?.multiple;
  const latestTurn = latestTurnOf(now);
  const listed = new Map(primes.items().map((item) => [item.number, item]));

  function lookOf(number: number): Look {
    const [slot, entry] = [crossed.at(number), listed.get(number)];
    if (blames(slot) || (entry && blames(entry))) return "bad";
    if (number === current || entry?.justWritten) return "now";
    if (number === p || (slot.isSet && slot.justRead)) return "read";
    return number === 1 ? "blank" : isCrossed(now, number) ? "done" : "plain";
  }

  const texts: string[][] = [];
  for (const number of upTo(n + 1, 1)) {
    const [row, column] = [Math.floor((number - 1) / columns), (number - 1) % columns];
    const [x, y] = [MARGIN + column * pitch, MARGIN + row * PITCH_DOWN];
    const box = { x, y, width: pitch - GAP, height: PITCH_DOWN - GAP };
    const [look, isOut] = [lookOf(number), isCrossed(now, number)];
    const isPrime = listed.has(number) || (!isOut && number > 1 && number <= latestTurn);
    const cell: Cell = { text: `${number}`, look, name: `${number}`, slot: crossed.at(number) };
    const trim = isPrime && ({ bold: true, stroke: "ink", strokeWidth: 2, radius: 16 } as const);
    sheet.cell(number, box, { ...cell, ...trim }, font);
    if (reached.has(number)) sheet.outline(box, "now", 2);
    if (isOut) {
      const [inner, first] = [grown(box, -8), firstCrossingsOf(now).get(number)?.p];
      const tone = look === "now" ? "onNow" : look === "bad" ? "card" : "muted";
      sheet.line(`M${inner.x} ${inner.y + inner.height}l${inner.width} ${-inner.height}`, tone);
      if (Number.isFinite(first))
        sheet.text(x + box.width - 3, y + box.height - 7, `${first}`, tone, { size: 11, align: "right" });
    }
    texts[row] = [...(texts[row] ?? []), isOut || number === 1 ? "." : `${number}`];
  }
  sheet.text(sheet.width / 2, sheet.height - FOOT / 2, workingOf(now), "nowInk", { size: 17, bold: true });
  sheet.mustBeLegible = true;
  sheet.tables = [texts];
  return sheet;
};

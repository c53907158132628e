import { type Box, type Now, Sheet, textWidth, upTo } from "gaam";
import { cutsOf, type Input } from "./rounds.ts";

const [WIDEST, TALLEST, TOP, FONT] = [310, 180, 24, 15];
/** Squares that would be drawn smaller than this become one strip. */
const SMALLEST = 4;

/** The rectangle, lying on its longer side, and the squares that have been cut from it. */
export function rectangle(now: Now<Input>): Sheet {
  const { a, b } = now.input;
  const rest = { x: 0, y: 0, width: Math.max(a, b), height: Math.min(a, b) };
  const scale = Math.min(WIDEST / rest.width, TALLEST / rest.height);
  const left = textWidth(`${rest.height}`, FONT) + 10;
  const scaled = ({ x, y, width, height }: Box): Box => ({
    x: left + x * scale,
    y: TOP + y * scale,
    width: Math.max(1, width * scale),
    height: Math.max(1, height * scale),
  });
  const whole = scaled(rest);
  const sheet = new Sheet(whole.width + left + 20, TOP + whole.height + 8);
  sheet.patch({ ...whole, radius: 0 }, "blank", { stroke: "ink" });
  sheet.text(left + whole.width / 2, TOP - 13, rest.width);
  sheet.text(left - 8, TOP + whole.height / 2, rest.height, "ink", { align: "right" });

  const cuts = cutsOf(now).filter(({ step }) => step <= now.step);
  for (const [round, cut] of cuts.entries()) {
    const { q, r2: side } = cut.values("q", "r2");
    const isAcross = (round % 2 === 0) === a >= b;
    const [axis, along, breadth] = isAcross
      ? (["x", "width", rest.height] as const)
      : (["y", "height", rest.width] as const);
    // An edited listing may ask for squares that do not fit.
    if (!(side > 0 && side === breadth && Number.isInteger(q) && q >= 0 && q * side <= rest[along])) break;
    const [size, isLatest] = [side * scale, round === cuts.length - 1];
    const pieces =
      size >= SMALLEST || q === 0
        ? upTo(q).map((at) => ({ ...rest, [axis]: rest[axis] + at * side, [along]: side }))
        : [{ ...rest, [along]: q * side }];
    for (const box of pieces.map(scaled)) {
      const stroke = isLatest ? "now" : "muted";
      sheet.patch({ ...box, radius: 0 }, isLatest ? "nowSoft" : "done", { stroke, strokeWidth: 1.25 });
      if (size >= Math.max(FONT, textWidth(`${side}`, FONT) + 2))
        sheet.text(box.x + size / 2, box.y + size / 2, side, isLatest ? "nowInk" : "ink");
    }
    rest[axis] += q * side;
    rest[along] -= q * side;
  }
  return sheet;
}

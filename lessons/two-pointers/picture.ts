import {
  type Box,
  cellMarks,
  type Look,
  type Mark,
  type Now,
  type PictureContext,
  type Scene,
  type Tone,
  textWidth,
} from "gaam";
import { type Input, isAnswered, pathOf } from "./pairs.ts";

const FONT = 15;
const ARRAY = { y: 44, height: 32 };
const TABLE = { y: 84, pitch: 28 };
const TOO_SMALL: Tone = "group0";
const TOO_LARGE: Tone = "group2";

const centreOf = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });

const joined = (first: Box, last: Box): Box => ({
  ...first,
  width: last.x + last.width - first.x,
  height: last.y + last.height - first.y,
});

function legend(target: number, centre: number, y: number): Mark[] {
  const key = (sign: string, x: number, fill: Tone): Mark[] => [
    { shape: "rect", x: x - 34, y: y - 12, width: 68, height: 24, radius: 6, fill },
    { shape: "text", x, y, text: `${sign} ${target}`, size: 14 },
  ];
  return [
    ...key("<", centre - 106, TOO_SMALL),
    { shape: "text", x: centre, y, text: `target = ${target}`, size: 16, bold: true },
    ...key(">", centre + 106, TOO_LARGE),
  ];
}

/** The array heads a table of all pairs: a row for each left item, and a column for each right one. */
export function picture(now: Now<Input>, { culprits }: PictureContext): Scene {
  const { values, target } = now.input;
  const count = values.length;
  const pitch = Math.max(46, ...values.map((value) => textWidth(`${value} +`, FONT) + 8));
  const width = Math.max(290, count * pitch + 16);
  const xOf = (index: number) => (width - count * pitch + 3) / 2 + index * pitch;
  const itemBox = (index: number): Box => ({ x: xOf(index), width: pitch - 3, ...ARRAY });
  const pairBox = (row: number, column: number): Box => ({
    x: xOf(column),
    y: TABLE.y + row * TABLE.pitch,
    width: pitch - 3,
    height: TABLE.pitch - 3,
  });

  const path = pathOf(now, count + 1);
  const { left, right } = path.at(-1) ?? { left: 0, right: count - 1 };
  const slotOf = (index: number) => now.variable("values").at(index);
  const isBlamed = (index: number) => culprits.some((culprit) => culprit.is(slotOf(index)));
  const isSumBlamed = culprits.some((culprit) => culprit.is(now.variable("total")));

  // A pair goes with whichever of its two items was dropped first.
  const strips = new Map<number, { box: Box; fill: Tone }>();
  let [from, to] = [0, count - 1];
  for (const place of path) {
    for (; from < Math.min(place.left, to); from++)
      strips.set(from, { box: joined(pairBox(from, from + 1), pairBox(from, to)), fill: TOO_SMALL });
    for (; to > Math.max(place.right, from); to--)
      strips.set(to, { box: joined(pairBox(from, to), pairBox(to - 1, to)), fill: TOO_LARGE });
  }

  function item(value: number, index: number): Mark[] {
    const [id, box, text] = [`item${index}`, itemBox(index), `${value}`];
    const label: Mark = {
      shape: "text",
      x: centreOf(box).x,
      y: 9,
      text: `${index}`,
      size: 14,
      fill: "muted",
    };
    const isChosen = isAnswered(now) && (index === left || index === right);
    const look: Look | false =
      (isBlamed(index) && "bad") || (isChosen && "now") || (slotOf(index).justRead && "read");
    if (look) return [label, ...cellMarks(id, box, text, look, FONT)];
    const fill = strips.get(index)?.fill;
    return [
      label,
      { shape: "rect", id, ...box, radius: 6, ...(fill ? { fill } : { fill: "card", stroke: "muted" }) },
      { shape: "text", id: `${id}:text`, ...centreOf(box), text, size: FONT },
    ];
  }

  const sumOf = (row: number, column: number) => `${(values[row] ?? 0) + (values[column] ?? 0)}`;
  const isTried = (row: number, column: number) =>
    path.some((place) => place.isTried && place.left === row && place.right === column);
  const isRuledOut = (row: number, column: number) => row < left || column > right;

  function pair(row: number, column: number): Mark[] {
    const [id, box, text] = [`pair${row}:${column}`, pairBox(row, column), sumOf(row, column)];
    const isCurrent = path.length > 0 && row === left && column === right;
    if ((isBlamed(row) && isBlamed(column)) || (isCurrent && isSumBlamed))
      return cellMarks(id, box, text, "bad", FONT);
    const label = { shape: "text", id: `${id}:text`, ...centreOf(box), text, size: 14 } as const;
    const outline = { shape: "rect", id, ...box, radius: 6 } as const;
    if (isTried(row, column))
      return isCurrent
        ? cellMarks(id, box, text, "now", FONT)
        : [
            { ...outline, stroke: "ink", strokeWidth: 1.5 },
            { ...label, bold: true },
          ];
    if (isRuledOut(row, column)) return [{ ...label, fill: "muted" }];
    return [
      { ...outline, fill: "blank", stroke: isCurrent ? "now" : "shade", strokeWidth: isCurrent ? 2 : 1 },
    ];
  }

  const pointers: [string, number][] =
    left === right
      ? [["left=right", left]]
      : [
          ["left", left],
          ["right", right],
        ];
  const pointerMarks = (path.length > 0 ? pointers : []).flatMap(([text, index]): Mark[] => {
    if (values[index] === undefined) return [];
    const [{ x }, half] = [centreOf(itemBox(index)), textWidth(text, 14) / 2];
    return [
      { shape: "path", path: `M${x} ${ARRAY.y - 2}l5 -7h-10z`, fill: "now" },
      {
        shape: "text",
        id: text,
        x: Math.max(half, Math.min(width - half, x)),
        y: 26,
        text,
        size: 14,
        fill: "nowInk",
        bold: true,
      },
    ];
  });
  const rows = values.slice(0, -1);
  const bottom = TABLE.y + rows.length * TABLE.pitch;
  const inTerminal = (row: number, column: number) => {
    if (column <= row) return "";
    if (isTried(row, column)) return sumOf(row, column);
    return isRuledOut(row, column) ? "x" : "?";
  };
  return {
    width,
    height: bottom + 30,
    marks: [
      ...(count > 0
        ? []
        : [{ shape: "rect", ...itemBox(-0.5), radius: 6, stroke: "shade", dashed: true } as const]),
      ...[...strips].map(
        ([index, { box, fill }]): Mark => ({ shape: "rect", id: `strip${index}`, ...box, radius: 6, fill }),
      ),
      ...values.flatMap(item),
      ...pointerMarks,
      ...rows.flatMap((value, row): Mark[] => [
        {
          shape: "text",
          x: xOf(row + 1) - 6,
          y: centreOf(pairBox(row, row)).y,
          text: `${value} +`,
          size: FONT,
          align: "right",
          fill: row === left ? "nowInk" : "muted",
          bold: row === left,
        },
        ...values.flatMap((_, column) => (column > row ? pair(row, column) : [])),
      ]),
      ...legend(target, width / 2, bottom + 17),
    ],
    spots: values.map((_, index) => ({ name: `${index}`, ...itemBox(index) })),
    focus: left >= 0 && left < right && right < count ? pairBox(left, right) : undefined,
    tables: [
      [
        ["+", ...values.map(String)],
        ...rows.map((value, row) => [`${value}`, ...values.map((_, column) => inTerminal(row, column))]),
      ],
    ],
  };
}

import {
  type Box,
  caption,
  cellMarks,
  type Look,
  type Mark,
  type Now,
  type PictureContext,
  type Scene,
  type Slot,
  stacked,
} from "gaam";
import { type Asked, askedSoFar, evidenceOf, type Input, nameOf, type Pair, pairsOf } from "./party.ts";

const PITCH = 35;
const GAP = 3;
const LEFT = 42;
const TOP = 24;
/** The room beside a row, for what is known of its guest. */
const NOTES = 140;

const cellBox = ({ a, b }: Pair): Box => ({
  x: LEFT + b * PITCH,
  y: TOP + a * PITCH,
  width: PITCH - GAP,
  height: PITCH - GAP,
});

const guestBox = (a: number): Box => ({ ...cellBox({ a, b: 0 }), x: 1 });

/** The questions of the round in progress, in either loop. */
function currentOf(now: Now<Input>, asked: readonly Asked[]): Asked[] {
  const isCheck = now.calls("is_celebrity").length > 0;
  const since = now.variable(isCheck ? "other" : "person").writtenAt;
  return since === undefined ? [] : asked.filter(({ step }) => step > since);
}

function guestMarks(person: number, look: Look): Mark[] {
  const box = guestBox(person);
  const outline =
    look === "blank" ? ({ stroke: "shade", dashed: true } as const) : ({ stroke: "ink" } as const);
  return cellMarks(`guest${person}`, box, `${person}`, look, 17).map((mark) =>
    mark.shape === "rect" ? { ...mark, ...outline, radius: box.width / 2 } : mark,
  );
}

/** The row that must be all 0 and the column that must be all 1. */
function cross(candidate: number, n: number): Mark[] {
  const { x, y } = cellBox({ a: candidate, b: candidate });
  const band = { shape: "rect", radius: 7, stroke: "now", strokeWidth: 2 } as const;
  return [
    { ...band, id: "row", x: LEFT - GAP / 2, y: y - GAP / 2, width: n * PITCH, height: PITCH },
    { ...band, id: "column", x: x - GAP / 2, y: TOP - GAP / 2, width: PITCH, height: n * PITCH },
  ];
}

function matrix(now: Now<Input>, { text, culprits }: PictureContext, asked: readonly Asked[]): Scene {
  const { knows } = now.input;
  const n = knows.length;
  const current = currentOf(now, asked);
  const [seen, fresh] = [new Set(asked.map(nameOf)), new Set(current.map(nameOf))];
  const evidence = evidenceOf(now);
  const [slots, candidate] = [now.variable("knows"), now.number("candidate")];
  const checked = now.calls("is_celebrity")[0]?.argument("candidate").number ?? -1;
  const isBlamed = (slot: Slot) => culprits.some((culprit) => culprit.is(slot));

  const cells = pairsOf(knows).flatMap((pair) => {
    const [name, value] = [nameOf(pair), `${knows[pair.a]?.[pair.b]}`];
    const look = isBlamed(slots.at(pair.a, pair.b))
      ? "bad"
      : fresh.has(name)
        ? "read"
        : seen.has(name)
          ? "done"
          : "blank";
    return cellMarks(name, cellBox(pair), value, look, 16).map((mark): Mark => {
      if (look === "blank") return mark;
      return mark.shape === "text" ? { ...mark, bold: true } : ({ stroke: "muted", ...mark } as Mark);
    });
  });

  const noteOn = (person: number) => {
    const answer = evidence[person];
    if (answer) return text(answer.a === person ? "noteKnows" : "noteUnknown", { a: answer.a, b: answer.b });
    return person === candidate ? text(now.finished ? "noteStar" : "noteCandidate") : "";
  };
  const guests = knows.flatMap((_, person): Mark[] => {
    const { x, y, width, height } = cellBox({ a: person, b: person });
    const [middle, level] = [x + width / 2, y + height / 2];
    const isIn = person === candidate && !evidence[person];
    const look = isBlamed(slots.at(person)) ? "bad" : isIn ? "now" : evidence[person] ? "blank" : "plain";
    const isNew = isIn || evidence[person]?.step === current.at(-1)?.step;
    const fill = isIn ? "nowInk" : isNew ? "readInk" : "muted";
    const note = { x: LEFT + n * PITCH + NOTES / 2, y: level, text: noteOn(person), size: 16, prose: true };
    return [
      ...guestMarks(person, look),
      {
        shape: "text",
        x: middle,
        y: TOP / 2 - 2,
        text: `${person}`,
        size: 16,
        fill: isIn ? "nowInk" : "muted",
      },
      { shape: "circle", x: middle, y: level, radius: 2, fill: "shade" },
      { shape: "text", ...note, fill, bold: isIn },
    ];
  });

  const toggled = ({ a, b }: Pair) => knows.map((row, at) => (at === a ? row.with(b, row[b] ? 0 : 1) : row));
  const shown = (pair: Pair, value: number) =>
    pair.a === pair.b ? "·" : seen.has(nameOf(pair)) ? `[${value}]` : `${value} `;
  const latest = current.at(-1);
  return {
    width: LEFT + n * PITCH + NOTES,
    height: TOP + n * PITCH,
    marks: [...cells, ...guests, ...(knows[checked] ? cross(checked, n) : [])],
    spots: [
      ...knows.map((_, person) => ({ name: `${person}`, ...guestBox(person) })),
      ...pairsOf(knows).map((pair) => ({ name: nameOf(pair), ...cellBox(pair) })),
    ],
    targets: pairsOf(knows).map((pair) => ({
      ...cellBox(pair),
      label: text("toggle", pair),
      action: { input: { knows: toggled(pair) } },
    })),
    focus: latest && cellBox(latest),
    tables: [knows.map((row, a) => [`${a} |`, ...row.map((value, b) => shown({ a, b }, value)), noteOn(a)])],
  };
}

export function picture(now: Now<Input>, context: PictureContext): Scene {
  const asked = askedSoFar(now);
  const scene = matrix(now, context, asked);
  const legend = context.text("legend", { count: asked.length });
  return stacked([scene, caption(legend, Math.max(400, scene.width), 16)], 2);
}

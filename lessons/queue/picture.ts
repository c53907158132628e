import {
  around,
  array,
  type Cell,
  type Look,
  type Picture,
  type Point,
  row,
  Sheet,
  stacked,
  upTo,
} from "gaam";
import { type Input, passesBy } from "./passes.ts";

const [CELL, TRACK, ARROW, NAME] = [34, 44, 18, 44];

/** No pass of the listing is longer, so there is no need to look further back for a read. */
const LONGEST_PASS = 12;

/** The ring runs clockwise from the top. `out` is a distance outwards from the cells' centres. */
function ringOf(capacity: number) {
  const radius = Math.max(78, 7.5 * capacity);
  const reach = radius + TRACK / 2 + ARROW;
  const sheet = new Sheet(2 * (reach + 2 * NAME + 4), 2 * (reach + 22));
  const angleOf = (index: number) => (2 * Math.PI * index) / capacity;
  const pointAt = (index: number, out = 0): Point => ({
    x: sheet.width / 2 + (radius + out) * Math.sin(angleOf(index)),
    y: sheet.height / 2 - (radius + out) * Math.cos(angleOf(index)),
  });
  // A rim is two arcs, since one arc cannot draw the whole circle of a ring of one cell.
  const rim = (index: number, turn: 1 | -1) => {
    const out = (turn * TRACK) / 2;
    return [-0.5, 0, 0.5]
      .map((share) => pointAt(index + turn * share, out))
      .map(({ x, y }) => `${Math.round(10 * x) / 10} ${Math.round(10 * y) / 10}`)
      .join(`A${radius + out} ${radius + out} 0 0 ${turn > 0 ? 1 : 0} `);
  };
  const sectorOf = (index: number) => `M${rim(index, 1)}L${rim(index, -1)}Z`;
  return { sheet, angleOf, pointAt, sectorOf, centre: pointAt(0, -radius) };
}

export const picture: Picture<Input> = (now, { blames, cellOf }) => {
  const [{ capacity, requests }, passes] = [now.input, passesBy(now)];
  const { sheet, angleOf, pointAt, sectorOf, centre } = ringOf(capacity);
  // Within a pass the indexes and the size disagree, so the band shows the queue as the last pass left it.
  const settled =
    passes.length > 0 ? now.asOf(passes.at(-1) ?? 1).values("head", "size") : { head: 0, size: 0 };
  const began =
    passes.filter((step) => step < now.step).at(-1) ?? now.variable("served").writtenAt ?? now.step;
  const isWorking = now.step > began && !now.finished;
  const thisPass = isWorking ? upTo(now.step + 1, Math.max(began, now.step - LONGEST_PASS) + 1) : [];

  for (const index of upTo(capacity)) {
    const slot = now.variable("ring").at(index);
    const isWaiting = (index - settled.head + capacity) % capacity < settled.size;
    sheet.shape(sectorOf(index), { fill: isWaiting ? "group1" : "blank", stroke: "shade", strokeWidth: 1 });
    const wasRead = thisPass.some((step) => slot.asOf(step).justRead);
    const usual: Look = isWaiting ? "plain" : "blank";
    const look = blames(slot)
      ? "bad"
      : isWorking && slot.isNewerThan(began)
        ? "now"
        : wasRead
          ? "read"
          : usual;
    const text = slot.isSet && slot.number !== 0 ? slot.text : "";
    const trim = isWaiting ? ({ fill: "card", stroke: "ink", bold: true } as const) : {};
    sheet.cell(index, around(pointAt(index), CELL), {
      text,
      look,
      slot,
      name: `${index}`,
      radius: CELL / 2,
      ...trim,
    });
    const { x, y } = pointAt(index, -TRACK / 2 - 10);
    sheet.text(x, y, index, "muted", { size: 14 });
  }

  const pointers = ["head", "tail"].map((name) => ({ name, slot: now.variable(name) }));
  for (const index of upTo(capacity)) {
    const here = pointers.filter(({ slot }) => slot.number === index);
    if (here.length === 0) continue;
    const from = pointAt(index, TRACK / 2 + ARROW);
    sheet.arrow(from, pointAt(index, TRACK / 2 + 2), "ink");
    const x = from.x + (Math.sin(angleOf(index)) * here.length * NAME) / 2;
    const y = from.y - 12 * Math.cos(angleOf(index));
    for (const [at, { name, slot }] of here.entries()) {
      const tone = blames(slot) ? "bad" : isWorking && slot.isNewerThan(began) ? "nowInk" : "ink";
      sheet.text(x + (at - (here.length - 1) / 2) * NAME, y, name, tone, { bold: true });
    }
  }
  const count = now.variable("size");
  if (count.isSet)
    sheet.text(centre.x, centre.y, `size=${count.text}`, blames(count) ? "bad" : "ink", { size: 14 });
  sheet.tables = [
    [["ring", ...now.variable("ring").texts()]],
    pointers.map(({ name, slot }) => [name, slot.text]),
  ];

  const earlier = passes.filter((step) => step < now.step).length;
  const cells = requests.map(
    (request, at): Cell => ({
      text: `${request}`,
      look: at < earlier ? "done" : at === earlier && isWorking ? "read" : "plain",
      slot: now.variable("requests").at(at),
    }),
  );
  const input = array(cells, { pitch: 27, indexes: false, spot: () => undefined });
  const served = (now.finished ? now.result : now.variable("served")).items().map((slot): Cell => {
    const isNew = isWorking && slot.isNewerThan(began);
    return cellOf(slot, isNew ? "now" : "done");
  });
  const room = Math.max(1, Math.min(requests.length, now.last.result.length));
  return stacked([input, sheet, row(served, { name: "served", capacity: room, characters: 2 })], 2);
};

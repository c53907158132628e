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

const [CELL, TRACK, OUTSIDE] = [38, 50, 60];

/** The ring runs clockwise from the top. `out` is a distance outwards from the cells' centres. */
function ringOf(capacity: number) {
  const radius = Math.max(88, 8.5 * capacity);
  const sheet = new Sheet(2 * (radius + OUTSIDE + 30), 2 * (radius + OUTSIDE + 26));
  const pointAt = (index: number, out = 0): Point => {
    const angle = (2 * Math.PI * index) / capacity;
    return {
      x: sheet.width / 2 + (radius + out) * Math.sin(angle),
      y: sheet.height / 2 - (radius + out) * Math.cos(angle),
    };
  };
  const sectorOf = (index: number) => {
    const rim = (out: number) => upTo(37).map((at) => pointAt(index - 0.5 + at / 36, out));
    const corners = [...rim(TRACK / 2), ...rim(-TRACK / 2).reverse()];
    return `M${corners.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;
  };
  return { sheet, pointAt, sectorOf, centre: pointAt(0, -radius) };
}

export const picture: Picture<Input> = (now, { blames, cellOf }) => {
  const [{ capacity, requests }, passes] = [now.input, passesBy(now)];
  const { sheet, pointAt, sectorOf, centre } = ringOf(capacity);
  // Within a pass the indexes and the size disagree, so the band shows the queue as the last pass left it.
  const settled =
    passes.length > 0 ? now.asOf(passes.at(-1) ?? 1).values("head", "size") : { head: 0, size: 0 };
  const began =
    passes.filter((step) => step < now.step).at(-1) ?? now.variable("served").writtenAt ?? now.step;
  const isWorking = now.step > began && !now.finished;

  for (const index of upTo(capacity)) {
    const slot = now.variable("ring").at(index);
    const isWaiting = (index - settled.head + capacity) % capacity < settled.size;
    sheet.shape(sectorOf(index), { fill: isWaiting ? "group1" : "blank", stroke: "shade", strokeWidth: 1 });
    const wasRead = isWorking && upTo(now.step + 1, began + 1).some((step) => slot.asOf(step).justRead);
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
    sheet.arrow(pointAt(index, TRACK / 2 + 20), pointAt(index, TRACK / 2 + 2), "ink");
    const { x, y } = pointAt(index, OUTSIDE + 4 * here.length);
    for (const [line, { name, slot }] of here.entries()) {
      const tone = blames(slot) ? "bad" : isWorking && slot.isNewerThan(began) ? "nowInk" : "ink";
      sheet.text(x, y + 16 * line - 8 * (here.length - 1), name, tone, { bold: true });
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

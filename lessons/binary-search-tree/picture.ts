import type { Cell, Picture } from "gaam";
import { array, binaryTree, drawSpan, oncePerRun, onWrite, Sheet, stacked } from "gaam";
import type { Input, Place } from "./state.ts";
import {
  changesBy,
  isNode,
  justInserted,
  keysOf,
  levelsOf,
  placesOf,
  rangeOf,
  standingIn,
  treeOf,
} from "./state.ts";

const PER_LINE = 7;
const LINE = { indent: 74, characters: 3, indexes: false, spot: () => undefined };
const GAP = { id: "gap", text: "", look: "blank", stroke: "now", dashed: true } as const;

/** There is always room for one more, where a search falls out of the tree. */
const roomOf = oncePerRun<Input, { leaves: number; levels: number }>((now) => {
  const steps = now.stepsOf(onWrite("root")).slice(0, now.input.changes.length + 1);
  const shapes = steps.map((step) => treeOf(now.asOf(step).variable("root")));
  const sizes = shapes.map((tree) => keysOf(tree).length);
  return { leaves: 1 + Math.max(5, ...sizes), levels: 1 + Math.max(1, ...shapes.map(levelsOf)) };
});

const progress = (texts: readonly string[], begun: number, isBusy: boolean): Cell[] =>
  texts.map((text, at) => ({
    text,
    look: at >= begun ? "plain" : at === begun - 1 && isBusy ? "now" : "done",
  }));

const inputOf: Picture<Input> = (now, { text }) => {
  const [{ changes, wanted }, searches, sheet] = [now.input, now.calls("contains"), new Sheet()];
  const signed = changes.map((change) => (change > 0 ? `+${change}` : `${change}`));
  const cells = progress(
    signed,
    changesBy(now).length,
    !!now.frame("update") || now.variable("root").justWritten,
  );
  for (let first = 0; first < cells.length; first += PER_LINE)
    sheet.put(array(cells.slice(first, first + PER_LINE), { ...LINE, name: first ? "" : "changes" }));
  const sought = progress(wanted.map(String), searches.length, !!now.frame("contains"));
  const asked = array(sought, { ...LINE, name: "wanted" });
  asked.height += 18;
  for (const [at, { result }] of searches.slice(0, wanted.length).entries())
    if (result.isSet) asked.words(asked.boxOf(at).x + 18, 45, text(result.boolean ? "yes" : "no"), "ink");
  return sheet.put(asked, 0, sheet.height + 4);
};

export const picture: Picture<Input> = (now, context) => {
  const tree = treeOf(now.variable("root"));
  const here = standingIn(tree, now) ?? justInserted(tree, now);
  const drawn = (place?: Place) => (place && (isNode(place) || place === (here ?? tree)) ? place : undefined);
  const shown = placesOf(tree).filter(drawn);
  const isOnPath = (place: Place) => !!here && placesOf(place).includes(here);

  function cellOf(place: Place) {
    if (!isNode(place)) return GAP;
    const slot = place.link.at("key");
    const usual = place === here ? "now" : isOnPath(place) ? "read" : "plain";
    // A copied key is in two nodes for a while. The id goes with the copy, which slides up.
    const isFirst = shown.find((other) => other.key === place.key) === place;
    const id = isFirst ? `${place.key}` : `${place.key}:${shown.indexOf(place)}`;
    const fill = now.variable("successor").equals(place.link) ? "group1" : undefined;
    return { id, text: slot.text, look: context.blames(slot) ? "bad" : usual, fill, slot } as const;
  }

  const sheet = binaryTree(drawn(tree), {
    ...roomOf(now),
    pitch: 37,
    level: 44,
    left: ({ children }) => drawn(children[0]),
    right: ({ children }) => drawn(children[1]),
    node: (place) => ({
      ...cellOf(place),
      name: isNode(place) ? cellOf(place).id : undefined,
      edge: { look: isOnPath(place) ? "read" : "plain", dashed: !isNode(place) },
    }),
  });

  // Each key drops straight down, to its place in the sorted row.
  const y = sheet.height + 8;
  const boxOf = (place: Place) => ({ ...sheet.boxOf(cellOf(place).id), y, height: 28 });
  const inRange = placesOf(here ?? tree).filter(drawn);
  for (const place of shown) {
    const { id, look, ...cell } = cellOf(place);
    sheet.cell(`row:${id}`, boxOf(place), { ...cell, look: inRange.includes(place) ? look : "done" });
  }
  const [first, last] = [inRange[0], inRange.at(-1)];
  if (here && first && last) {
    // Until the successor's own node has gone, the range holds its lower end too.
    const label = rangeOf(here).replace("(", first.key === here.low ? "[" : "(");
    drawSpan(sheet, { from: boxOf(first).x, to: boxOf(last).x + boxOf(last).width, label }, y + 29);
  }
  sheet.height = y + 58;
  return { ...stacked([sheet, inputOf(now, context)], 2), tables: [[["root", ...keysOf(tree).map(String)]]] };
};

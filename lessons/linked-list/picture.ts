import {
  array,
  type Cell,
  type LinkedNode,
  type Look,
  linked,
  nodeWidth,
  type Picture,
  row,
  Sheet,
  type Slot,
  stacked,
} from "gaam";
import { chainFrom, everyNode, holds, type Input, valueIn } from "./nodes.ts";

const POINTERS = ["head", "node", "done", "rest", "after"];

export const picture: Picture<Input> = (now, { blames, cellOf }) => {
  const [{ values }, all, swipes] = [now.input, everyNode(now), now.calls("toggle")];
  const characters = Math.max(2, ...values.map((value) => `${value}`.length));
  const pointers = POINTERS.map((name) => ({ name, slot: now.variable(name) }));
  const [reached, done] = [pointers.flatMap(({ slot }) => chainFrom(slot)), chainFrom(now.variable("done"))];
  // A node that the latest call has cut off stays on show, faintly, until the next.
  const began = [...swipes, ...now.calls("reverse_list")].at(-1)?.calledAt ?? 1;
  const earlier = chainFrom(now.asOf(began).variable("head"));
  const edits = all.map((node) => node.at("next").asOf(now.step).writtenAt ?? 0);
  const idOf = (node: Slot) => `node${all.findIndex((each) => each.equals(node))}`;

  const nodes = all.flatMap((node, at): LinkedNode[] => {
    const [value, next] = [node.at("value").asOf(now.step), node.at("next").asOf(now.step)];
    const [id, text] = [idOf(node), at === 0 ? "" : `${valueIn(node)}`];
    const linksOf = (look: Look) =>
      next.kind === "none" || next.kind === "record"
        ? [{ to: next.kind === "none" ? undefined : idOf(next), look, slot: next }]
        : [];
    if (!holds(reached, node)) {
      const look = blames(value) ? "bad" : "blank";
      const faint = { id, text, look, stroke: "muted", dashed: true, links: linksOf("blank") } as const;
      return holds(earlier, node) ? [faint] : [];
    }
    const isNew = at > 0 && !holds(earlier, node);
    const isEdited = isNew || (edits[at] === Math.max(...edits) && next.isNewerThan(began));
    const usual = cellOf(value, at === 0 ? "blank" : holds(done, node) ? "done" : "plain");
    const tag = pointers.flatMap(({ name, slot }) => (slot.equals(node) ? name : [])).join(",");
    const links = linksOf(blames(next) ? "bad" : isEdited ? "now" : next.justRead ? "read" : "plain");
    const look = isNew && !blames(value) ? "now" : usual.look;
    return [{ ...usual, id, text, look, tag, links, name: at === 0 ? "head" : text }];
  });
  const list = linked(nodes, all.map(idOf), nodeWidth(characters) + 2, { hasFields: true });

  // A null pointer has no node to stand over.
  const nulls = new Sheet(300, 22);
  const told = pointers.flatMap(({ name, slot }) => (slot.kind === "none" ? `${name} = ${slot.text}` : []));
  if (!now.finished)
    nulls.text(nulls.width / 2, 8, told.slice(0, 2).join(", "), "nowInk", { size: 14, bold: true });

  const current = now.frame("toggle") ? swipes.length - 1 : -1;
  const cells = values.map(
    (value, at): Cell => ({
      text: `${value}`,
      look: at === current ? "read" : at < swipes.length ? "done" : "plain",
      slot: now.variable("values").at(at),
    }),
  );
  const input = array(cells, { name: "values", characters, indexes: false, spot: () => undefined });
  const found = (now.finished ? now.result : now.variable("found")).items().map((slot) => cellOf(slot));
  const capacity = Math.max(1, Math.min(values.length, now.last.result.length));
  return stacked([input, list, nulls, row(found, { name: "found", capacity, characters })], 4);
};

// Records that point at each other, as a list or a tree.
import { arrow, toward } from "../scene/arrow.ts";
import { centreOf } from "../scene/camera.ts";
import type { Box, Mark, Scene } from "../scene/scene.ts";
import type { TraceSlot } from "../trace/slot.ts";
import type { Look } from "../views/cells.ts";
import { type Branch, forest, nodeMarks, nodeWidth } from "../views/forest.ts";
import { itemsOf, linksIn, type Scope, typeNameOf } from "./scope.ts";
import type { Tile } from "./tile.ts";
import { steady } from "./trees.ts";
import { labelOf, lookOf, nameLabel } from "./values.ts";

const MOST_NODES = 48;
const BACKWARDS = /^(parent|par|prev|previous|up|father|fail|link|suffix)$/i;
const LIST = { width: 480, gap: 34, row: 84, height: 32, margin: 22 };

/** The nodes that can be reached at one step, by their object, and the variables that point at each. */
class Reach {
  readonly nodes = new Map<number, TraceSlot>();
  private readonly tags = new Map<number, string[]>();

  constructor(
    private readonly scope: Scope,
    readonly type: string,
  ) {
    const starts = scope.variables.flatMap(({ slot }) => (slot.length < 1000 ? linksIn(slot, type) : []));
    const visit = (node: TraceSlot) => {
      if (this.nodes.has(node.object) || this.nodes.size >= MOST_NODES) return;
      this.nodes.set(node.object, node);
      for (const field of itemsOf(node)) linksIn(field, type).forEach(visit);
    };
    starts.forEach(visit);
    if (this.nodes.size === MOST_NODES) {
      // There are too many to draw, so those come first that the run has just moved to.
      this.nodes.clear();
      starts.sort((a, b) => b.write - a.write).forEach(visit);
    }
    const held = new Set<number>();
    for (const { name, slot } of scope.nearby) {
      // `self.head` and `queue.head` are one slot.
      if (!this.nodes.has(slot.object) || (name.includes(".") && held.has(slot.write))) continue;
      held.add(slot.write);
      this.tags.set(slot.object, [
        ...(this.tags.get(slot.object) ?? []),
        nameLabel(name.replace(/.*\./, "")),
      ]);
    }
  }

  describe(node: TraceSlot, links: readonly string[]): Omit<Branch, "children"> {
    const fields = node
      .entries()
      .filter(
        ({ key, slot }) =>
          !links.includes(key as string) && (slot.object < 0 || slot.kind === "text") && slot.kind !== "none",
      );
    const looks = fields.map(({ slot }) => lookOf(slot));
    const isNew = node.trace.objects.step.get(node.object) === this.scope.step;
    const look: Look = isNew || looks.includes("now") ? "now" : looks.includes("read") ? "read" : "plain";
    const text = fields
      .slice(0, 2)
      .map(({ slot }) => labelOf(slot))
      .join(" ");
    return {
      id: `${node.object}`,
      text,
      look,
      slot: fields[0]?.slot,
      tag: this.tags.get(node.object)?.join(","),
    };
  }
}

function treeOf(reach: Reach, links: readonly string[], width: number): Scene {
  const forwards = links.filter((name) => !BACKWARDS.test(name));
  const childrenOf = (node: TraceSlot) =>
    forwards.flatMap((name) => {
      const field = node.at(name);
      const entries = /^(sequence|map|set)$/.test(field.kind)
        ? field.entries(MOST_NODES)
        : [{ key: "", slot: field }];
      const named = entries.map(({ key, slot }) => ({
        slot,
        text: typeof key === "object" ? labelOf(key) : entries.length > 8 ? `${key}` : "",
      }));
      return entries.length > 2 ? named.filter(({ slot }) => slot.kind === "record") : named;
    });
  const inner = new Set([...reach.nodes.values()].flatMap(childrenOf).map(({ slot }) => slot.object));
  const drawn = new Set<number>();
  const branch = (node: TraceSlot, edge?: Branch["edge"]): Branch | undefined => {
    if (!reach.nodes.has(node.object) || drawn.has(node.object)) return undefined;
    drawn.add(node.object);
    const children = childrenOf(node).map(({ slot, text }) =>
      branch(slot, { text, look: slot.justWritten ? "now" : slot.justRead ? "read" : "plain" }),
    );
    return { ...reach.describe(node, links), edge, children: children.some(Boolean) ? children : [] };
  };
  // Roots first; whatever is left lies on a cycle.
  const inOrder = [...reach.nodes.values()].sort(
    (a, b) => Number(inner.has(a.object)) - Number(inner.has(b.object)),
  );
  return forest(
    inOrder.flatMap((node) => branch(node) ?? []),
    width,
  );
}

/** Nodes keep their places in `order`, so that it is the arrows that are seen to change. */
function listOf(reach: Reach, links: readonly string[], width: number, order: readonly number[]): Scene {
  const known = [...new Set([...order, ...reach.nodes.keys()])];
  const places = known.length > MOST_NODES ? [...reach.nodes.keys()] : known;
  const columns = Math.max(2, Math.floor(LIST.width / (width + LIST.gap)));
  const boxOf = (object: number): Box => {
    const at = places.indexOf(object);
    const row = Math.floor(at / columns);
    // Rows run to and fro, so that no arrow has to cross one.
    const column = row % 2 === 0 ? at % columns : columns - 1 - (at % columns);
    return {
      x: LIST.margin + column * (width + LIST.gap),
      y: LIST.margin + row * LIST.row,
      width,
      height: LIST.height,
    };
  };
  const nodes = [...reach.nodes.values()];
  const arrows = nodes.flatMap((node) =>
    links.flatMap((name): Mark[] => {
      const [field, from] = [node.at(name), centreOf(boxOf(node.object))];
      const tone = field.justWritten ? "now" : field.justRead ? "readInk" : "muted";
      if (field.object === node.object)
        return arrow({ x: from.x - 9, y: from.y + 16 }, { x: from.x + 9, y: from.y + 16 }, tone, -1.6);
      if (field.kind === "record" && !reach.nodes.has(field.object))
        return [{ shape: "text", x: from.x, y: from.y + 24, text: "…", size: 15 }];
      if (!reach.nodes.has(field.object))
        return field.kind === "none" && name === links[0]
          ? [{ shape: "path", path: `M${from.x} ${from.y + 16}v9m-6 0h12`, stroke: tone, strokeWidth: 2 }]
          : [];
      const to = centreOf(boxOf(field.object));
      const isFar = from.y === to.y && Math.abs(to.x - from.x) > width + LIST.gap + 1;
      if (isFar)
        return arrow({ x: from.x, y: from.y + 16 }, { x: to.x, y: to.y + 17 }, tone, 50 / (from.x - to.x));
      const clear = from.y === to.y ? width / 2 + 1 : LIST.height / 2 + 6;
      return arrow(toward(from, to, clear), toward(to, from, clear), tone, links.length > 1 ? 0.3 : 0);
    }),
  );
  const described = nodes.map((node) => ({ ...reach.describe(node, links), box: boxOf(node.object) }));
  return {
    width: Math.min(columns, Math.max(1, places.length)) * (width + LIST.gap) - LIST.gap + 2 * LIST.margin,
    height: Math.max(1, Math.ceil(places.length / columns)) * LIST.row,
    marks: [...arrows, ...described.flatMap((node) => nodeMarks(node, node.box))],
    focus: described.find(({ look }) => look === "now")?.box,
    tables: nodes.length > 0 ? [[described.map(({ text }) => text)]] : [],
  };
}

export function nodesTile(type: string, scopes: readonly Scope[]): Tile {
  const reaches = scopes.map((scope) => new Reach(scope, type));
  const fullest = reaches.reduce((best, reach) => (reach.nodes.size > best.nodes.size ? reach : best));
  const nodes = reaches
    .filter((reach, at) => reach === fullest || at % 8 === 0)
    .flatMap((reach) => [...reach.nodes.values()]);
  const fields = nodes.flatMap((node) => node.entries());
  const used = new Set(fields.filter(({ slot }) => linksIn(slot, type).length > 0).map(({ key }) => key));
  // A tree that only ever leans one way still has both sides.
  const links = [...new Set(fields.map(({ key }) => key as string))].filter(
    (name) => used.has(name) || /^(left|right|l|r)$/.test(name),
  );
  const width = nodeWidth(Math.max(...nodes.map((node) => fullest.describe(node, links).text.length)));
  const isSingle = fields.every(
    ({ key, slot }) => !used.has(key) || slot.object < 0 || typeNameOf(slot) === type,
  );
  const isList = isSingle && links.filter((name) => !BACKWARDS.test(name)).length <= 1;
  // The first time that all the nodes are in one chain is their natural order.
  const isChain = (reach: Reach) =>
    [...reach.nodes.values()].every(
      (node, at, all) => at === 0 || links.some((name) => all[at - 1]?.at(name).object === node.object),
    );
  const natural =
    reaches.find((reach) => reach.nodes.size === fullest.nodes.size && isChain(reach)) ?? fullest;
  const order = [...new Set([natural, ...reaches].flatMap((reach) => [...reach.nodes.keys()]))];
  const draw = (reach: Reach) => (isList ? listOf(reach, links, width, order) : treeOf(reach, links, width));
  const centred = steady(reaches.map(draw));
  return (scope) => centred(draw(new Reach(scope, type)));
}

import type { Scene } from "../scene/scene.ts";
import type { TraceSlot } from "../trace/slot.ts";
import { type Branch, nodeWidth } from "../views/branches.ts";
import type { Look } from "../views/cells.ts";
import { forest } from "../views/forest.ts";
import { linked } from "../views/linked.ts";
import { itemsOf, linksIn, type Scope, typeNameOf } from "./scope.ts";
import type { Tile } from "./tile.ts";
import { steady } from "./trees.ts";
import { labelOf, lookOf, nameLabel } from "./values.ts";

const MOST_NODES = 48;
const BACKWARDS = /^(parent|par|prev|previous|up|father|fail|link|suffix)$/i;

/** The nodes that can be reached at one step, by their object, and the variables that point at each. */
class Reach {
  readonly nodes = new Map<number, TraceSlot>();
  private readonly tags = new Map<number, string[]>();

  constructor(
    private readonly scope: Scope,
    type: string,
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

function listOf(reach: Reach, links: readonly string[], width: number, order: readonly number[]): Scene {
  const known = [...new Set([...order, ...reach.nodes.keys()])];
  const nodes = [...reach.nodes.values()].map((node) => ({
    ...reach.describe(node, links),
    links: links
      .map((name) => node.at(name))
      .filter(({ kind }) => kind === "record" || kind === "none")
      .map((field) => ({ to: field.kind === "none" ? undefined : `${field.object}`, look: lookOf(field) })),
  }));
  return linked(nodes, (known.length > MOST_NODES ? [...reach.nodes.keys()] : known).map(String), width);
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

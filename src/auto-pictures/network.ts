import type { TraceSlot } from "../trace/slot.ts";
import type { Look } from "../views/cells.ts";
import { type Edge, graph } from "../views/graph.ts";
import { layOut, layOutTree } from "../views/graph-layout.ts";
import type { Arc, Network } from "./edges.ts";
import type { Profile } from "./profile.ts";
import { itemsOf, type Scope } from "./scope.ts";
import type { Surroundings, Tile } from "./tile.ts";
import { labelOf, lookOf, weightLabel } from "./values.ts";

const MARKED = /vis|seen|used|mark|done|settled/i;
const NOTED = /^d$|dis|depth|level|cost|deg|colou?r|comp/i;

const valueAt = (slot: TraceSlot | undefined, vertex: string) =>
  slot?.at(/^\d+$/.test(vertex) ? Number(vertex) : vertex);

/** A graph, laid out once for the whole run. Arrays such as `visited` and `dist` show on its vertices. */
export function graphTile(profile: Profile, network: Network, { profiles, mentions }: Surroundings): Tile {
  const arcs = network.arcsIn(profile.fullest);
  const ends = arcs.flatMap(({ from, to }) => [from, to]);
  // A program that counts from 1 leaves row 0 empty.
  const vertices = [...new Set([...network.vertices.filter((name) => name !== "0"), ...ends])];
  vertices.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const nameOf = ({ from, to, weight }: Omit<Arc, "slot">) => JSON.stringify([from, to, weight]);
  const reversed = (arc: Arc) => nameOf({ ...arc, from: arc.to, to: arc.from });
  const all = new Set(arcs.map(nameOf));
  const isSymmetric = arcs.every((arc) => all.has(reversed(arc)));
  const drawn = arcs.filter(({ from, to }) => !isSymmetric || vertices.indexOf(from) <= vertices.indexOf(to));
  const edges = drawn.map(
    ({ from, to, weight = 0 }): Edge => [vertices.indexOf(from), vertices.indexOf(to), weight],
  );
  const directed = !isSymmetric && network.form !== "edges";
  const weighted = drawn.some(({ weight }) => weight !== undefined);
  const root = directed
    ? Math.max(
        0,
        vertices.findIndex((name) => arcs.every(({ to }) => to !== name)),
      )
    : 0;
  // With no weights to make room for, vertices can sit closer.
  const spacing = weighted ? 1 : 0.7;
  const places =
    layOutTree(vertices.length, edges, root) ??
    layOut(vertices.length, edges).map(({ x, y }) => ({ x: x * spacing, y: y * spacing }));
  const walkers = mentions.walkersOf(profile.candidate.spellings);
  const companion = (names: RegExp) =>
    profiles.find(
      (each) => each !== profile && each.breadth === 0 && names.test(each.name.replace(/.*\./, "")),
    )?.name ?? "";
  const [marked, noted] = [companion(MARKED), companion(NOTED)];

  const latest = (scope: Scope, names: readonly string[]) =>
    names
      .flatMap((name) => scope.near(name) ?? [])
      .map((slot) => (slot.object >= 0 && slot.kind !== "text" ? slot.at(0).asOf(slot.step) : slot))
      .sort((a, b) => b.write - a.write);
  return (scope) => {
    const slot = scope.find(profile.name);
    const present = new Map((slot ? network.arcsIn(slot) : []).map((arc) => [nameOf(arc), arc]));
    const [current] = scope.now.finished
      ? []
      : latest(
          scope,
          walkers.rows.filter((name) => !walkers.along.includes(name) || walkers.rows.length === 1),
        );
    const here = current && labelOf(current);
    const neighbours = latest(scope, walkers.along).filter((each) => current && each.write > current.write);
    const there = neighbours
      .sort((a, b) => a.write - b.write)
      .map(labelOf)
      .find((to) => [...present.values()].some((arc) => arc.from === here && arc.to === to));
    const [marks, notes] = [scope.find(marked), scope.find(noted)];
    const members = marks?.kind === "set" ? itemsOf(marks).map(labelOf) : undefined;
    const lookAt = (name: string): Look => {
      const mark = members ? undefined : valueAt(marks, name);
      if (name === here) return "now";
      if (name === there) return "read";
      return members?.includes(name) || mark?.boolean || (mark?.number ?? 0) > 0 ? "done" : "plain";
    };
    const scene = graph(vertices.length, edges, {
      directed,
      weight: (weight) => (weighted ? weightLabel(weight) : undefined),
      places,
      vertex(at) {
        const label = vertices[at] as string;
        const note = valueAt(notes, label);
        return { label, look: slot ? lookAt(label) : "blank", ...(note && { note: labelOf(note) }) };
      },
      edge(_, at) {
        const arc = drawn[at] as Arc;
        const found = [nameOf(arc), ...(isSymmetric ? [reversed(arc)] : [])].flatMap(
          (name) => present.get(name) ?? [],
        );
        const looks = found.map((each) =>
          each.from === here && each.to === there ? "read" : lookOf(each.slot),
        );
        return looks.includes("now")
          ? "now"
          : looks.includes("read")
            ? "read"
            : found.length > 0
              ? "plain"
              : undefined;
      },
    });
    const lists = vertices.map((name) => [
      `${name}:`,
      ...[...present.values()].filter(({ from }) => from === name).map(({ to }) => to),
    ]);
    return { ...scene, tables: slot ? [lists] : [] };
  };
}

import type { Scene } from "../scene/scene.ts";
import type { TraceSlot } from "../trace/slot.ts";
import type { Look } from "../views/cells.ts";
import { type EdgeLook, graph } from "../views/graph.ts";
import { type Epoch, Epochs, named, reversed } from "./epochs.ts";
import type { Profile } from "./profile.ts";
import { itemsOf, type Scope } from "./scope.ts";
import type { Arc } from "./shapes/edges.ts";
import type { Network } from "./shapes/network.ts";
import type { Surroundings, Tile } from "./tile.ts";
import { steady } from "./trees.ts";
import { labelOf, lookOf, weightLabel } from "./values.ts";

const MARKED = /vis|seen|used|mark|done|settled/i;
const NOTED = /^d$|dis|depth|level|cost|deg|colou?r|comp/i;
/** Of a run with more graphs than this, the first few set the picture's size. */
const MEASURED = 12;

const valueAt = (slot: TraceSlot | undefined, vertex: string) =>
  slot?.at(/^\d+$/.test(vertex) ? Number(vertex) : vertex);

const latest = (scope: Scope, names: readonly string[]) =>
  names
    .flatMap((name) => scope.near(name) ?? [])
    .map((slot) => (slot.object >= 0 && slot.kind !== "text" ? slot.at(0) : slot))
    .sort((a, b) => b.write - a.write);

/** A graph, which follows the run. Arrays such as `visited` and `dist` show on its vertices. */
export function graphTile(profile: Profile, network: Network, surroundings: Surroundings): Tile {
  const { profiles, mentions } = surroundings;
  const epochs = new Epochs(profile, network, surroundings);
  const walkers = mentions.walkersOf(profile.candidate.spellings);
  const companion = (names: RegExp) =>
    profiles.find(
      (each) => each !== profile && each.breadth === 0 && names.test(each.name.replace(/.*\./, "")),
    )?.name ?? "";
  const [marked, noted] = [companion(MARKED), companion(NOTED)];

  /** The vertex whose row is being walked, and the neighbour that the walk has got to. */
  function walkAt(scope: Scope, arcs: readonly Arc[]): (string | undefined)[] {
    const rows = walkers.rows.filter((name) => !walkers.along.includes(name) || walkers.rows.length === 1);
    const [current] = scope.now.finished ? [] : latest(scope, rows);
    const here = current && labelOf(current);
    const along = network.form === "lists" || network.form === "matrix" ? latest(scope, walkers.along) : [];
    const neighbours = along.filter((each) => current && each.write > current.write).reverse();
    return [
      here,
      neighbours.map(labelOf).find((to) => arcs.some((arc) => arc.from === here && arc.to === to)),
    ];
  }

  function draw(epoch: Epoch, present: ReadonlyMap<string, Arc>, scope?: Scope): Scene {
    const { vertices, drawn } = epoch;
    if (vertices.length === 0) return { width: 1, height: 1, marks: [] };
    const [here, there] = scope ? walkAt(scope, [...present.values()]) : [];
    const [marks, notes] = [scope?.find(marked), scope?.find(noted)];
    const members = marks?.kind === "set" ? itemsOf(marks, vertices.length).map(labelOf) : undefined;
    const lookAt = (name: string): Look => {
      const mark = members ? undefined : valueAt(marks, name);
      if (name === here) return "now";
      if (name === there) return "read";
      return members?.includes(name) || mark?.boolean || (mark?.number ?? 0) > 0 ? "done" : "plain";
    };
    const edgeLook = (name: string): EdgeLook | undefined => {
      const found = [name, ...(epochs.isTwoWay ? [reversed(name)] : [])].flatMap(
        (each) => present.get(each) ?? [],
      );
      const looks = found.map((arc) => (arc.from === here && arc.to === there ? "read" : lookOf(arc.slot)));
      return found.length === 0
        ? undefined
        : ((["now", "read"] as const).find((look) => looks.includes(look)) ?? "plain");
    };
    const isWeighted = epoch.isWeighted;
    return graph(vertices.length, epoch.edges, {
      directed: epoch.isDirected,
      weight: (weight) => (isWeighted ? weightLabel(weight) : undefined),
      places: epoch.places,
      vertex(at) {
        const label = vertices[at] as string;
        const note = valueAt(notes, label);
        const slot =
          note ?? valueAt(members ? undefined : marks, label) ?? valueAt(scope?.find(profile.name), label);
        return { label, slot, look: scope ? lookAt(label) : "blank", ...(note && { note: labelOf(note) }) };
      },
      edge: (_, at) => edgeLook(drawn[at] as string),
    });
  }

  const centred = steady(epochs.all.slice(0, MEASURED).map(({ epoch }) => draw(epoch, epoch.arcs)));
  return (scope) => {
    const slot = scope.find(profile.name);
    const present = named(slot ? epochs.arcsIn(slot, scope) : []);
    const epoch = epochs.at(scope.step, slot, present);
    const arcs = [...present.values()];
    const lists = epoch.vertices.map((name) => [
      `${name}:`,
      ...arcs.flatMap(({ from, to }) => (from === name ? to : [])),
    ]);
    const isThere = (name: string) => present.has(name) || (epochs.isTwoWay && present.has(reversed(name)));
    const edges = epoch.drawn.filter(isThere).map((name) => JSON.parse(name).slice(0, 2));
    return { ...centred(draw(epoch, present, slot && scope)), tables: slot ? [lists] : [], edges };
  };
}

// A program with several test cases keeps several graphs in one variable. Each is laid out by itself.
import type { Point } from "../scene/scene.ts";
import type { TraceSlot } from "../trace/slot.ts";
import type { Edge } from "../views/graph.ts";
import { layOut, layOutTree } from "../views/graph-layout.ts";
import type { Profile } from "./profile.ts";
import { type Arc, rowsOf } from "./shapes/edges.ts";
import { isSymmetric, type Network } from "./shapes/network.ts";
import type { Surroundings } from "./tile.ts";

const PROBES = 120;

/** Parallel arcs are told apart by their order. */
export function named(arcs: readonly Arc[]): Map<string, Arc> {
  const names = new Map<string, Arc>();
  for (const arc of arcs) {
    let copy = 0;
    while (names.has(nameOf(arc, copy))) copy++;
    names.set(nameOf(arc, copy), arc);
  }
  return names;
}

const nameOf = ({ from, to, weight }: Omit<Arc, "slot">, copy: number) =>
  JSON.stringify([from, to, weight, copy]);

export function reversed(name: string): string {
  const [from, to, weight, copy] = JSON.parse(name);
  return nameOf({ from: to, to: from, weight }, copy);
}

const isWithin = (some: ReadonlyMap<string, Arc>, all: ReadonlyMap<string, Arc>) =>
  [...some.keys()].every((name) => all.has(name));

/** One graph, at its fullest. */
export class Epoch {
  readonly vertices: string[];
  /** The names of the arcs to draw, of which an undirected edge has one. */
  readonly drawn: string[];
  readonly edges: Edge[];
  readonly isDirected: boolean;
  private placed: Point[] | undefined;

  constructor(
    readonly arcs: ReadonlyMap<string, Arc>,
    readonly slot: TraceSlot | undefined,
    { form }: Network,
    length: number,
    isTwoWay: boolean,
  ) {
    const all = [...arcs.values()];
    const ends = all.flatMap(({ from, to }) => [from, to]);
    const rows = slot && form !== "edges" ? rowsOf(slot, length).map(([name]) => name) : [];
    // Row 0 of a program that counts from 1 is no vertex, and nor are the spare rows after the last.
    const last = slot?.kind === "map" ? 0 : Math.max(0, ...ends.map(Number));
    const lone = rows.filter(
      (name) =>
        slot?.kind === "map" ||
        (name !== "0" && Number(name) <= last) ||
        (name !== "0" && slot?.length === last + 2 && ends.includes("0")),
    );
    this.vertices = [...new Set([...lone, ...ends])].sort((a, b) =>
      a.localeCompare(b, "en", { numeric: true }),
    );
    const index = new Map(this.vertices.map((name, at) => [name, at]));
    const placeOf = (name: string) => index.get(name) as number;
    const isFirstOfTwo = (name: string, { from, to }: Arc) =>
      from === to
        ? form === "matrix" || JSON.parse(name)[3] % 2 === 0
        : placeOf(from) < placeOf(to) || !arcs.has(reversed(name));
    const drawn = [...arcs].filter(([name, arc]) => !isTwoWay || isFirstOfTwo(name, arc));
    this.drawn = drawn.map(([name]) => name);
    this.edges = drawn.map(([, { from, to, weight = 0 }]) => [placeOf(from), placeOf(to), weight]);
    this.isDirected = !isTwoWay && form !== "edges";
  }

  get isWeighted(): boolean {
    return [...this.arcs.values()].some(({ weight }) => weight !== undefined);
  }

  get places(): Point[] {
    const { vertices, edges } = this;
    const root = this.isDirected
      ? Math.max(
          0,
          vertices.findIndex((_, at) => edges.every(([, to]) => to !== at)),
        )
      : 0;
    // With no weights to make room for, vertices can sit closer.
    const spacing = this.isWeighted ? 1 : 0.7;
    this.placed ??=
      layOutTree(vertices.length, edges, root) ??
      layOut(vertices.length, edges).map(({ x, y }) => ({ x: x * spacing, y: y * spacing }));
    return this.placed;
  }
}

export class Epochs {
  /** Each with the last step at which it was seen. */
  readonly all: { until: number; epoch: Epoch }[];
  readonly isTwoWay: boolean;

  constructor(
    private readonly profile: Profile,
    private readonly network: Network,
    { scopeAt, steps }: Surroundings,
  ) {
    const even = Array.from({ length: PROBES }, (_, at) => Math.ceil(((at + 1) * steps) / PROBES));
    const probes = [...new Set([...even, ...profile.candidate.samples.map(({ step }) => step)])].sort(
      (a, b) => a - b,
    );
    const found: { until: number; slot: TraceSlot; arcs: Map<string, Arc> }[] = [];
    let before = new Map<string, Arc>();
    for (const step of probes) {
      const scope = scopeAt(step);
      const slot = scope.find(profile.name);
      if (!slot) continue;
      const [arcs, last] = [named(this.arcsIn(slot, scope)), found.at(-1)];
      const grows = last && before.size === last.arcs.size && isWithin(before, arcs);
      if (
        last?.slot.object === slot.object &&
        (grows || (isWithin(arcs, before) && isWithin(arcs, last.arcs)))
      )
        Object.assign(last, { until: step }, grows && { slot, arcs });
      else found.push({ until: step, slot, arcs });
      before = arcs;
    }
    this.isTwoWay =
      network.form !== "edges" && isSymmetric(network.arcsIn(profile.fullest, scopeAt(profile.fullest.step)));
    this.all = found.map(({ until, slot, arcs }) => ({ until, epoch: this.epochOf(arcs, slot) }));
  }

  arcsIn(...where: Parameters<Network["arcsIn"]>): Arc[] {
    return this.network.arcsIn(...where).filter(({ from, to }) => from && to);
  }

  /** The one that has all the arcs of a step. */
  at(step: number, slot: TraceSlot | undefined, present: ReadonlyMap<string, Arc>): Epoch {
    const next = this.all.findIndex(({ until }) => until >= step);
    const near = (next < 0 ? this.all.slice(-1) : [this.all[next], this.all[next - 1]]).flatMap(
      (each) => each?.epoch ?? [],
    );
    return (
      near.find((epoch) => !slot || (epoch.slot?.object === slot.object && isWithin(present, epoch.arcs))) ??
      this.epochOf(present, slot)
    );
  }

  private epochOf(arcs: ReadonlyMap<string, Arc>, slot: TraceSlot | undefined): Epoch {
    return new Epoch(arcs, slot, this.network, this.profile.length, this.isTwoWay);
  }
}

import { Mentions } from "../languages/mentions.ts";
import { compose } from "../scene/arrange.ts";
import { fitScale, type Size } from "../scene/camera.ts";
import { type Point, type Scene, textWidth } from "../scene/scene.ts";
import type { Trace } from "../trace/trace.ts";
import type { Choices, Offer, PictureReport } from "./choices.ts";
import { isWorthDrawing, type Option, optionsFor } from "./choose.ts";
import { nodesTile } from "./nodes.ts";
import { Profile } from "./profile.ts";
import { Scope } from "./scope.ts";
import { columnsOf } from "./shapes/column.ts";
import { givenRows } from "./shapes/network.ts";
import { Subscripts } from "./subscripts.ts";
import { Survey } from "./survey.ts";
import type { Surroundings, Tile, View } from "./tile.ts";
import { Usage } from "./usage.ts";
import { nameLabel } from "./values.ts";

const MOST_UNASKED = 4;
const MOST_OFFERED = 24;
const MOST_COLUMNS = 12;
const TITLE = 20;
const GAP = { x: 22, y: 10 };
/** A picture that shows the shape of the data comes before a row of values. */
const STRUCTURAL: readonly View[] = [
  "graph",
  "nodes",
  "grid",
  "bars",
  "forest",
  "segments",
  "fenwick",
  "trie",
  "plane",
];

interface Drawable {
  readonly name: string;
  /** Best first. */
  readonly views: readonly View[];
  /** How much it matters; 0 if it is only drawn on request. */
  readonly weight: number;
  readonly tile: (view: View) => Tile;
}

function titled(name: string, scene: Scene, isThere: boolean): Scene {
  const text = nameLabel(name);
  const title = {
    shape: "text",
    x: 0,
    y: 8,
    text,
    size: 14,
    align: "left",
    bold: true,
    fill: isThere ? "ink" : "muted",
  } as const;
  const heading = {
    width: textWidth(text, 14),
    height: TITLE,
    marks: [title],
    tables: scene.tables?.length ? [[[`${name}:`]]] : [],
  };
  return compose([
    [heading, { x: 0, y: 0 }],
    [scene, { x: 0, y: TITLE }],
  ]);
}

/** In rows no wider than `width`. */
function shelve(scenes: readonly Scene[], width: number): Scene {
  let [x, y, bottom] = [0, 0, 0];
  return compose(
    scenes.map((scene): [Scene, Point] => {
      if (x > 0 && x + scene.width > width) [x, y] = [0, bottom + GAP.y];
      const at = { x, y };
      [x, bottom] = [x + scene.width + GAP.x, Math.max(bottom, y + scene.height)];
      return [scene, at];
    }),
  );
}

/** The pictures of a program that has no lesson, chosen from its trace alone. */
export class Pictures {
  private readonly nodeTypes: ReadonlySet<string>;
  private readonly drawables: Drawable[];
  private readonly tiles = new Map<string, Tile>();

  /** It looks at the first `steps` steps. */
  constructor(
    private readonly trace: Trace,
    steps: number,
  ) {
    const usage = new Usage(trace, steps);
    const survey = new Survey(trace, usage, steps);
    this.nodeTypes = survey.nodeTypes;
    const profiles = [...survey.candidates.values()]
      .filter(({ isDerived }) => !isDerived)
      .map((candidate) => new Profile(candidate, usage));
    const mentions = new Mentions(trace.program);
    const scopes = new Map(survey.scopes.map((scope) => [scope.step, scope]));
    const busiest = profiles
      .filter(({ length }) => length > 0)
      .sort((a, b) => b.touches - a.touches)
      .slice(0, MOST_OFFERED);
    const used = profiles.filter((profile) => busiest.includes(profile));
    const surroundings: Surroundings = {
      profiles,
      mentions,
      usage,
      steps,
      subscripts: new Subscripts(trace, usage, mentions),
      columns: used.flatMap(columnsOf).slice(0, MOST_COLUMNS),
      given: givenRows(trace.program),
      scopeAt: (step) => scopes.get(step) ?? new Scope(trace, step, this.nodeTypes),
    };
    const nodes = [...survey.nodeTypes].map(
      (type): Drawable => ({
        name: type,
        views: ["nodes"],
        weight: Number.MAX_VALUE,
        tile: () => nodesTile(type, survey.scopes),
      }),
    );
    this.drawables = [...nodes, ...drawables(used, surroundings)]
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MOST_OFFERED);
  }

  offers(choices: Choices): Offer[] {
    return this.drawables.map(({ name, views, weight }, rank) => {
      const { view, showing } = (Object.hasOwn(choices, name) && choices[name]) || {};
      const isShown = showing ? showing !== "hidden" : weight > 0 && rank < MOST_UNASKED;
      return {
        name,
        views,
        view: view && views.includes(view) ? view : (views[0] as View),
        isShown,
        isPinned: showing === "pinned",
      };
    });
  }

  /** The pictures on show whose variables exist at a step. A graph's edges are in the program's own numbering. */
  report(step: number): PictureReport[] {
    const scope = new Scope(this.trace, step, this.nodeTypes);
    return this.shown({}).flatMap(({ name, view }) => {
      if (!this.nodeTypes.has(name) && !scope.find(name)) return [];
      const edges = this.tileOf(
        name,
        view,
      )(scope).edges?.map((ends) => ends.map((end) => (/^-?\d+$/.test(end) ? Number(end) : end)));
      return { name, view, ...(edges && { edges }) };
    });
  }

  private shown(choices: Choices): Offer[] {
    return this.offers(choices)
      .filter(({ isShown }) => isShown)
      .sort((a, b) => Number(b.isPinned) - Number(a.isPinned));
  }

  private tileOf(name: string, view: View): Tile {
    const tile =
      this.tiles.get(`${view} ${name}`) ??
      (this.drawables.find((each) => each.name === name) as Drawable).tile(view);
    this.tiles.set(`${view} ${name}`, tile);
    return tile;
  }

  /** Nothing, if no variable is on show. The tiles are arranged to suit the screen. */
  scene(step: number, choices: Choices, screen: Size): Scene | undefined {
    const scope = new Scope(this.trace, step, this.nodeTypes);
    const scenes = this.shown(choices).map(({ name, view }) =>
      titled(
        name,
        this.tileOf(name, view)(scope),
        this.nodeTypes.has(name) || scope.find(name) !== undefined,
      ),
    );
    const widest = Math.max(...scenes.map(({ width }) => width));
    const arrangements =
      scenes.length > 0 ? [1, 1.3, 1.7, 2.1, 3].map((times) => shelve(scenes, widest * times)) : [];
    const best = arrangements.sort((a, b) => fitScale(b, screen) - fitScale(a, screen))[0];
    // Pointers' names reach a little past their cells.
    return (
      best &&
      compose([
        [
          { width: best.width + 24, height: best.height + 4, marks: [] },
          { x: 0, y: 0 },
        ],
        [best, { x: 12, y: 2 }],
      ])
    );
  }
}

function drawables(profiles: readonly Profile[], surroundings: Surroundings): Drawable[] {
  const all = profiles.map((profile) => ({ profile, options: optionsFor(profile, surroundings) }));
  const isShape = ({ view }: Option) => STRUCTURAL.includes(view);
  const covered = new Set(
    all.flatMap(({ profile, options }) => options[0]?.covers?.filter((other) => other !== profile) ?? []),
  );
  // A list of edges beside the lists that were built from it would be the same graph again.
  const hasRows = all.some(({ options: [best] }) => best?.view === "graph" && !best.isList);
  return all.map(({ profile, options }) => {
    const [best] = options as [Option];
    const isRepeated = covered.has(profile) || (hasRows && best.isList);
    const interest = (1 + profile.touches + 2 * profile.writes) * (isShape(best) ? 1e9 : 1);
    return {
      name: profile.name,
      views: options.map(({ view }) => view),
      weight: isWorthDrawing(profile, surroundings) && !isRepeated ? interest : 0,
      tile: (view) => (options.find((option) => option.view === view) as Option).tile(),
    };
  });
}

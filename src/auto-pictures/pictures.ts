import { Mentions } from "../languages/mentions.ts";
import { compose } from "../scene/arrange.ts";
import { fitScale, type Size } from "../scene/camera.ts";
import { type Point, type Scene, textWidth } from "../scene/scene.ts";
import type { Trace } from "../trace/trace.ts";
import type { Choices, Offer } from "./choices.ts";
import { isWorthDrawing, viewsFor } from "./choose.ts";
import { networkIn } from "./edges.ts";
import { gridTile } from "./matrix.ts";
import { graphTile } from "./network.ts";
import { nodesTile } from "./nodes.ts";
import { Profile } from "./profile.ts";
import { Scope } from "./scope.ts";
import { barsTile, cellsTile, tableTile } from "./strip.ts";
import { Subscripts } from "./subscripts.ts";
import { Survey } from "./survey.ts";
import type { Surroundings, Tile, View } from "./tile.ts";
import { forestTile, heapTile } from "./trees.ts";
import { Usage } from "./usage.ts";
import { nameLabel } from "./values.ts";

const MOST_UNASKED = 4;
const MOST_OFFERED = 24;
const TITLE = 20;
const GAP = { x: 22, y: 10 };
/** A picture that shows the shape of the data comes before a row of values. */
const STRUCTURAL: readonly View[] = ["graph", "nodes", "grid", "bars", "forest"];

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
    const surroundings = { profiles, mentions, subscripts: new Subscripts(trace, usage, mentions) };
    const nodes = [...survey.nodeTypes].map(
      (type): Drawable => ({
        name: type,
        views: ["nodes"],
        weight: Number.MAX_VALUE,
        tile: () => nodesTile(type, survey.scopes),
      }),
    );
    this.drawables = [
      ...nodes,
      ...profiles.filter(({ length }) => length > 0).map((profile) => drawable(profile, surroundings)),
    ]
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

  /** Nothing, if no variable is on show. The tiles are arranged to suit the screen. */
  scene(step: number, choices: Choices, screen: Size): Scene | undefined {
    const scope = new Scope(this.trace, step, this.nodeTypes);
    const shown = this.offers(choices)
      .filter(({ isShown }) => isShown)
      .sort((a, b) => Number(b.isPinned) - Number(a.isPinned));
    const scenes = shown.map(({ name, view }) => {
      const tile =
        this.tiles.get(`${view} ${name}`) ??
        (this.drawables.find((each) => each.name === name) as Drawable).tile(view);
      this.tiles.set(`${view} ${name}`, tile);
      return titled(name, tile(scope), view === "nodes" || scope.find(name) !== undefined);
    });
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

function drawable(profile: Profile, surroundings: Surroundings): Drawable {
  const network = profile.fullest.kind === "text" ? undefined : networkIn(profile, surroundings.mentions);
  const views = viewsFor(profile, network, surroundings);
  const interest =
    (1 + profile.touches + 2 * profile.writes) * (STRUCTURAL.includes(views[0] as View) ? 1e9 : 1);
  const makers = {
    cells: cellsTile,
    bars: barsTile,
    table: tableTile,
    grid: gridTile,
    heap: heapTile,
    forest: forestTile,
  };
  return {
    name: profile.name,
    views,
    weight: isWorthDrawing(profile, surroundings) ? interest : 0,
    tile: (view) =>
      network && view === "graph"
        ? graphTile(profile, network, surroundings)
        : makers[view as keyof typeof makers](profile, surroundings),
  };
}

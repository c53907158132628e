import type { Mentions } from "../languages/mentions.ts";
import type { Scene } from "../scene/scene.ts";
import type { Profile } from "./profile.ts";
import type { Scope } from "./scope.ts";
import type { Subscripts } from "./subscripts.ts";

export const VIEWS = ["cells", "bars", "table", "grid", "graph", "heap", "forest", "nodes"] as const;
export type View = (typeof VIEWS)[number];

/** One variable's picture. Its size is the same at every step. */
export type Tile = (scope: Scope) => Scene;

/** What is known of the whole run. */
export interface Surroundings {
  readonly subscripts: Subscripts;
  readonly profiles: readonly Profile[];
  readonly mentions: Mentions;
}

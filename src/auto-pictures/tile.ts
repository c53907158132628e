import type { Mentions } from "../languages/mentions.ts";
import type { Scene } from "../scene/scene.ts";
import type { Profile } from "./profile.ts";
import type { Scope } from "./scope.ts";
import type { Column } from "./shapes/column.ts";
import type { Subscripts } from "./subscripts.ts";
import type { Usage } from "./usage.ts";

export const VIEWS = [
  "cells",
  "bars",
  "table",
  "grid",
  "graph",
  "heap",
  "forest",
  "nodes",
  "segments",
  "fenwick",
  "trie",
  "plane",
] as const;
export type View = (typeof VIEWS)[number];

/** One variable's picture. Its size is the same at every step. A graph also gives the edges that it has drawn. */
export type Tile = (scope: Scope) => Scene & { readonly edges?: readonly (readonly [string, string])[] };

/** What is known of the whole run. */
export interface Surroundings {
  readonly subscripts: Subscripts;
  readonly profiles: readonly Profile[];
  readonly mentions: Mentions;
  readonly usage: Usage;
  readonly columns: readonly Column[];
  /** The short rows of the input, which may be edges. */
  readonly given: readonly string[][];
  readonly steps: number;
  scopeAt(step: number): Scope;
}

import type { View } from "./tile.ts";

/** What the reader has asked of one variable's picture. It holds for the whole run. */
export interface Choice {
  readonly view?: View;
  /** `pinned`: shown, and first. */
  readonly showing?: "shown" | "pinned" | "hidden";
}

export type Choices = Readonly<Record<string, Choice>>;

/** A variable that can be drawn, and how it is drawn now. */
export interface Offer {
  readonly name: string;
  readonly views: readonly View[];
  readonly view: View;
  readonly isShown: boolean;
  readonly isPinned: boolean;
}

export interface PictureReport {
  readonly name: string;
  readonly view: View;
  /** Of a graph. An undirected edge is listed once. */
  readonly edges?: readonly (readonly (number | string)[])[];
}

/** How an input is drawn by hand: a list as bars, rows of two as intervals, or an edge list as a graph. */
export type Sketch = { readonly input: string } & (
  | { readonly as: "bars"; readonly sorted?: boolean }
  | { readonly as: "intervals" }
  | { readonly as: "graph"; readonly directed?: boolean }
);

/** What a field allows a drawing to hold. For a graph, the items are edges and the numbers their weights. */
export interface FieldBounds {
  readonly numbers: { readonly min: number; readonly max: number } | undefined;
  readonly items: { readonly min: number; readonly max: number };
  readonly maxVertices?: number;
}

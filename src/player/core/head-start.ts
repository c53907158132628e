// A lesson's page brings its first few steps with it, each as its changes from the one before. On a slow
// connection they are shown while the worker, which has every step, is still on its way.
import type { StepView } from "../../worker/viewer.ts";

/** A new value, in a list of one; or the changes to an object's members, among which an empty list is a removal. */
export type Change = readonly [] | readonly [unknown] | { readonly [key: string]: Change };

type Members = Record<string, unknown>;

const isAlike = (a: unknown, b: unknown): boolean =>
  Array.isArray(a) && Array.isArray(b)
    ? a.length === b.length
    : [a, b].every((each) => each !== null && typeof each === "object" && !Array.isArray(each));

export function changeBetween(before: unknown, after: unknown): Change {
  if (after === undefined) return [];
  if (!isAlike(before, after)) return [after];
  const [was, is] = [before as Members, after as Members];
  return Object.fromEntries(
    Object.keys({ ...was, ...is })
      .filter((key) => JSON.stringify(was[key]) !== JSON.stringify(is[key]))
      .map((key) => [key, changeBetween(was[key], is[key])]),
  );
}

function changed(before: unknown, change: Change): unknown {
  if (Array.isArray(change)) return change[0];
  const after = Object.assign(Array.isArray(before) ? [] : {}, before) as Members;
  for (const [key, each] of Object.entries(change)) after[key] = changed(after[key], each as Change);
  return after;
}

export function viewsFrom(first: StepView, changes: readonly Change[]): StepView[] {
  const views = [first];
  for (const change of changes) views.push(changed(views.at(-1), change) as StepView);
  return views;
}

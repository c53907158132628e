import { Refusal } from "../locale/messages.ts";
import { foldTyped } from "../locale/typed.ts";

export const PAPERS = ["a4", "letter"] as const;
export type Paper = (typeof PAPERS)[number];

/** A range also shows each step's variables and stack. */
export type Selection = "key" | "events" | { readonly from: number; readonly to: number };

export interface PrintRequest {
  readonly kind: "handout" | "slides" | "worksheet";
  readonly steps: Selection;
  readonly paper: Paper;
}

export const MOST_VERSIONS = 40;

export const DEFAULT_REQUEST: PrintRequest = { kind: "handout", steps: "key", paper: "a4" };

/** `key`, `events`, a range such as `10-25` or `10-last`, or one step. `name` is what to call it in a refusal. */
export function readSelection(typed: string, name: string): Selection {
  const text = foldTyped(typed).toLowerCase();
  if (text === "key" || text === "events") return text;
  const [, first = "", last = first] = /^(\d+)(?: *- *(\d+|last))?$/.exec(text) ?? [];
  const [from, to] = [Number(first), last === "last" ? Number.POSITIVE_INFINITY : Number(last)];
  if (!(from >= 1 && to >= from)) throw new Refusal("print.selection", { name, typed });
  return { from, to };
}

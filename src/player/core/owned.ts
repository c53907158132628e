import type { ReadonlySignal, Signal } from "@preact/signals";

/** A part of the page as all others see it: they read its signals, and change them only through its actions. */
export type Owned<Part> = {
  readonly [Name in keyof Part]: Part[Name] extends Signal<infer Value> ? ReadonlySignal<Value> : Part[Name];
};

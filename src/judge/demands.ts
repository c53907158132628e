import { Refusal } from "../locale/messages.ts";
import type { Comparing } from "./trial.ts";

/** A way of comparing that a package of tests asks for, with the file and the setting that ask. */
export interface Demand {
  readonly kind: "checker" | "tolerance" | "interactive";
  readonly path: string;
  readonly setting: string;
}

/** Plain comparing would call right answers wrong, so nothing is judged until a demand is met. */
export function checkDemands(demands: readonly Demand[], { checker, tolerance }: Comparing): void {
  const isMet = { interactive: false, checker: !!checker, tolerance: !!checker || tolerance !== undefined };
  const unmet = demands.find(({ kind }) => !isMet[kind]);
  if (unmet) throw new Refusal(`tests.needs.${unmet.kind}`, { ...unmet });
}

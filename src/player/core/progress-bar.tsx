import type { VNode } from "preact";

interface ProgressBarProps {
  readonly label: string;
  /** Undefined while there is no telling how far along the work is. */
  readonly amount?: { readonly bytes: number; readonly total: number } | undefined;
}

/** The keys give each kind its own element: a bar that has had a value does not go back to having none. */
export function ProgressBar({ label, amount }: ProgressBarProps): VNode {
  return amount ? (
    <progress key="known" aria-label={label} value={amount.bytes} max={amount.total} />
  ) : (
    <progress key="unknown" aria-label={label} />
  );
}

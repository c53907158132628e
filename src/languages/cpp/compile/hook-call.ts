import { HOOKS, type Hook } from "../hooks.ts";

/** A line of IR that calls a hook. */
export function hookCall(hook: Hook, ...operands: readonly (string | number)[]): string {
  return `  call void @gaam_${hook}(${HOOKS[hook].map((type, at) => `${type} ${operands[at]}`).join(", ")})`;
}

export const HOOK_DECLARATIONS = Object.entries(HOOKS).map(
  ([hook, types]) => `declare void @gaam_${hook}(${types.join(", ")})`,
);

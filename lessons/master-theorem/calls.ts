import type { Frame, Now } from "gaam";

export type Input = { x: number; y: number };

/** The least power of two that is at least the number of digits of both. */
export const lengthOf = ({ x, y }: Input): number => 2 ** Math.ceil(Math.log2(`${Math.max(x, y)}`.length));

/** Every call so far by its path: the first call is "", and the third call of its second is "12". */
export function callsOf(now: Now<Input>): Map<string, Frame> {
  const [calls, known] = [new Map<string, Frame>(), new Map<number, { path: string; made: number }>()];
  for (const call of now.calls("karatsuba")) {
    const parent = known.get(call.caller?.calledAt ?? 0);
    const path = parent ? parent.path + Math.min(9, parent.made++) : "";
    known.set(call.calledAt, { path, made: 0 });
    calls.set(path, call);
  }
  return calls;
}

/** The path of the innermost call. */
export function pathOf(now: Now<Input>): string {
  const { calledAt } = now.frame("karatsuba") ?? {};
  return [...callsOf(now)].find(([, call]) => call.calledAt === calledAt)?.[0] ?? "";
}

/** The innermost call's numbers. A product may be too long for a double, so they are all `bigint`. */
export function numbersOf(now: Now<Input>) {
  const call = now.running("karatsuba");
  const names = ["x", "y", "n", "shift", "x1", "x0", "y1", "y0", "high", "low", "both", "middle"] as const;
  const entries = names.map((name) => [name, call.variable(name).integer ?? 0n]);
  return {
    ...(Object.fromEntries(entries) as Record<(typeof names)[number], bigint>),
    product: call.result.integer ?? 0n,
  };
}

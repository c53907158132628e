import type { Outcome, Program } from "../trace/format.ts";

export interface Limits {
  readonly steps: number;
  /** The longest that one step may take. */
  readonly idleSeconds: number;
  readonly seconds: number;
  readonly compileSeconds: number;
  /** Of the program, its interpreter included. */
  readonly memoryBytes: number;
  readonly traceBytes: number;
  readonly sourceBytes: number;
  readonly stdinBytes: number;
  readonly outputBytes: number;
}

const GB = 1e9;

export const DEFAULT_LIMITS: Limits = {
  steps: 10_000_000,
  idleSeconds: 20,
  seconds: 180,
  compileSeconds: 60,
  memoryBytes: GB,
  traceBytes: GB,
  sourceBytes: 200_000,
  stdinBytes: 10_000_000,
  outputBytes: 1_000_000,
};

/** The defaults, shrunk for a device with less than 8 GB. */
export function limitsFor(deviceGigabytes = 8): Limits {
  const share = Math.min(1, Math.max(1, deviceGigabytes) / 8);
  const { steps, memoryBytes, traceBytes } = DEFAULT_LIMITS;
  return {
    ...DEFAULT_LIMITS,
    steps: steps * share,
    memoryBytes: memoryBytes * share,
    traceBytes: traceBytes * share,
  };
}

/** An output that is right must never pass the limit. */
export const roomFor = (expected = ""): number => DEFAULT_LIMITS.outputBytes + 2 * expected.length;

/** A program that is refused before it runs. */
export class TooLarge extends RangeError {
  constructor(
    readonly part: "source" | "stdin",
    readonly bytes: number,
    readonly limit: number,
  ) {
    super(`The ${part} has ${bytes} bytes; the limit is ${limit}.`);
  }
}

export function checkSize(program: Program, limits: Limits): void {
  for (const part of ["source", "stdin"] as const) {
    const bytes = new TextEncoder().encode(program[part]).length;
    if (bytes > limits[`${part}Bytes`]) throw new TooLarge(part, bytes, limits[`${part}Bytes`]);
  }
}

export type LimitCause = Extract<Outcome, { status: "limit" }>["cause"];

export function limitReached(cause: LimitCause, limits: Limits): Outcome {
  const [kind, amount] = (
    {
      steps: ["steps", limits.steps],
      stopped: ["time", 0],
      idle: ["time", limits.idleSeconds],
      time: ["time", limits.seconds],
      compile: ["time", limits.compileSeconds],
      memory: ["memory", limits.memoryBytes],
      trace: ["memory", limits.traceBytes],
      output: ["output", limits.outputBytes],
      depth: ["depth", 0],
    } as const
  )[cause];
  return { status: "limit", kind, cause, amount };
}

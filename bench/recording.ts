import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { DEFAULT_LIMITS } from "../src/engine/limits.ts";
import { Interpreter } from "../src/languages/python/interpreter.ts";
import { TraceBuilder } from "../src/trace/builder.ts";
import type { Trace } from "../src/trace/trace.ts";
import { pythonHere } from "../tests/support/python.ts";
import { type Figure, medians, milliseconds } from "./figures.ts";

const BASELINES = readFileSync("bench/baselines.py", "utf8");
const CONTAINERS = readFileSync("bench/containers.py", "utf8");
const TROMINO = {
  source: readFileSync(process.env.LISTING ?? "lessons/tromino/listing.py", "utf8"),
  call: "tromino_tiling(7, 2, 5)",
};
const KNAPSACK = {
  source: readFileSync("lessons/knapsack/listing.py", "utf8"),
  call: "knapsack([[i % 37 + 1, i * 7 % 101] for i in range(100)], 500)",
};

type Program = { source: string; call: string };

async function recorder() {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  const interpreter = new Interpreter(await pythonHere());
  /** In the product the trace is indexed meanwhile on another thread, so here that is timed apart. */
  const record = ({ source, call }: Program): { ms: number; indexing: number; trace: Trace } => {
    const program = { language: "python", source, call } as const;
    const builder = new TraceBuilder(program, DEFAULT_LIMITS);
    const job = { program, eagerFrom: Number.POSITIVE_INFINITY, limits: DEFAULT_LIMITS, binary: undefined };
    let indexing = 0;
    const ms = milliseconds(() => {
      const outcome = interpreter.run(job, (chunk) => {
        indexing += milliseconds(() => builder.add(chunk));
      });
      if (outcome.status !== "finished") throw new Error(JSON.stringify(outcome));
    });
    interpreter.tidy();
    return { ms: ms - indexing, indexing, trace: builder.trace };
  };
  return { pyodide, record };
}

export async function* recording(): AsyncGenerator<Figure> {
  const { pyodide, record } = await recorder();
  pyodide.runPython(BASELINES);
  const baseline = (name: string, { source, call }: Program): number =>
    pyodide.globals.get(name)(source, call);
  for (const [name, program] of Object.entries({ "tromino k = 7": TROMINO, "a knapsack table": KNAPSACK })) {
    const {
      indexing,
      trace: { stepCount, bytes },
    } = [record(program), record(program)][1];
    const [value = 0, hooked = 0] = await medians(
      () => record(program).ms,
      () => baseline("with_empty_hook", program),
    );
    const what = `Recording ${name} (${stepCount.toLocaleString("en")} steps)`;
    yield {
      what,
      value,
      unit: "ms",
      baseline: { what: "an empty settrace hook", value: hooked },
      atMost: 6,
    };
    yield {
      what: "With its indexing on the same thread",
      value: value + indexing,
      unit: "ms",
      baseline: { what: "the hook", value: hooked },
      atMost: 8,
    };
    yield { what: "Its trace", value: bytes / stepCount, unit: "bytes a step", atMost: 40 };
    if (program !== TROMINO) continue;
    const encoded = baseline("encoding_all_state", program);
    yield {
      what: "Encoding all its state at each step, sampled",
      value: encoded,
      unit: "ms",
      baseline: { what: "recording it", value },
      atLeast: 1500,
    };
  }
}

export async function* containers(): AsyncGenerator<Figure> {
  const { record } = await recorder();
  for (const name of ["heap", "queue", "dictionary", "table"]) {
    // The container is made in both runs, so their difference is the steps alone.
    const stepCost = (size: number) => () => {
      const [idle, busy] = [0, 30_000].map((rounds) =>
        record({ source: CONTAINERS, call: `${name}(${size}, ${rounds})` }),
      );
      return (1e6 * (busy.ms - idle.ms)) / (busy.trace.stepCount - idle.trace.stepCount);
    };
    const [value = 0, small = 0] = await medians(stepCost(100_000), stepCost(100));
    yield {
      what: `A step on a ${name} of 100,000`,
      value,
      unit: "ns",
      baseline: { what: "one of 100", value: small },
      atMost: 2,
    };
  }
}

/** What the process holds, and not what the trace says of itself. */
export async function* memory(): AsyncGenerator<Figure> {
  const { record } = await recorder();
  const held = async () => {
    for (let round = 0; round < 3; round++)
      await new Promise((resolve) => setTimeout(resolve, 50, globalThis.gc?.()));
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  let first: number | undefined;
  for (const items of [400, 3960]) {
    const traces = [
      record({ ...KNAPSACK, call: KNAPSACK.call.replace("range(100)", `range(${items})`) }).trace,
    ];
    const [steps, counted, withIt] = [traces[0].stepCount, traces[0].bytes, await held()];
    traces.pop();
    const freed = withIt - (await held());
    if (freed < counted / 2) throw new Error("Something still holds the trace, so it cannot be measured.");
    const value = freed / steps;
    const what = `The memory of a knapsack's ${steps.toLocaleString("en")} steps`;
    yield { what, value, unit: "bytes a step", atMost: 40 };
    if (first)
      yield {
        what: "Its growth",
        value,
        unit: "bytes a step",
        baseline: { what: "at a tenth of the steps", value: first },
        atMost: 1.25,
      };
    first = value;
  }
}

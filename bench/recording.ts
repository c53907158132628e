import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { readRecorderSources } from "../scripts/recorder-sources.mjs";
import { DEFAULT_LIMITS } from "../src/record/limits.ts";
import { ENVIRONMENT, Interpreter } from "../src/record/python/interpreter.ts";
import { TraceBuilder } from "../src/trace/builder.ts";
import { type Figure, milliseconds, quantile } from "./figures.ts";

const ROUNDS = 5;

const EMPTY_HOOK = `
import sys
def with_empty_hook(source, call):
    space = {}
    exec(source, space)
    def hook(frame, event, argument):
        return hook
    sys.settrace(hook)
    eval(call, space)
    sys.settrace(None)
with_empty_hook`;

/** Recording and indexing share one thread here, though in the product they overlap. */
export async function* recording(): AsyncGenerator<Figure> {
  const pyodide = await loadPyodide({ env: { ...ENVIRONMENT } });
  const interpreter = new Interpreter(pyodide, readRecorderSources());
  const withEmptyHook = pyodide.runPython(EMPTY_HOOK);
  const program = {
    language: "python",
    source: readFileSync(process.env.LISTING ?? "lessons/tromino/listing.py", "utf8"),
    call: "tromino_tiling(7, 2, 5)",
  } as const;
  const [recorded, hooked]: [number[], number[]] = [[], []];
  let builder = new TraceBuilder(program, DEFAULT_LIMITS);
  for (let round = 0; round < ROUNDS; round++) {
    builder = new TraceBuilder(program, DEFAULT_LIMITS);
    const job = { program, eagerFrom: Number.POSITIVE_INFINITY, limits: DEFAULT_LIMITS, binary: undefined };
    recorded.push(milliseconds(() => interpreter.run(job, (chunk) => builder.add(chunk))));
    interpreter.tidy();
    hooked.push(milliseconds(() => withEmptyHook(program.source, program.call)));
  }
  const { stepCount, bytes } = builder.trace;
  yield {
    what: `Recording tromino k = 7 (${stepCount.toLocaleString("en")} steps)`,
    value: quantile(recorded, 0.5),
    unit: "ms",
    baseline: { what: "an empty settrace hook", value: quantile(hooked, 0.5) },
    atMost: 25,
  };
  yield { what: "Its trace", value: bytes / stepCount, unit: "bytes a step" };
}

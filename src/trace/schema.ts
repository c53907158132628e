// What a recorder may send. It is checked wherever it comes from outside: a file, or a stranger's program.
import * as v from "valibot";
import { FAULTS, type Fault, WARNINGS } from "./format.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const operands = v.record(v.string(), v.string());
const names = v.array(v.string());

export const OutcomeSchema = v.variant("status", [
  v.object({ status: v.literal("finished") }),
  v.object({
    status: v.literal("error"),
    kind: v.string(),
    message: v.string(),
    line: v.nullable(count),
    column: v.optional(count),
    fault: v.optional(v.object({ cause: v.picklist(Object.keys(FAULTS) as Fault["cause"][]), operands })),
  }),
  v.object({
    status: v.literal("limit"),
    kind: v.picklist(["steps", "time", "memory", "output", "depth"]),
    cause: v.picklist(["steps", "stopped", "idle", "time", "compile", "memory", "trace", "output", "depth"]),
    amount: v.number(),
  }),
]);

export const TablesSchema = v.object({
  constants: v.array(
    v.union([
      v.tuple([v.picklist(["text", "character", "none", "unset", "float", "opaque"]), v.string()]),
      v.tuple([v.literal("integer"), v.pipe(v.string(), v.regex(/^-?0x[\da-f]+$/))]),
      v.tuple([v.literal("definition"), v.string(), v.string()]),
    ]),
  ),
  types: v.array(
    v.variant("kind", [
      v.object({
        kind: v.picklist(["sequence", "set", "map", "record"]),
        name: v.string(),
        open: v.string(),
        close: v.string(),
        empty: v.string(),
        style: v.optional(v.picklist(["tuple", "counter", "pair", "text"])),
      }),
      v.object({
        kind: v.literal("frame"),
        name: v.string(),
        parameters: v.array(v.picklist(["positional", "rest", "named", "named-rest"])),
        captured: names,
        loops: v.array(v.tuple([count, count])),
      }),
    ]),
  ),
  fields: v.array(v.tuple([count, v.string()])),
  lines: v.array(
    v.object({
      line: count,
      lastLine: count,
      kind: v.picklist(["condition", "loop", "return", "definition", "import", "other"]),
      uses: names,
    }),
  ),
  warnings: v.optional(v.array(v.object({ cause: v.picklist(WARNINGS), line: count, operands }))),
  stderr: v.string(),
});

// A saved run: "GAAM", a version byte, then gzip of: the length of a JSON header as four bytes,
// the header, and the operations as variable-length numbers.
import { Gunzip, gzipSync } from "fflate";
import * as v from "valibot";
import { MalformedTrace, TraceBuilder, type TraceLimits } from "./builder.ts";
import { concat } from "./bytes.ts";
import { type Chunk, FAULTS, type Fault, LANGUAGES, type Outcome, type Program, WARNINGS } from "./format.ts";
import type { Trace } from "./trace.ts";

const MAGIC = new TextEncoder().encode("GAAM");
const VERSION = 1;

export class UnreadableRun extends Error {
  constructor(readonly reason: "foreign" | "newer" | "damaged" | "large") {
    super(`unreadable run: ${reason}`);
  }
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const operands = v.record(v.string(), v.string());
const names = v.array(v.string());

const Header = v.object({
  program: v.object({
    language: v.picklist(LANGUAGES),
    source: v.string(),
    call: v.optional(v.string()),
    stdin: v.optional(v.string()),
  }),
  outcome: v.variant("status", [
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
      cause: v.picklist(["steps", "idle", "time", "compile", "memory", "trace", "output", "depth"]),
      amount: v.number(),
    }),
  ]),
  operations: count,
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

/** Every number in a chunk is a whole number of quarters, small enough to count them exactly. */
function encodeNumbers(chunks: readonly Chunk[], total: number): Uint8Array {
  const bytes = new Uint8Array(total * 8);
  let at = 0;
  for (const { ops } of chunks) {
    for (const number of ops) {
      let rest = number < 0 ? -8 * number - 1 : 8 * number;
      for (; rest >= 128; rest = Math.floor(rest / 128)) bytes[at++] = 128 + (rest % 128);
      bytes[at++] = rest;
    }
  }
  return bytes.subarray(0, at);
}

function decodeNumbers(bytes: Uint8Array, total: number): Float64Array {
  if (total > bytes.length) throw new UnreadableRun("damaged");
  const numbers = new Float64Array(total);
  let at = 0;
  for (let index = 0; index < total; index++) {
    let folded = 0;
    for (let scale = 1, byte = 128; byte >= 128; scale *= 128) {
      if (at >= bytes.length) throw new UnreadableRun("damaged");
      byte = bytes[at++] as number;
      folded += (byte % 128) * scale;
    }
    numbers[index] = folded % 2 === 1 ? -(folded + 1) / 8 : folded / 8;
  }
  return numbers;
}

export function saveRun(
  program: Program,
  chunks: readonly Chunk[],
  outcome: Outcome,
): Uint8Array<ArrayBuffer> {
  const operations = chunks.reduce((sum, chunk) => sum + chunk.ops.length, 0);
  const header = new TextEncoder().encode(
    JSON.stringify({
      program,
      outcome,
      operations,
      constants: chunks.flatMap((chunk) => chunk.constants ?? []),
      types: chunks.flatMap((chunk) => chunk.types ?? []),
      fields: chunks.flatMap((chunk) => chunk.fields ?? []),
      lines: chunks.flatMap((chunk) => chunk.lines ?? []),
      warnings: chunks.flatMap((chunk) => chunk.warnings ?? []),
      stderr: chunks.map((chunk) => chunk.stderr ?? "").join(""),
    }),
  );
  const length = new Uint8Array(4);
  new DataView(length.buffer).setUint32(0, header.length, true);
  const body = concat([length, header, encodeNumbers(chunks, operations)]);
  return concat([MAGIC, Uint8Array.of(VERSION), gzipSync(body, { mtime: 0 })]);
}

/** Unpacks in small pieces, so that a file that grows without bound is refused early. */
function unpack(packed: Uint8Array, limit: number): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((part) => {
    size += part.length;
    if (size > limit) throw new UnreadableRun("large");
    parts.push(part);
  });
  const piece = 16_384;
  for (let at = 0; at < packed.length; at += piece) {
    stream.push(packed.subarray(at, at + piece), at + piece >= packed.length);
  }
  return concat(parts);
}

export function loadRun(bytes: Uint8Array, maxBytes: number): Trace {
  if (!MAGIC.every((byte, at) => bytes[at] === byte)) throw new UnreadableRun("foreign");
  if ((bytes[MAGIC.length] ?? 0) > VERSION) throw new UnreadableRun("newer");
  let header: v.InferOutput<typeof Header>;
  let numbers: Uint8Array;
  try {
    const body = unpack(bytes.subarray(MAGIC.length + 1), maxBytes);
    const end = 4 + new DataView(body.buffer).getUint32(0, true);
    header = v.parse(Header, JSON.parse(new TextDecoder().decode(body.subarray(4, end))));
    numbers = body.subarray(end);
  } catch (error) {
    throw error instanceof UnreadableRun ? error : new UnreadableRun("damaged");
  }
  const { outcome } = header;
  // The last chunk of a stopped run goes on past its limit, so the limit must cut it again.
  const limit = (cause: string) =>
    outcome.status === "limit" && outcome.cause === cause ? outcome.amount : Number.POSITIVE_INFINITY;
  const limits: TraceLimits = {
    steps: limit("steps"),
    outputBytes: limit("output"),
    traceBytes: Number.POSITIVE_INFINITY,
  };
  const builder = new TraceBuilder(header.program, limits);
  try {
    builder.add({ ...header, ops: decodeNumbers(numbers, header.operations) });
  } catch (error) {
    throw error instanceof MalformedTrace ? new UnreadableRun("damaged") : error;
  }
  builder.trace.outcome = outcome;
  return builder.trace;
}

// A saved run: "GAAM", a version byte, then gzip of: the length of a JSON header as four bytes,
// the header, and the operations as variable-length numbers.
import { gzipSync } from "fflate";
import * as v from "valibot";
import { MalformedTrace, TraceBuilder, type TraceLimits } from "./builder.ts";
import { concat, TooMuch, unpack } from "./bytes.ts";
import { type Chunk, LANGUAGES, type Outcome, type Program } from "./format.ts";
import { OutcomeSchema, TablesSchema } from "./schema.ts";
import type { Trace } from "./trace.ts";

const MAGIC = new TextEncoder().encode("GAAM");
const VERSION = 1;
/** A larger run is packed less well, in a third of the time. */
const QUICK_ABOVE = 4e6;

export class UnreadableRun extends Error {
  constructor(readonly reason: "foreign" | "newer" | "damaged" | "large") {
    super(`unreadable run: ${reason}`);
  }
}

const Header = v.object({
  program: v.object({
    language: v.picklist(LANGUAGES),
    source: v.string(),
    call: v.optional(v.string()),
    stdin: v.optional(v.string()),
  }),
  outcome: OutcomeSchema,
  operations: v.pipe(v.number(), v.integer(), v.minValue(0)),
  ...TablesSchema.entries,
});

/** A chunk with its operations as they are saved, which takes a quarter of the memory. */
export interface PackedChunk extends Omit<Chunk, "ops"> {
  readonly operations: number;
  readonly bytes: Uint8Array;
}

/** Every number in a chunk is a whole number of quarters, small enough to count them exactly. */
export function packChunk({ ops, ...tables }: Chunk): PackedChunk {
  const bytes = new Uint8Array(ops.length * 8);
  let at = 0;
  for (let index = 0; index < ops.length; index++) {
    const number = ops[index] as number;
    // Only a forged number is out of range, and it must not keep this loop going for ever.
    let rest = Math.min(number < 0 ? -8 * number - 1 : 8 * number, 2 ** 55);
    for (; rest >= 128; rest = Math.floor(rest / 128)) bytes[at++] = 128 | (rest & 127);
    bytes[at++] = rest;
  }
  return { ...tables, operations: ops.length, bytes: bytes.slice(0, at) };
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
  chunks: readonly PackedChunk[],
  outcome: Outcome,
): Uint8Array<ArrayBuffer> {
  const operations = chunks.reduce((sum, chunk) => sum + chunk.operations, 0);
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
  const body = concat([length, header, ...chunks.map((chunk) => chunk.bytes)]);
  return concat([
    MAGIC,
    Uint8Array.of(VERSION),
    gzipSync(body, { mtime: 0, level: body.length > QUICK_ABOVE ? 1 : 6 }),
  ]);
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
    throw new UnreadableRun(error instanceof TooMuch ? "large" : "damaged");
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

// A saved run: "GAAM", a version byte, then gzip of: the length of a JSON header as four bytes,
// the header, and the operations as variable-length numbers.
import { gzipSync } from "fflate";
import * as v from "valibot";
import { TraceBuilder } from "./builder.ts";
import { concat, TooMuch, unpacking } from "./bytes.ts";
import { type Chunk, LANGUAGES, type Outcome, operandsOf, type Program } from "./format.ts";
import { OutcomeSchema, TablesSchema } from "./schema.ts";
import type { Trace } from "./trace.ts";

const MAGIC = new TextEncoder().encode("GAAM");
const VERSION = 1;
/** A larger run is packed less well, in a third of the time. */
const QUICK_ABOVE = 4e6;
/**
 * A file may hold what a run within the limits could, or more if it is large enough to have been made
 * honestly. Past both, it was made to exhaust its reader.
 */
const LARGEST_RATIO = 200;
const SHARES = { header: 1 / 16, operations: 1 / 8, steps: 1 / 90 };

export class UnreadableRun extends Error {
  constructor(readonly reason: "foreign" | "newer" | "damaged" | "large") {
    super(`unreadable run: ${reason}`);
  }
}

export interface SavedRun {
  readonly trace: Trace;
  /** The output that it should have printed, if that was given. */
  readonly expected: string | undefined;
}

const Header = v.object({
  program: v.object({
    language: v.picklist(LANGUAGES),
    source: v.string(),
    call: v.optional(v.string()),
    stdin: v.optional(v.string()),
  }),
  outcome: OutcomeSchema,
  expected: v.optional(v.string()),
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

/** Every operand that it has whole, and how many bytes those took. */
function decodeOperations(bytes: Uint8Array): { ops: Float64Array; used: number } {
  const numbers = new Float64Array(bytes.length);
  let [count, whole, used, operands] = [0, 0, 0, 0];
  for (let at = 0, folded = 0, scale = 1; at < bytes.length; ) {
    const byte = bytes[at++] as number;
    folded += (byte & 127) * scale;
    scale *= 128;
    if (scale > 2 ** 63) throw new UnreadableRun("damaged");
    if (byte >= 128) continue;
    const half = folded / 2;
    const number = Math.floor(half) === half ? folded / 8 : -(folded + 1) / 8;
    numbers[count++] = number;
    operands = operands > 0 ? operands - 1 : operandsOf(number);
    [folded, scale] = [0, 1];
    if (operands === 0) [whole, used] = [count, at];
  }
  return { ops: numbers.subarray(0, whole), used };
}

function fileOf(header: object, operations: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const text = new TextEncoder().encode(JSON.stringify(header));
  const length = new Uint8Array(4);
  new DataView(length.buffer).setUint32(0, text.length, true);
  const body = concat([length, text, ...operations]);
  return concat([
    MAGIC,
    Uint8Array.of(VERSION),
    gzipSync(body, { mtime: 0, level: body.length > QUICK_ABOVE ? 1 : 6 }),
  ]);
}

export function saveRun(
  program: Program,
  chunks: readonly PackedChunk[],
  outcome: Outcome,
  expected?: string,
): Uint8Array<ArrayBuffer> {
  const operations = chunks.reduce((sum, chunk) => sum + chunk.operations, 0);
  return fileOf(
    {
      program,
      outcome,
      expected,
      operations,
      constants: chunks.flatMap((chunk) => chunk.constants ?? []),
      types: chunks.flatMap((chunk) => chunk.types ?? []),
      fields: chunks.flatMap((chunk) => chunk.fields ?? []),
      lines: chunks.flatMap((chunk) => chunk.lines ?? []),
      warnings: chunks.flatMap((chunk) => chunk.warnings ?? []),
      stderr: chunks.map((chunk) => chunk.stderr ?? "").join(""),
    },
    chunks.map((chunk) => chunk.bytes),
  );
}

/** Takes pieces until it has the header. `rest` is what came after that. */
function readHeader(
  pieces: Iterator<Uint8Array>,
  longest: number,
): { header: v.InferOutput<typeof Header>; rest: Uint8Array } {
  const parts: Uint8Array[] = [];
  const gather = (wanted: number) => {
    for (
      let size = parts.reduce((sum, part) => sum + part.length, 0);
      size < wanted;
      size += parts.at(-1)?.length ?? 0
    ) {
      const { done, value } = pieces.next();
      if (done) throw new UnreadableRun("damaged");
      parts.push(value);
    }
    return concat(parts);
  };
  const end = 4 + new DataView(gather(4).buffer).getUint32(0, true);
  if (end > longest) throw new TooMuch();
  const body = gather(end);
  return {
    header: v.parse(Header, JSON.parse(new TextDecoder().decode(body.subarray(4, end)))),
    rest: body.subarray(end),
  };
}

/** A file that has been opened already, with another right output. */
export function expecting(file: Uint8Array, expected: string | undefined): Uint8Array<ArrayBuffer> {
  const pieces = unpacking(file.subarray(MAGIC.length + 1), Number.POSITIVE_INFINITY);
  const { header, rest } = readHeader(pieces, Number.POSITIVE_INFINITY);
  return fileOf({ ...header, expected }, [rest, ...pieces]);
}

/** The operations are replayed as they unpack, so that nonsense is refused at its start. */
function replay(packed: Uint8Array, maxBytes: number): SavedRun {
  const pieces = unpacking(packed, maxBytes);
  const most = (part: keyof typeof SHARES) =>
    Math.max(SHARES[part] * maxBytes, LARGEST_RATIO * packed.length);
  const { header, rest } = readHeader(pieces, most("header"));
  if (header.operations > most("operations")) throw new TooMuch();
  const { outcome } = header;
  // The last chunk of a stopped run goes on past its limit, so the limit must cut it again.
  const limit = (cause: string) =>
    outcome.status === "limit" && outcome.cause === cause ? outcome.amount : Number.POSITIVE_INFINITY;
  const builder = new TraceBuilder(header.program, {
    steps: limit("steps"),
    outputBytes: limit("output"),
    traceBytes: Number.POSITIVE_INFINITY,
  });
  const { stderr, ...tables } = header;
  builder.add({ ...tables, ops: new Float64Array() });
  let [left, operations] = [new Uint8Array() as Uint8Array, 0];
  const take = (piece: Uint8Array) => {
    const bytes = concat([left, piece]);
    const { ops, used } = decodeOperations(bytes);
    left = bytes.subarray(used);
    operations += ops.length;
    if (operations > header.operations) throw new UnreadableRun("damaged");
    builder.add({ ops });
    if (builder.ticks > most("steps") || builder.trace.bytes > 2 * maxBytes) throw new TooMuch();
  };
  take(rest);
  for (const piece of pieces) take(piece);
  if (operations < header.operations) throw new UnreadableRun("damaged");
  builder.add({ stderr, ops: new Float64Array() });
  builder.trace.outcome = outcome;
  return { trace: builder.trace, expected: header.expected };
}

export function openSavedRun(bytes: Uint8Array, maxBytes: number): SavedRun {
  if (!MAGIC.every((byte, at) => bytes[at] === byte)) throw new UnreadableRun("foreign");
  if ((bytes[MAGIC.length] ?? 0) > VERSION) throw new UnreadableRun("newer");
  try {
    return replay(bytes.subarray(MAGIC.length + 1), maxBytes);
  } catch (error) {
    throw new UnreadableRun(error instanceof TooMuch ? "large" : "damaged");
  }
}

export const loadRun = (bytes: Uint8Array, maxBytes: number): Trace => openSavedRun(bytes, maxBytes).trace;

// Writing a saved run, and opening one from anywhere. A lesson's page needs neither.
import { gzipSync } from "fflate";
import * as v from "valibot";
import { LANGUAGES } from "../languages/table.ts";
import { concat, TooMuch } from "./bytes.ts";
import type { Chunk, Outcome, Program } from "./format.ts";
import { type Expecting, MAGIC, readHeader, replay, type SavedRun, UnreadableRun, VERSION } from "./saved.ts";
import { OutcomeSchema, TablesSchema } from "./schema.ts";
import { unpacking } from "./unpacking.ts";

/** A larger run is packed less well, in a third of the time. */
const QUICK_ABOVE = 4e6;

const Header = v.object({
  program: v.object({
    language: v.picklist(LANGUAGES),
    source: v.string(),
    call: v.optional(v.string()),
    stdin: v.optional(v.string()),
    from: v.optional(v.union([v.literal("input"), v.number()])),
    keepsGoing: v.optional(v.boolean()),
  }),
  outcome: OutcomeSchema,
  expected: v.optional(v.string()),
  rules: v.optional(
    v.partial(
      v.object({
        tolerance: v.number(),
        ignoreCase: v.boolean(),
        ruling: v.object({ accepts: v.boolean(), reason: v.string() }),
        awaitsChecker: v.boolean(),
      }),
    ),
  ),
  operations: v.pipe(v.number(), v.integer(), v.minValue(0)),
  ...TablesSchema.entries,
});

/** A chunk with its operations as they are saved, which takes a quarter of the memory. */
export interface PackedChunk extends Omit<Chunk, "ops"> {
  readonly operations: number;
  readonly bytes: Uint8Array;
}

/** Every number in a chunk is a whole number of quarters, small enough to count them exactly. */
export function packChunk({ ops, hasRead: _, ...tables }: Chunk): PackedChunk {
  const bytes = new Uint8Array(ops.length * 8);
  let at = 0;
  for (let index = 0; index < ops.length; index++) {
    const number = ops[index] as number;
    // Only a forged number is out of range, and it must not keep this loop going for ever.
    let rest = Math.min(number < 0 ? -8 * number - 1 : 8 * number, 2 ** 55);
    for (; rest >= 2 ** 31; rest = Math.floor(rest / 128)) bytes[at++] = 128 | (rest & 127);
    let small = rest | 0;
    for (; small >= 128; small >>= 7) bytes[at++] = 128 | (small & 127);
    bytes[at++] = small;
  }
  return { ...tables, operations: ops.length, bytes: bytes.slice(0, at) };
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
  { expected, rules }: Expecting = {},
): Uint8Array<ArrayBuffer> {
  const operations = chunks.reduce((sum, chunk) => sum + chunk.operations, 0);
  return fileOf(
    {
      program,
      outcome,
      expected,
      rules,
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

/** A file that has been opened already, with another right output. */
export function expecting(file: Uint8Array, { expected, rules }: Expecting): Uint8Array<ArrayBuffer> {
  const pieces = unpacking(file.subarray(MAGIC.length + 1), Number.POSITIVE_INFINITY);
  const { header, rest } = readHeader(pieces, Number.POSITIVE_INFINITY);
  return fileOf({ ...header, expected, rules }, [rest, ...pieces]);
}

export function openSavedRun(bytes: Uint8Array, maxBytes: number): SavedRun {
  if (!MAGIC.every((byte, at) => bytes[at] === byte)) throw new UnreadableRun("foreign");
  if ((bytes[MAGIC.length] ?? 0) > VERSION) throw new UnreadableRun("newer");
  try {
    const packed = bytes.subarray(MAGIC.length + 1);
    return replay(unpacking(packed, maxBytes), packed.length, maxBytes, (header) => v.parse(Header, header));
  } catch (error) {
    throw new UnreadableRun(error instanceof TooMuch ? "large" : "damaged");
  }
}

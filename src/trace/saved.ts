import { TraceBuilder } from "./builder.ts";
import { concat, gunzipped, TooMuch } from "./bytes.ts";
import { type Chunk, type Outcome, operandsOf, type Program, type Rules } from "./format.ts";
import type { Trace } from "./trace.ts";

export const MAGIC = new TextEncoder().encode("GAAM");
export const VERSION = 2;
/**
 * A file may hold what a run within the limits could, or more if it is large enough to have been made
 * honestly. Past both, it was made to exhaust its reader.
 */
const LARGEST_RATIO = 200;
const PIECE = 1 << 16;
const SHARES = { header: 1 / 16, operations: 1 / 8, steps: 1 / 90 };

export class UnreadableRun extends Error {
  constructor(readonly reason: "foreign" | "newer" | "damaged" | "large") {
    super(`unreadable run: ${reason}`);
  }
}

/** The output that a run should have printed, if that was given, and how the two were compared. */
export interface Expecting {
  readonly expected?: string | undefined;
  readonly rules?: Rules | undefined;
}

export interface SavedRun extends Expecting {
  readonly trace: Trace;
}

interface SavedHeader extends Omit<Chunk, "ops">, Expecting {
  readonly program: Program;
  readonly outcome: Outcome;
  readonly operations: number;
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

/** Takes pieces until it has the header. `rest` is what came after that. */
export function readHeader(
  pieces: Iterator<Uint8Array>,
  longest: number,
): { header: SavedHeader; rest: Uint8Array } {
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
    header: JSON.parse(new TextDecoder().decode(body.subarray(4, end))),
    rest: body.subarray(end),
  };
}

/** The operations are replayed as they unpack, so that nonsense is refused at its start. */
export function replay(
  pieces: IterableIterator<Uint8Array>,
  packedBytes: number,
  maxBytes: number,
  check = (header: SavedHeader) => header,
): SavedRun {
  const most = (part: keyof typeof SHARES) => Math.max(SHARES[part] * maxBytes, LARGEST_RATIO * packedBytes);
  const { header: found, rest } = readHeader(pieces, most("header"));
  const header = check(found);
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
  return { trace: builder.trace, expected: header.expected, rules: header.rules };
}

/** A run that the site itself has saved. Its checksum is check enough. */
export async function loadRun(file: BlobPart, maxBytes: number): Promise<Trace> {
  const packed = new Blob([file]).slice(MAGIC.length + 1);
  const body = new Uint8Array(await gunzipped(packed).arrayBuffer());
  const pieces = Array.from({ length: Math.ceil(body.length / PIECE) }, (_, at) =>
    body.subarray(at * PIECE, (at + 1) * PIECE),
  );
  return replay(pieces.values(), packed.size, maxBytes).trace;
}

import { Gunzip } from "fflate";

/** Gzip that unpacks to more than was allowed. */
export class TooMuch extends Error {}

export function concat(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

const PIECE = 4096;
/** What honest data seldom packs by. */
const LIKELY_RATIO = 500;

/** Unpacks in small pieces, so that gzip that grows without bound is refused early. */
export function* unpacking(packed: Uint8Array, limit: number): Generator<Uint8Array> {
  const parts: Uint8Array[] = [];
  const stream = new Gunzip((part) => parts.push(part));
  const admitted = new DataView(packed.buffer, packed.byteOffset, packed.length).getUint32(
    packed.length - 4,
    true,
  );
  let size = 0;
  for (let at = 0; at < packed.length; at += PIECE) {
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    for (const part of parts.splice(0)) {
      size += part.length;
      // The end of a file that was cut short can read as any size, so that alone proves nothing.
      if (size > limit || (admitted > limit && size > LIKELY_RATIO * (at + PIECE))) throw new TooMuch();
      yield part;
    }
  }
}

export const unpack = (packed: Uint8Array, limit: number): Uint8Array =>
  concat([...unpacking(packed, limit)]);

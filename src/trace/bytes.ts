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

/** Unpacks in small pieces, so that gzip that grows without bound is refused early. */
export function* unpacking(packed: Uint8Array, limit: number): Generator<Uint8Array> {
  const parts: Uint8Array[] = [];
  const stream = new Gunzip((part) => parts.push(part));
  let size = 0;
  for (let at = 0; at < packed.length; at += PIECE) {
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    for (const part of parts.splice(0)) {
      size += part.length;
      if (size > limit) throw new TooMuch();
      yield part;
    }
  }
}

export const unpack = (packed: Uint8Array, limit: number): Uint8Array =>
  concat([...unpacking(packed, limit)]);

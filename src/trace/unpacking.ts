import CRC32 from "crc-32";
import { Gunzip } from "fflate";
import { concat, TooMuch } from "./bytes.ts";

const PIECE = 4096;

/** Unpacks in small pieces, so that gzip that grows without bound is refused early. It throws at its end if the checksum is wrong. */
export function* unpacking(packed: Uint8Array, limit: number): Generator<Uint8Array> {
  const parts: Uint8Array[] = [];
  const stream = new Gunzip((part) => parts.push(part));
  let [size, checksum] = [0, 0];
  for (let at = 0; at < packed.length; at += PIECE) {
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    for (const part of parts.splice(0)) {
      size += part.length;
      if (size > limit) throw new TooMuch();
      checksum = CRC32.buf(part, checksum);
      yield part;
    }
  }
  const trailer = new DataView(Uint8Array.from(packed.subarray(-8)).buffer);
  if (trailer.getInt32(0, true) !== checksum || trailer.getUint32(4, true) !== size)
    throw new Error("wrong checksum");
}

export const unpack = (packed: Uint8Array, limit: number): Uint8Array =>
  concat([...unpacking(packed, limit)]);

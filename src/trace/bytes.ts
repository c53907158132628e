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

/** For the site's own files. A reader's are unpacked with a limit. */
export const gunzipped = (packed: Blob): Response =>
  new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));

export const bytesOf = async (file: Blob): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await file.arrayBuffer());

import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import type { Program } from "../trace/format.ts";

const withPlainEnds = (text: string) => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

/** A text file as editors save it: in the encoding of its mark or else UTF-8, with any line ends. Nothing if it is not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : withPlainEnds(text);
  } catch {
    return undefined;
  }
}

/** In UTF-16 and with Windows' line ends, a text can take four times its bytes. */
export const largestFileFor = (textBytes: number): number => 4 * textBytes + 2;

/** However it was saved, it gives the same run. A judge's input ends with a line end, so this one does. */
export function tidied({ source, stdin, ...rest }: Program): Program {
  return {
    ...rest,
    source: withPlainEnds(source),
    stdin: stdin && withPlainEnds(stdin).replace(/(?<!\n)$/, "\n"),
  };
}

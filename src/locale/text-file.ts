import type { Program } from "../trace/format.ts";

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? "utf-16be" : "utf-8";
}

const withPlainEnds = (text: string) => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

/** A text file as editors save it: UTF-8 or UTF-16, with or without a mark, and any line ends. Nothing if it is neither. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return withPlainEnds(new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

/** In UTF-16 and with Windows' line ends, a text can take four times its bytes. */
export const largestFileFor = (textBytes: number): number => 4 * textBytes + 2;

/** However it was saved, it gives the same run. A judge's input ends with a line end, so this one does. */
export function tidied({ language, source, call, stdin }: Program): Program {
  return {
    language,
    source: withPlainEnds(source),
    call,
    stdin: stdin && withPlainEnds(stdin).replace(/(?<!\n)$/, "\n"),
  };
}

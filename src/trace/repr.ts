import type { ContainerType } from "./format.ts";
import type { Entry, TraceSlot } from "./slot.ts";

const ESCAPES: Record<string, string> = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

const hex = (point: number, width: number) => point.toString(16).padStart(width, "0");

/** Text in quotes. With no `mark`, they are the ones that Python's `repr` would choose. */
function quote(text: string, mark = text.includes("'") && !text.includes('"') ? '"' : "'"): string {
  const escaped = text.replace(/[\\'"\p{C}\p{Z}]/gu, (character) => {
    if (character === mark) return `\\${mark}`;
    if (` '"`.includes(character)) return character;
    const point = character.codePointAt(0) as number;
    const [prefix, width] = point < 0x100 ? ["x", 2] : point < 0x10000 ? ["u", 4] : ["U", 8];
    return ESCAPES[character] ?? `\\${prefix}${hex(point, width)}`;
  });
  return mark + escaped + mark;
}

/** The characters of a slot that holds text, from its first `bytes` if it is kept byte by byte. */
export function textOf(slot: TraceSlot, bytes?: number): string {
  const constantText = ({ trace, code }: TraceSlot) => trace.constantOf(code)?.[1] ?? "";
  if (slot.object < 0) return constantText(slot);
  const items = slot.entries(bytes).map((entry) => constantText(entry.slot).charCodeAt(0));
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(Uint8Array.from(items));
}

function character(text: string): string {
  const byte = text.charCodeAt(0);
  return byte === 0 ? "'\\0'" : byte >= 0x80 ? `'\\x${hex(byte, 2)}'` : quote(text, "'");
}

function simple(slot: TraceSlot): string {
  const { integer, trace } = slot;
  if (integer !== undefined) return String(integer);
  const [kind, text = ""] = trace.constantOf(slot.code) ?? [];
  if (kind === "character") return character(text);
  return kind === "text" ? quote(text, trace.program.language === "cpp" ? '"' : undefined) : text;
}

/** Still to print: text, a value, or the end of a container. */
type Piece = string | TraceSlot | { closes: number };

function piecesOf(slot: TraceSlot, type: ContainerType, limit: number): Piece[] {
  if (type.style === "text") return [quote(textOf(slot, 4 * limit), '"')];
  const entries: Entry[] = slot.entries(type.style === "counter" ? undefined : limit);
  if (entries.length === 0) return [type.empty];
  if (type.style === "counter") entries.sort((a, b) => b.slot.number - a.slot.number);
  const names = slot.trace.fieldsOf(slot.object);
  const pieces: Piece[] = [type.open];
  entries.forEach(({ key, slot: item }, index) => {
    if (index > 0) pieces.push(", ");
    if (typeof key === "object") pieces.push(key, ": ");
    else if (names.length > 0 && type.style !== "pair") pieces.push(`${names[item.key]}=`);
    pieces.push(item);
  });
  pieces.push(type.style === "tuple" && entries.length === 1 ? `,${type.close}` : type.close);
  return pieces;
}

/**
 * A value as its language prints it, cut with "…" if it is longer than `width`. It keeps a stack of
 * its own, because a linked list can be far deeper than the engine's.
 */
export function repr(value: TraceSlot, width = Number.POSITIVE_INFINITY): string {
  if (value.kind === "unset") return "unset";
  const open = new Set<number>();
  const pending: Piece[] = [value];
  let text = "";
  for (let piece = pending.pop(); piece !== undefined; piece = pending.pop()) {
    if (typeof piece === "string") text += piece;
    else if ("closes" in piece) open.delete(piece.closes);
    else if (piece.object < 0) text += simple(piece);
    else {
      const type = piece.trace.typeOf(piece.object) as ContainerType;
      if (open.has(piece.object)) text += type.open.length === 1 ? `${type.open}...${type.close}` : "...";
      else {
        open.add(piece.object);
        pending.push({ closes: piece.object });
        for (const part of piecesOf(piece, type, width).reverse()) pending.push(part);
      }
    }
    if (text.length > width) return `${text.slice(0, width - 1).replace(/\p{Cs}$/u, "")}…`;
  }
  return text;
}

export const cut = (text: string, length: number): string =>
  [...text].length > length ? `${[...text].slice(0, length - 1).join("")}…` : text;

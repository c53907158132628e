import type { ContainerType } from "./format.ts";
import type { Entry, TraceSlot } from "./slot.ts";

const ESCAPES: Record<string, string> = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Text in quotes, as Python's `repr` writes it. */
export function quote(text: string): string {
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = text.replace(/[\\'\p{C}\p{Z}]/gu, (character) => {
    if (character === " ") return character;
    if (character === "'") return mark === "'" ? "\\'" : character;
    const point = character.codePointAt(0) as number;
    const [prefix, width] = point < 0x100 ? ["x", 2] : point < 0x10000 ? ["u", 4] : ["U", 8];
    return ESCAPES[character] ?? `\\${prefix}${point.toString(16).padStart(width, "0")}`;
  });
  return mark + escaped + mark;
}

function simple(slot: TraceSlot): string {
  const { integer } = slot;
  if (integer !== undefined) return String(integer);
  const [kind, text = ""] = slot.trace.constantOf(slot.code) ?? [];
  return kind === "text" ? quote(text) : text;
}

/** Still to print: text, a value, or the end of a container. */
type Piece = string | TraceSlot | { closes: number };

function piecesOf(slot: TraceSlot, type: ContainerType, limit: number): Piece[] {
  const entries: Entry[] = slot.entries(type.style === "counter" ? undefined : limit);
  if (entries.length === 0) return [type.empty];
  if (type.style === "counter") entries.sort((a, b) => b.slot.number - a.slot.number);
  const names = slot.trace.fieldsOf(slot.object);
  const pieces: Piece[] = [type.open];
  entries.forEach(({ key, slot: item }, index) => {
    if (index > 0) pieces.push(", ");
    if (typeof key === "object") pieces.push(key, ": ");
    else if (names.length > 0) pieces.push(`${names[item.key]}=`);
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

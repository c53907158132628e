import { FACTS } from "../languages/table.ts";
import type { Code, ContainerType } from "./format.ts";
import type { Trace } from "./trace.ts";

/** What it takes of a slot to print its value. */
interface Spelt {
  readonly trace: Trace;
  readonly step: number;
  readonly kind: string;
  readonly code: Code;
  readonly object: number;
  readonly key: number;
  readonly length: number;
  readonly number: number;
  readonly integer: bigint | undefined;
  entries(limit: number, from?: number): SpeltEntry[];
}

type SpeltEntry = { readonly key: Spelt | string | number; readonly slot: Spelt };

const ESCAPES: Record<string, string> = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };
/** A small trace can hold a value of any size: an untouched array, or lists that share their items. */
const LONGEST = 10_000_000;
const PAGE = 4096;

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

/** A sequence's are fetched a page at a time. Another container's can only be found from its start. */
function* entriesOf(slot: Spelt, limit: number): Generator<SpeltEntry, void> {
  const isSequence = slot.trace.typeOf(slot.object).kind === "sequence";
  if (!isSequence) return yield* slot.entries(limit);
  for (let from = 0, end = Math.min(limit, slot.length); from < end; from += PAGE)
    yield* slot.entries(Math.min(PAGE, end - from), from);
}

/** The characters of a slot that holds text, from its first `bytes` if it is kept byte by byte. */
export function textOf(slot: Spelt, bytes = LONGEST): string {
  const constantText = ({ trace, code }: Spelt) => trace.constantOf(code)?.[1] ?? "";
  if (slot.object < 0) return constantText(slot);
  const items: number[] = [];
  for (const entry of entriesOf(slot, bytes)) items.push(constantText(entry.slot).charCodeAt(0));
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(Uint8Array.from(items));
}

function character(text: string): string {
  const byte = text.charCodeAt(0);
  return byte === 0 ? "'\\0'" : byte >= 0x80 ? `'\\x${hex(byte, 2)}'` : quote(text, "'");
}

function simple(slot: Spelt): string {
  const { integer, trace } = slot;
  if (integer !== undefined) return String(integer);
  const [kind, text = ""] = trace.constantOf(slot.code) ?? [];
  if (kind === "character") return character(text);
  return kind === "text" ? quote(text, FACTS[trace.program.language].quote) : text;
}

type Piece = string | Spelt;

function* piecesOf(slot: Spelt, type: ContainerType, limit: number): Generator<Piece, void> {
  if (type.style === "text") return yield quote(textOf(slot, Math.min(4 * limit, LONGEST)), '"');
  const entries =
    type.style === "counter"
      ? [...entriesOf(slot, LONGEST)].sort((a, b) => b.slot.number - a.slot.number)
      : entriesOf(slot, limit);
  const names = slot.trace.fieldsOf(slot.object);
  let count = 0;
  for (const { key, slot: item } of entries) {
    yield count++ > 0 ? ", " : type.open;
    if (typeof key === "object") yield* [key, ": "];
    else if (names.length > 0 && type.style !== "pair") yield `${names[item.key]}=`;
    yield item;
  }
  yield count === 0 ? type.empty : type.style === "tuple" && count === 1 ? `,${type.close}` : type.close;
}

/**
 * A value as its language prints it, cut with "…" if it is longer than `width`. It keeps a stack of
 * its own, because a linked list can be far deeper than the engine's.
 */
export function repr(value: Spelt, width = LONGEST): string {
  if (value.kind === "unset") return "unset";
  if (value.object < 0) return within(simple(value), width);
  const open = new Set<number>();
  const pending: { object: number; pieces: Iterator<Piece, void> }[] = [
    { object: -1, pieces: [value].values() },
  ];
  const parts: string[] = [];
  let length = 0;
  const add = (part: string) => {
    parts.push(part);
    length += part.length;
  };
  for (let top = pending.at(-1); top && length <= width; top = pending.at(-1)) {
    const { value: piece } = top.pieces.next();
    if (piece === undefined) {
      open.delete(top.object);
      pending.pop();
    } else if (typeof piece === "string") add(piece);
    else if (piece.object < 0) add(simple(piece));
    else if (piece.step >= (piece.trace.freed.get(piece.object) ?? Number.POSITIVE_INFINITY)) add("<freed>");
    else {
      const { object } = piece;
      const type = piece.trace.typeOf(object) as ContainerType;
      if (open.has(object)) add(type.open.length === 1 ? `${type.open}...${type.close}` : "...");
      else {
        open.add(object);
        pending.push({ object, pieces: piecesOf(piece, type, width) });
      }
    }
  }
  return within(parts.join(""), width);
}

const within = (text: string, width: number) =>
  text.length > width ? `${text.slice(0, width - 1).replace(/\p{Cs}$/u, "")}…` : text;

export const cut = (text: string, length: number): string =>
  [...text].length > length ? `${[...text].slice(0, length - 1).join("")}…` : text;

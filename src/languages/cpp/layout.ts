// What the compiler tells the runner about a program. Types are named by their index in `types`.
import type { LineFacts } from "../../trace/format.ts";

/** Memory starts with the stack, then one byte for each block that says whether it is watched. */
export const STACK_BYTES = 64 << 20;
/** Calls take more of the stack without optimising, so ours is larger. One call may take this much. */
export const JUDGES_STACK_BYTES = 8 << 20;
/** After an array. */
export const GAP = 16;
export const BLOCK_SHIFT = 6;
export const MOST_MEMORY = 2 ** 31;
export const WATCH_BYTES = MOST_MEMORY >>> BLOCK_SHIFT;

export const VOID = -1;
/** The length of an array that is only known when it is declared. */
export const VARIABLE_LENGTH = -1;

export interface Member {
  readonly name: string;
  readonly offset: number;
  readonly type: number;
  /** In a virtual base: how far before the object's table that base's own offset is. */
  readonly through?: number;
}

export interface PointerType {
  readonly kind: "pointer";
  /** An `owner` is a smart pointer; an `iterator` is that of a vector, a string or a deque. */
  readonly role: "pointer" | "reference" | "owner" | "iterator";
  readonly target: number;
  /** Where in the value the address is. */
  readonly offset: number;
}

export interface RecordType {
  readonly kind: "record";
  readonly style?: "pair" | "tuple";
  /** Of a `variant`: where the index is of the one member that it holds. */
  readonly tag?: number;
  /** Inherited ones included. */
  readonly members: readonly Member[];
  readonly bases: readonly Omit<Member, "name">[];
}

export interface SequenceType {
  readonly kind: "sequence";
  readonly storage: "array" | "vector" | "bits" | "string" | "view" | "deque" | "optional";
  readonly item: number;
  /** Of an array. */
  readonly length: number;
}

export interface LinkedType {
  readonly kind: "linked";
  readonly storage: "tree" | "hash" | "list" | "forward";
  /** Within a node. Only a map has a `value`. */
  readonly key: Omit<Member, "name">;
  readonly value?: Omit<Member, "name">;
}

export type Shape =
  | { readonly kind: "integer"; readonly signed: boolean; readonly names?: Readonly<Record<string, string>> }
  | { readonly kind: "bit-field"; readonly signed: boolean; readonly isBoolean: boolean }
  /** A `bit` has a size of one eighth; a `position` is an iterator of a linked container. */
  | { readonly kind: "boolean" | "character" | "float" | "position" | "function" | "opaque" }
  | { readonly kind: "bit"; readonly isBoolean: boolean }
  | PointerType
  | RecordType
  | SequenceType
  | LinkedType;

export type ValueType<Of extends Shape = Shape> = Of & {
  readonly name: string;
  readonly size: number;
  readonly alignment: number;
};

export interface VariableLayout {
  /** Its index among its frame's names, which variables of one name share. */
  readonly key: number;
  readonly type: number;
  readonly scope: number;
  readonly line: number;
  /** From the address that is declared to the value: an offset to add, or a pointer to follow. */
  readonly path: readonly (number | "follow")[];
  /** What its memory holds when it is declared: nothing yet, its value, or something not to be trusted. */
  readonly start: "blank" | "zero" | "given" | "pending";
}

export interface FunctionLayout {
  readonly name: string;
  readonly line: number;
  /** Its parameters come first. */
  readonly names: readonly string[];
  readonly parameters: number;
  readonly variables: readonly VariableLayout[];
  /** The parent of each scope. Scope 0 is the function's own. */
  readonly scopes: readonly number[];
  readonly loops: readonly (readonly [number, number])[];
  readonly result: number;
  /** A constructor or a destructor. */
  readonly isBuilder: boolean;
}

export interface Layout {
  readonly types: readonly ValueType[];
  readonly functions: readonly FunctionLayout[];
  /** One with a `constant`, in decimal, has no address. */
  readonly globals: readonly { readonly name: string; readonly type: number; readonly constant?: string }[];
  /** What each of the library's checks says and the type that makes it, or the array that a subscript is of. */
  readonly checks: readonly { readonly message: string; readonly type: number }[];
  readonly lines: readonly LineFacts[];
  /** Whether the listing has a `catch`. */
  readonly catches: boolean;
  /** The memory that must not be written to. */
  readonly constants: readonly [start: number, bytes: number];
  /** The type of the requested call. */
  readonly result: number;
}

/** Of a listing that was compiled with no hooks. */
export const NO_LAYOUT: Layout = {
  types: [],
  functions: [],
  globals: [],
  checks: [],
  lines: [],
  catches: false,
  constants: [0, 0],
  result: VOID,
};

/** A compiled listing, with its hooks. */
export interface Binary {
  readonly wasm: Uint8Array<ArrayBuffer>;
  readonly layout: Layout;
}

/** As one file: the length of the layout's JSON in four bytes, the JSON, and the module. */
export function packBinary({ wasm, layout }: Binary): Uint8Array<ArrayBuffer> {
  const json = new TextEncoder().encode(JSON.stringify(layout));
  const packed = new Uint8Array(4 + json.length + wasm.length);
  new DataView(packed.buffer).setUint32(0, json.length, true);
  packed.set(json, 4);
  packed.set(wasm, 4 + json.length);
  return packed;
}

export function unpackBinary(packed: Uint8Array): Binary {
  const end = 4 + new DataView(packed.buffer, packed.byteOffset).getUint32(0, true);
  const layout = JSON.parse(new TextDecoder().decode(packed.subarray(4, end)));
  return { layout, wasm: new Uint8Array(packed.subarray(end)) };
}

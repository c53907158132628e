export type Value = number | boolean | string | readonly Value[];

/** A call whose arguments are data: numbers, text and lists, in square brackets or in braces. */
export interface DataCall {
  readonly name: string;
  readonly values: readonly Value[];
}

function isExact(value: unknown): value is Value {
  if (Array.isArray(value)) return value.every(isExact);
  return typeof value === "number" ? Math.abs(value) <= Number.MAX_SAFE_INTEGER : value !== null;
}

export function dataCallIn(call: string): DataCall | undefined {
  const [, name, list] = /^\s*([\p{XID_Continue}:]+)\s*\((.*)\)\s*$/su.exec(call) ?? [];
  const respelled = (piece: string) =>
    piece.startsWith("'") ? JSON.stringify(piece[1]) : ({ "{": "[", "}": "]" }[piece] ?? piece);
  const json = list?.replace(/"(?:\\.|[^"\\])*"|'[^\\']'|[{}]/gs, respelled);
  try {
    const values: Value[] = JSON.parse(`[${json}]`);
    return name && isExact(values) ? { name, values } : undefined;
  } catch {
    return undefined;
  }
}

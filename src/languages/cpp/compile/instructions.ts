// Reading single lines of textual IR.

/** A local or a global, by name. */
export const VALUE = /[%@](?:[-\w$.]+|"[^"]*")/g;

/** Splits at the commas that are outside all brackets, up to the first bracket that closes unopened. */
export function operandsOf(text: string): string[] {
  const operands: string[] = [];
  let [depth, start, end] = [0, 0, text.length];
  for (const { 0: mark, index } of text.matchAll(/"[^"]*"|[,()[\]{}<>]/g)) {
    if ("([{<".includes(mark)) depth++;
    else if (")]}>".includes(mark) && --depth < 0) {
      end = index;
      break;
    } else if (mark === "," && depth === 0) {
      operands.push(text.slice(start, index).trim());
      start = index + 1;
    }
  }
  return [...operands, text.slice(start, end).trim()].filter(Boolean);
}

/** `%x` in `ptr noundef align 4 %x`. It may be a constant, or an address computed from a global. */
export function valueIn(operand: string | undefined = ""): string {
  const computed = operand.search(/\b(getelementptr|inttoptr|ptrtoint) /);
  return computed >= 0 ? operand.slice(computed) : (/(?:[%@]"[^"]*"|\S+)$/.exec(operand)?.[0] ?? "");
}

export interface Call {
  readonly result: string | undefined;
  readonly callee: string;
  readonly operands: readonly string[];
}

/** Only a direct call. */
export function callIn(line: string): Call | undefined {
  const found = /^ +(?:(%\S+) = )?(?:\w+ )?call [^@]*@("[^"]*"|[-\w$.]+)\(/.exec(line);
  if (!found) return undefined;
  const callee = (found[2] as string).replaceAll('"', "");
  return { result: found[1], callee, operands: operandsOf(line.slice(found[0].length)) };
}

const BYTES: Readonly<Record<string, number>> = {
  i16: 2,
  i32: 4,
  float: 4,
  ptr: 4,
  i64: 8,
  double: 8,
  i128: 16,
  fp128: 16,
};

export interface Access {
  readonly isStore: boolean;
  readonly address: string;
  readonly bytes: number;
}

export function accessIn(line: string): Access | undefined {
  const found = /^ +(?:(store)|%\S+ = load)(?: atomic)?(?: volatile)? /.exec(line);
  if (!found) return undefined;
  const [value = "", pointer = ""] = operandsOf(line.slice(found[0].length));
  const address = valueIn(pointer.replace(/ (monotonic|acquire|release|seq_cst)$/, ""));
  return { isStore: found[1] !== undefined, address, bytes: BYTES[value.split(" ")[0] as string] ?? 1 };
}

export interface Declaration {
  readonly address: string;
  readonly variable: string;
  readonly expression: readonly string[];
  readonly location: string;
}

export function declarationIn(line: string): Declaration | undefined {
  const found = /^ +#dbg_declare\(ptr (.+), (!\d+), !DIExpression\((.*)\), (!\d+)\)$/.exec(line);
  if (!found) return undefined;
  const [, address = "", variable = "", expression = "", location = ""] = found;
  return { address, variable, expression: operandsOf(expression), location };
}

/** The label that a line starts a block with. */
export const labelIn = (line: string): string | undefined => /^([-\w$.]+|"[^"]*"):/.exec(line)?.[1];

/** The labels that a branch may go to: one, or that for true and that for false. */
export const targetsOf = (line: string): string[] =>
  line.startsWith("  br ")
    ? Array.from(line.matchAll(/label %([-\w$.]+|"[^"]*")/g), (found) => found[1] as string)
    : [];

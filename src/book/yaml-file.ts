import * as v from "valibot";
import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  parseDocument,
  visit,
} from "yaml";
import { foldTyped } from "../locale/typed.ts";
import { type FilePosition, Mistake } from "./mistake.ts";

type Key = string | number;

/** Editors put these where they cannot be seen, before a key or a number. */
const DIRECTION_MARKS = /[\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]/g;
const BRACKETED = /^([^#:\n]*(?::|-)\s+)([[{].*)$/gm;

const MENDED: Record<string, string> = { "،": ",", ":": ": " };

/** In brackets, and outside quotes, a Persian comma parts items as a Latin one does, and a colon needs no space. */
const tidied = (source: string) =>
  source
    .replace(DIRECTION_MARKS, "")
    .replaceAll("\u00a0", " ")
    .replace(
      BRACKETED,
      (_, key: string, value: string) =>
        key +
        value.replace(
          value.startsWith("{") ? /"[^"]*"|،|:(?=[^\s/])/g : /"[^"]*"|،/g,
          (part) => MENDED[part] ?? part,
        ),
    );

/** YAML in which every value is text, and each knows its line. */
export class YamlFile {
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(
    private readonly path: string,
    source: string,
    private readonly firstLine = 1,
  ) {
    this.document = parseDocument(tidied(source), {
      schema: "failsafe",
      lineCounter: this.lines,
      prettyErrors: false,
      logLevel: "error",
    });
    const [error] = this.document.errors;
    if (error)
      throw new Mistake(
        this.placeAt(error.pos[0]),
        error.code === "DUPLICATE_KEY" ? "mistake.twice" : "mistake.yaml",
        { reason: error.message },
      );
    visit(this.document, {
      Scalar: (_, { type, comment, range }) => {
        if (type === "PLAIN" && /^\S/.test(comment ?? ""))
          throw new Mistake(this.placeAt(range?.[0] ?? 0), "mistake.hash", { name: `#${comment}` });
      },
    });
  }

  /** Of the deepest of these keys that it has. */
  placeOf(...keys: readonly Key[]): FilePosition {
    let [node, offset]: [unknown, number] = [this.document.contents, 0];
    for (const key of keys) {
      const pair = isMap(node)
        ? node.items.find((item) => isScalar(item.key) && item.key.value === key)
        : undefined;
      node = isCollection(node) ? node.get(key, true) : undefined;
      const named = pair?.key ?? node;
      if (isNode(named)) offset = named.range?.[0] ?? offset;
    }
    return this.placeAt(offset);
  }

  isQuoted(...keys: readonly Key[]): boolean {
    const node = this.document.getIn(keys, true);
    return isScalar(node) && node.type !== "PLAIN";
  }

  read<Schema extends v.GenericSchema>(schema: Schema): v.InferOutput<Schema> {
    const { success, output, issues } = v.safeParse(schema, this.value());
    if (success) return output;
    throw Mistake.of(issues[0], (keys) => this.placeOf(...keys));
  }

  private value(): unknown {
    try {
      // A section with nothing in it is as good as none.
      const value = this.document.toJS() || {};
      return isMap(this.document.contents)
        ? Object.fromEntries(Object.entries(value).filter(([, item]) => item))
        : value;
    } catch (error) {
      // An alias, such as a sentence that opens with `*`.
      throw new Mistake(this.placeOf(), "mistake.yaml", { reason: (error as Error).message });
    }
  }

  private placeAt(offset: number): FilePosition {
    return { path: this.path, line: this.firstLine - 1 + Math.max(1, this.lines.linePos(offset).line) };
  }
}

/** An object with only these keys. A refusal lists them. */
export const onlyKeys = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, Object.keys(entries).join(", "));

export const wholeNumber = v.pipe(
  v.string("3"),
  v.transform(foldTyped),
  v.regex(/^-?\d{1,15}$/, "3"),
  v.transform(Number),
);

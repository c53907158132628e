import type { BaseIssue } from "valibot";
import type { Locale } from "../locale/locale.ts";
import { type MessageKey, message, Refusal } from "../locale/messages.ts";
import { type Phrase, plain, type Values } from "../locale/phrase.ts";
import { decodeText } from "../locale/text-file.ts";
import { readBytes } from "../system/disk.ts";

/** A line of one of a book's files, from 1. */
export interface FilePosition {
  readonly path: string;
  readonly line: number;
}

/** Something to mend in a book. Its message ends with the remedy. */
export class Mistake extends Refusal {
  constructor(
    readonly place: FilePosition,
    key: Extract<MessageKey, `mistake.${string}`>,
    private readonly details: Values | ((lang: Locale) => Values) = {},
  ) {
    super(key);
    this.message = plain(this.in("en"), "en");
  }

  /** Each schema's own message is an example of what it wants. */
  static of(
    { path = [] as never, expected, input, message: example }: BaseIssue<unknown>,
    placeOf: (keys: (string | number)[]) => FilePosition,
  ): Mistake {
    const keys = path.map(({ key }) => key as string | number);
    const key =
      expected === "never"
        ? "mistake.unknownKey"
        : input === undefined
          ? "mistake.missingKey"
          : "mistake.shape";
    return new Mistake(placeOf(keys), key, { name: keys.join("."), example });
  }

  /** The name that it is about, if any. */
  get subject(): Values[string] | undefined {
    return typeof this.details === "function" ? undefined : this.details.name;
  }

  /** Without its place. */
  told(lang: Locale): Phrase {
    return message(lang, this.key, typeof this.details === "function" ? this.details(lang) : this.details);
  }

  override in(lang: Locale): Phrase {
    return [
      { text: `${this.place.path}:${this.place.line}`, as: "code" },
      { text: ": " },
      ...this.told(lang),
    ];
  }
}

/** The line on which something is first found, or the first. */
export function lineWith(text: string, wanted: string | RegExp): number {
  const at = typeof wanted === "string" ? text.indexOf(wanted) : text.search(wanted);
  return text.slice(0, Math.max(0, at)).split("\n").length;
}

/** The line that defines a function, which is the first to have its name before a bracket and no indent. */
export const lineOfFunction = (source: string, name: string): number =>
  lineWith(
    source,
    new RegExp(`^(?![\\s#/]).*(?<!\\p{XID_Continue})${name.replace(/\P{XID_Continue}/gu, "")}\\s*\\(`, "mu"),
  );

/** One of a book's own files. */
export async function readBookFile(path: string): Promise<string> {
  const text = decodeText(await readBytes(path));
  if (text === undefined) throw new Mistake({ path, line: 1 }, "mistake.encoding");
  return text;
}

import { failure, type RunError, type Warning } from "../../../trace/format.ts";
import { LISTING_FILE } from "../hooks.ts";
import type { Source, Token } from "./source.ts";

/** What the compiler calls the code that makes a requested call. */
export const CALL_FILE = "call";

const PLACE = /^(\S+?):(\d+):(\d+): (?:fatal )?(error|note): (.*)$/gm;

/** The library's own namespace means nothing to a reader. */
const tidy = (message: string) => message.replaceAll("std::__2::", "std::");

function at(source: Source, token: Token | undefined, error: RunError): RunError {
  return token
    ? { ...error, line: token.line, column: source.characterColumn(token.line, token.column) }
    : error;
}

/** Clang's first error. One inside a header is placed where the listing asked for that code. */
export function compileError(messages: string, source: Source): RunError {
  const places = Array.from(messages.matchAll(PLACE), ([, file, line, column, level, text]) => {
    return { file, line: Number(line), column: Number(column), level, text: tidy(text as string) };
  });
  const error = places.find(({ level }) => level === "error");
  const message = error?.text ?? messages.trim().split("\n", 1)[0] ?? "";
  const place = places.find(({ file }) => file === LISTING_FILE || file === CALL_FILE);
  if (place?.file === CALL_FILE && !/^expected '}'/.test(message))
    return { status: "error", kind: "BadCall", message, line: null };
  const cause = /exceptions disabled/.test(message)
    ? "exceptions"
    : /pb_ds|ext\/rope/.test(message)
      ? "policyTrees"
      : "compile";
  const found = failure(cause, null, { message });
  if (place?.file !== LISTING_FILE) return place ? at(source, source.tokens.at(-1), found) : found;
  return { ...found, line: place.line, column: source.characterColumn(place.line, place.column) };
}

export function linkError(messages: string, source: Source): RunError {
  const message = tidy(/error: (?:\S+\.o: )?(.*)/.exec(messages)?.[1] ?? messages);
  const name = /undefined symbol: (?:.*?::)*?([^\s:(<]+)(?:[(<]|$)/.exec(message)?.[1];
  if (name === "main" || name === "__main_void") return failure("noMain", null);
  return at(
    source,
    source.tokens.find(({ text }) => text === name),
    failure("compile", null, { message }),
  );
}

export function threadsError(source: Source): RunError {
  const use = source.tokens.find(
    ({ text, inDirective }) => !inDirective && /^(j?thread|async|pthread_create)$/.test(text),
  );
  return at(source, use, failure("threads", null));
}

const LONG_NAMES =
  /^(U?LONG_M(AX|IN)|SIZE_MAX|__builtin_(popcount|clz|ctz|parity|ffs)l|sto?u?l|atol|labs|lround)$/;

/** The first use of something that has 32 bits here and 64 on most judges. */
export function longWarnings({ tokens }: Source): Warning[] {
  const use = tokens.find(({ text, index }) => {
    const near = (offset: number) => tokens[index + offset]?.text ?? "";
    if (text === "long")
      return ![-2, -1, 1, 2].some(
        (offset) =>
          /^(long|double)$/.test(near(offset)) &&
          (Math.abs(offset) === 1 || /^(int|unsigned|signed)$/.test(near(offset / 2))),
      );
    return (
      LONG_NAMES.test(text) ||
      (/^\d[\da-fx']*u?lu?$/i.test(text) && near(1) === "<<") ||
      /^".*%\d*l[dui]/.test(text)
    );
  });
  return use
    ? [{ cause: "long", line: use.line, operands: { text: /%\d*l[dui]/.exec(use.text)?.[0] ?? use.text } }]
    : [];
}

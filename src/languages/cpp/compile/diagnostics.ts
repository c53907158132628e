import { failure, type RunError } from "../../../trace/format.ts";
import { LISTING_FILE } from "../hooks.ts";
import type { Source, Token } from "./source.ts";

/** What the compiler calls the code that makes a requested call. */
export const CALL_FILE = "call";

const PLACE = /^(\S+?):(\d+):(\d+): (?:fatal )?(error|note): (.*)$/gm;

/** Errors that name what GCC and Linux have, and Gaam lacks. */
const UNSUPPORTED =
  /'((?:ext|tr1|tr2|bits|sys|linux|parallel)\/.*|\w*intrin\.h|testlib\.h)' file not found|(setjmp)|(variable-sized object) may not|(signal) support|'(__gnu_\w+|rope|crope|trie)'/i;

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
  const name = UNSUPPORTED.exec(message)?.slice(1).find(Boolean);
  const found = name ? failure("notOffered", null, { name, message }) : failure("compile", null, { message });
  const included = /^In file included from listing\.cpp:(\d+)/m.exec(messages)?.[1];
  if (!place) return included ? { ...found, line: Number(included) } : found;
  if (place.file !== LISTING_FILE) return at(source, source.tokens.at(-1), found);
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

/** The lines of the listing that a compiler's first error and its notes name. */
export const linesIn = (messages: string): number[] =>
  [...messages.matchAll(PLACE)].flatMap(([, file, line]) => (file === LISTING_FILE ? Number(line) : []));

import { failure, type RunError } from "../../../trace/format.ts";
import { LISTING_FILE } from "../hooks.ts";
import { type Binary, MOST_MEMORY } from "../layout.ts";
import { CALL_FILE, compileError, linkError, longWarnings, threadsError } from "./diagnostics.ts";
import { implicitMainFlags, withoutZeroInitialiser } from "./gcc.ts";
import { CALLER, instrument } from "./instrument.ts";
import { COMPILE, HEADER, LINK, TO_IR } from "./kit.ts";
import { markStores } from "./mark-stores.ts";
import { Source } from "./source.ts";
import type { Tools } from "./tools.ts";

/** What is compiled: a listing and, to run in place of its `main`, an expression. */
export interface Unit {
  readonly source: string;
  readonly expression?: string;
}

/** `tooLarge`: its globals cannot fit in any memory that it could be given. `crashed`: the compiler did. */
export type Built = Binary | RunError | "tooLarge" | "crashed";

const TOO_LARGE = /memory too small|array is too large|size of array is too large/;
/** Errors that may come of the precompiled header declaring more than the listing asked for. */
const CLASH = /ambiguous|redefinition|conflicting/;

/** It comes after the listing, so it avoids every word that the listing may have made a macro of. */
function caller(expression: string): string {
  return `\n\n#line 1 "${CALL_FILE}"
auto ${CALLER}() { return (${expression}\n); }
signed gaam_main() asm("__wrap___main_void");
signed gaam_main() { ${CALLER}(); return 0; }\n`;
}

type Translated = { readonly ir: string; readonly zeroed: ReadonlySet<string> } | RunError;

async function translate(
  tools: Tools,
  source: Source,
  tail: string,
  header: readonly string[],
  zeroed: string[] = [],
): Promise<Translated> {
  const flags = [...COMPILE, ...TO_IR, ...header, ...implicitMainFlags(source)];
  const { succeeded, messages, output } = await tools.run([...flags, LISTING_FILE], {
    [LISTING_FILE]: source.text + tail,
  });
  if (succeeded) return { ir: new TextDecoder().decode(output), zeroed: new Set(zeroed) };
  const error = compileError(messages, source);
  const repair = withoutZeroInitialiser(source, error);
  if (repair) return translate(tools, new Source(repair.text), tail, header, [...zeroed, repair.array]);
  const mayClash =
    header.length > 0 && CLASH.test(error.message) && source.includes(/./) && !source.includes(/bits\//);
  return mayClash ? translate(tools, source, tail, [], zeroed) : error;
}

export async function build(tools: Tools, { source: text, expression }: Unit): Promise<Built> {
  const source = new Source(text);
  const header = ["-include-pch", HEADER, ...(source.includes(/./) ? [] : ["-include", "gaam/bare.h"])];
  const translated = await translate(
    tools,
    source,
    expression === undefined ? "" : caller(expression),
    header,
  );
  if ("status" in translated) return TOO_LARGE.test(translated.message) ? "tooLarge" : translated;
  if (translated.ir.includes("@pthread_create(")) return threadsError(source);
  if (expression === undefined && !/^define .*@(main|__main_argc_argv)\(/m.test(translated.ir))
    return failure("noMain", null);

  const { ir, layout, dataStart } = instrument(
    translated.ir,
    source,
    translated.zeroed,
    expression === undefined ? "main" : CALLER,
  );
  if (dataStart >= MOST_MEMORY) return "tooLarge";
  const object = await tools.run(["clang", "-O0", "-w", "-c", "listing.ll"], { "listing.ll": ir });
  if (!object.succeeded) return compileError(object.messages, source);
  const entry = expression === undefined ? [] : ["--wrap=__main_void"];
  const linked = await tools.run([...LINK, ...entry, `--global-base=${dataStart}`], {
    "listing.o": object.output,
  });
  if (!linked.succeeded)
    return TOO_LARGE.test(linked.messages) ? "tooLarge" : linkError(linked.messages, source);
  return { wasm: markStores(linked.output), layout: { ...layout, warnings: longWarnings(source) } };
}

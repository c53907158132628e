import { failure, type RunError } from "../../../trace/format.ts";
import { LISTING_FILE } from "../hooks.ts";
import { type Binary, MOST_MEMORY, NO_LAYOUT } from "../layout.ts";
import { CALL_FILE, compileError, linesIn, linkError, threadsError } from "./diagnostics.ts";
import { implicitMainFlags, withoutZeroInitialiser, withRuntimeConstants } from "./gcc.ts";
import { CALLER, instrument } from "./instrument.ts";
import {
  CHECKED,
  COMPILE,
  HEADER,
  LINK,
  NAMED,
  OPTIMISED,
  OPTIMISED_LIBRARY,
  STREAMS,
  TO_IR,
} from "./kit.ts";
import { markStores } from "./mark-stores.ts";
import { Source } from "./source.ts";
import type { ToolResult, Tools } from "./tools.ts";
import { constantsIn } from "./wasm.ts";
import { type Edit, edited, productEdits, widthEdits } from "./widths.ts";

/** What is compiled: a listing and, to run in place of its `main`, an expression. */
export interface Unit {
  readonly source: string;
  readonly expression?: string;
  /** For a run at full speed, with no hooks. */
  readonly isOptimised?: true;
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

interface Translated {
  readonly ir: string;
  /** As it was compiled. */
  readonly source: Source;
  readonly zeroed: readonly string[];
  readonly header: readonly string[];
}

type Refused = RunError & { readonly lines: readonly number[] };

const flagsFor = ({ source, header }: Omit<Translated, "ir">) => [
  ...COMPILE,
  ...header,
  ...implicitMainFlags(source),
  LISTING_FILE,
];

async function translate(
  tools: Tools,
  unit: Omit<Translated, "ir">,
  tail: string,
): Promise<Translated | Refused> {
  const { source, header, zeroed } = unit;
  const { succeeded, messages, output } = await tools.run([...flagsFor(unit), ...CHECKED, ...TO_IR], {
    [LISTING_FILE]: source.text + tail,
  });
  if (succeeded) return { ...unit, ir: new TextDecoder().decode(output) };
  const error = compileError(messages, source);
  const repair = withoutZeroInitialiser(source, error);
  const text = repair?.text ?? withRuntimeConstants(source, error);
  if (text)
    return translate(
      tools,
      { header, source: new Source(text), zeroed: [...zeroed, repair?.array ?? ""] },
      tail,
    );
  const mayClash =
    header.includes(HEADER) &&
    CLASH.test(error.message) &&
    source.includes(/./) &&
    !source.includes(/bits\//);
  return mayClash
    ? translate(tools, { ...unit, header: ["-include", "gaam/judge.h"] }, tail)
    : { ...error, lines: linesIn(messages) };
}

/** Translates a listing with a judge's widths. An error is that of the listing as it was written. */
async function translateWide(tools: Tools, written: Source, tail: string): Promise<Translated | RunError> {
  const header = ["-include-pch", HEADER, ...(written.includes(/./) ? [] : ["-include", "gaam/bare.h"])];
  // Few use it, so it is not in the header that every reader waits for.
  if (written.tokens.some(({ text }) => text === "regex")) header.push("-include", "regex");
  const attempt = (text: string) => translate(tools, { source: new Source(text), header, zeroed: [] }, tail);
  let edits = widthEdits(written);
  let result = await attempt(edited(written.text, edits));
  while ("status" in result) {
    const { lines, ...error } = result;
    // `f(long)` has become `f(long long)`, which is there already; or a declaration was taken for a call.
    const isDeclaration = /redefinition|redeclared|conflicting|operator new|overrid|overloaded/.test(
      error.message,
    );
    const isAtFault = ({ line, text }: Edit) =>
      lines.includes(line) &&
      (isDeclaration || (/gaam::wide|'wide'|expected/.test(error.message) && /^gaam::|^[)>]$/.test(text)));
    if (edits.some(isAtFault)) {
      edits = edits.filter((edit) => !isAtFault(edit));
      result = await attempt(edited(written.text, edits));
      continue;
    }
    const asWritten = edits.length > 0 ? await attempt(written.text) : result;
    if (!("status" in asWritten)) return failure("widths", error.line, { message: error.message });
    const { lines: _, ...own } = asWritten;
    return own;
  }
  const products = productEdits(result.ir, result.source);
  if (products.length === 0) return result;
  const widened = await translate(
    tools,
    { ...result, source: new Source(edited(result.source.text, products)) },
    tail,
  );
  return "status" in widened ? result : widened;
}

async function link(
  tools: Tools,
  object: ToolResult,
  { source, ir }: Translated,
  flags: string[],
): Promise<Uint8Array | Exclude<Built, Binary>> {
  if (!object.succeeded)
    return failure("rewriting", null, { message: compileError(object.messages, source).message });
  const streams = ir.includes("@_ZNSt3__23cinE") ? [STREAMS] : [];
  const linked = await tools.run(["wasm-ld", ...streams, ...flags, ...LINK], {
    "listing.o": object.output,
  });
  if (linked.succeeded) return linked.output;
  return TOO_LARGE.test(linked.messages) ? "tooLarge" : linkError(linked.messages, source);
}

/** Clang zeroes no array whose length varies, so the source says it after all. */
function withZeroFill({ source, zeroed }: Translated): string {
  const edits = zeroed.flatMap((array) => {
    const name = source.tokens.find(({ line, text }) => `${line}:${text}` === array);
    const end = name && source.tokens.slice(name.index).find(({ text }) => text === ";");
    return end
      ? {
          line: end.line,
          offset: end.offset,
          length: 0,
          text: `; __builtin_memset(${name.text}, 0, sizeof ${name.text})`,
        }
      : [];
  });
  return edited(source.text, edits);
}

/** The library's checks do nothing. The tail avoids every word that the listing may have made a macro of. */
async function optimise(tools: Tools, translated: Translated): Promise<Built> {
  const tail = '\n\nextern "C" void gaam_failed(const char*) {}\n';
  const object = await tools.run([...flagsFor(translated), ...OPTIMISED, "-c"], {
    [LISTING_FILE]: withZeroFill(translated) + tail,
  });
  const wasm = await link(tools, object, translated, [OPTIMISED_LIBRARY]);
  return wasm instanceof Uint8Array
    ? { wasm: new Uint8Array(wasm), layout: { ...NO_LAYOUT, catches: catchesIn(translated.source) } }
    : wasm;
}

const catchesIn = ({ tokens }: Source) => tokens.some(({ text }) => text === "catch");

export async function build(tools: Tools, { source: text, expression, isOptimised }: Unit): Promise<Built> {
  const translated = await translateWide(
    tools,
    new Source(text),
    expression === undefined ? "" : caller(expression),
  );
  if ("status" in translated) return TOO_LARGE.test(translated.message) ? "tooLarge" : translated;
  const { source, zeroed } = translated;
  if (translated.ir.includes("@pthread_create(")) return threadsError(source);
  if (expression === undefined && !/^define .*@(main|__main_argc_argv)\(/m.test(translated.ir))
    return failure("noMain", null);
  if (isOptimised) return optimise(tools, translated);
  try {
    const { ir, layout, dataStart, unwatched } = instrument(
      translated.ir,
      source,
      new Set(zeroed),
      expression === undefined ? "main" : CALLER,
    );
    if (dataStart >= MOST_MEMORY) return "tooLarge";
    const object = await tools.run(["clang", "-O0", "-w", "-c", "listing.ll"], { "listing.ll": ir });
    const entry = expression === undefined ? [] : ["--wrap=__main_void"];
    const flags = [...entry, `--global-base=${dataStart}`];
    const wasm = await link(tools, object, translated, [...flags, ...NAMED]);
    // An error should name a function as the listing does.
    if (!(wasm instanceof Uint8Array))
      return (await link(tools, object, translated, flags)) as Exclude<Built, Binary>;
    return {
      wasm: markStores(wasm, unwatched),
      layout: { ...layout, catches: catchesIn(source), constants: constantsIn(wasm) },
    };
  } catch (error) {
    // The compiler's own crashes are of WebAssembly.
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) throw error;
    return failure("rewriting", null, { message: String(error) });
  }
}

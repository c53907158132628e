// Habits that GCC accepts and clang refuses. No repair moves a token to another line.
import type { RunError } from "../../../trace/format.ts";
import type { Source } from "./source.ts";

/** For `main() {`, which students write when `int` is a macro. */
export function implicitMainFlags({ tokens }: Source): string[] {
  const code = tokens.filter((token) => !token.inDirective).map((token) => token.text);
  const at = code.lastIndexOf("main");
  const isBare =
    /^[;}]?$/.test(code[at - 1] ?? "") && /^\( (void )?\) \{/.test(code.slice(at + 1, at + 5).join(" "));
  return at >= 0 && isBare ? ["-Dmain=signed main"] : [];
}

/** For `int count[n] = {0}`: blanks the initialiser out, and names the array for the runner to fill with zeros. */
export function withoutZeroInitialiser(
  source: Source,
  error: RunError,
): { text: string; array: string } | undefined {
  if (!error.message.startsWith("variable-sized object may not be initialized")) return undefined;
  const { tokens, text } = source;
  const inside = tokens.findIndex(
    ({ line, column }) => line === error.line && source.characterColumn(line, column) >= (error.column ?? 0),
  );
  const open = tokens.findIndex((token, at) => at >= inside && token.text === "{");
  const name = tokens.findLast(
    (token, at) => at < inside && token.text !== "]" && tokens[at + 1]?.text === "[",
  );
  const start = tokens[tokens[open - 1]?.text === "=" ? open - 1 : open]?.offset;
  const zeros = /^=?\s*\{[\s{}]*(0|0LL|false)?[\s{}]*\}/.exec(text.slice(start))?.[0];
  if (!name || start === undefined || !zeros) return undefined;
  const blank = zeros.replace(/\S/g, " ");
  return {
    text: text.slice(0, start) + blank + text.slice(start + zeros.length),
    array: `${name.line}:${name.text}`,
  };
}

/** GCC computes `sqrt`, `acos` and their like as it compiles. Gives nothing if that is not the trouble. */
export function withRuntimeConstants({ text }: Source, { message }: RunError): string | undefined {
  if (!/constant expression|variable length array/.test(message)) return undefined;
  const constant = /\bconst(?:expr)?\s[^;(){}]*=[^;{}]*;/g;
  const repaired = text.replace(constant, (declaration) =>
    declaration
      .replace(/(?<![\w:.])(std::)?sqrt(?=\s*\()/g, "gaam::sqrt")
      .replace(/^constexpr(?=.*\b(a?(sin|cos|tan)2?|log\d*|exp|pow)l?\s*\()/s, "const"),
  );
  return repaired === text ? undefined : repaired;
}

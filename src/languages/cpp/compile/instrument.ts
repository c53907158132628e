// Adds hooks to the listing's functions in a module's textual IR, and describes what they report on.
import { HOOK_DECLARATIONS, hookCall, LISTING_FILE } from "../hooks.ts";
import { type FunctionLayout, GAP, type Layout, STACK_BYTES, VOID, WATCH_BYTES } from "../layout.ts";
import { withStrictBounds } from "./bounds.ts";
import { DataHooks, movedBy } from "./data-hooks.ts";
import { callIn, VALUE, valueIn } from "./instructions.ts";
import { Metadata, type MetadataNode } from "./metadata.ts";
import { lambdaName, type Source } from "./source.ts";
import { LineTable, StepHooks } from "./step-hooks.ts";
import { isClosure, TypeTable, underlying } from "./types.ts";
import { isUnwatched } from "./unwatched.ts";
import { Variables } from "./variables.ts";

/** The function that evaluates a requested call. */
export const CALLER = "gaam_call";
/** Where a value is put that is returned in a register. */
const RETURNED = "@gaam.returned";
const LARGE_GLOBAL = 16_384;
const ATTACHMENTS = /(,? ![\w.]+ !\d+)+(?=( \{)?$)/;

const nameIn = (header: string) =>
  (header.match(VALUE)?.find((value) => value.startsWith("@")) ?? "").slice(1).replaceAll('"', "");
const resultOf = (subprogram: MetadataNode) => subprogram.node("type")?.node("types")?.items[0];

/** Leaves room after an array, so that a pointer that has passed its end is at nothing else. */
const withGap = (line: string) =>
  line
    .replace(/^( +%\S+ = alloca )(\[.*\])(?=, align)/, `$1{ $2, [${GAP} x i8] }`)
    .replace(/^(@\S+ = (?:\w+ )*global )(\[.*\])(?= zeroinitializer, align)/, `$1{ $2, [${GAP} x i8] }`);

function isListed(subprogram: MetadataNode | undefined): boolean {
  // The function that a lambda converts to a pointer to, the conversion, and a deleting destructor are the compiler's.
  const isThunk = isClosure(subprogram?.node("scope")) && !subprogram?.text("name").startsWith("operator()");
  return (
    subprogram?.file === LISTING_FILE &&
    !subprogram.has("Artificial") &&
    !isThunk &&
    !/D0Ev$/.test(subprogram.text("linkageName"))
  );
}

/** What reports the value of a `ret`. */
function returning(hook: "leave" | "result", header: string, line: string): string[] {
  const value = /^ {2}ret (.*?)(, !.*)?$/.exec(line)?.[1];
  if (value === undefined) return [];
  if (value === "void") return [hookCall(hook, header.includes(" sret(") ? "%agg.result" : RETURNED)];
  return [`  store ${value}, ptr ${RETURNED}`, hookCall(hook, RETURNED)];
}

export interface Instrumented {
  readonly ir: string;
  /** Where the linker may start to place data. */
  readonly dataStart: number;
  /** The functions whose stores need no marks. */
  readonly unwatched: ReadonlySet<string>;
  readonly layout: Omit<Layout, "catches" | "constants">;
}

class Instrumenter {
  readonly metadata: Metadata;
  readonly types = new TypeTable();
  readonly lines = new LineTable();
  readonly functions = new Set<string>();
  readonly constructors = new Set<string>();
  readonly simpleGlobals = new Set<string>();
  readonly sites = new Map<string, string>();
  private readonly code: string[];
  private readonly layouts: FunctionLayout[] = [];
  private readonly checks: Layout["checks"][number][] = [];
  private readonly unwatched = new Set<string>();
  private result = VOID;
  /** The addresses of large globals that start as zeros. */
  private readonly placed = new Map<string, number>();
  private dataStart = STACK_BYTES + WATCH_BYTES;

  constructor(
    ir: string,
    readonly source: Source,
    readonly zeroed: ReadonlySet<string>,
    private readonly entry: string,
  ) {
    const lines = ir.split("\n");
    this.metadata = new Metadata(lines.filter((line) => line.startsWith("!")));
    this.code = lines.filter((line) => !line.startsWith("!"));
  }

  readonly check = (message: string, type: number): number => this.checks.push({ message, type }) - 1;

  run(): Instrumented {
    const { code, metadata } = this;
    for (const header of code.filter((line) => line.startsWith("define "))) {
      const subprogram = metadata.attached(header, "dbg");
      if (!isListed(subprogram)) continue;
      this.functions.add(nameIn(header));
      if (subprogram?.node("scope")?.text("name").split("<")[0] === subprogram?.text("name"))
        this.constructors.add(nameIn(header));
    }
    const globals = this.globals();
    const output: string[][] = [];
    for (let at = 0; at < code.length; at++) {
      const end = code[at]?.startsWith("define ") ? code.indexOf("}", at) : at;
      if (end < 0) throw new Error("a definition in the IR has no end");
      output.push(end > at ? this.definition(code.slice(at, end + 1)) : [code[at] as string]);
      at = end;
    }
    output.push([
      `${RETURNED} = internal global [32 x i8] zeroinitializer, align 16`,
      "define internal void @gaam.begin() {",
      ...globals.flatMap(({ address }, index) => (address ? [hookCall("global", index, address)] : [])),
      hookCall("begin"),
      "  ret void",
      "}",
      ...HOOK_DECLARATIONS,
    ]);
    const ir = this.spaced(output.flat())
      // An index out of bounds has been reported by now.
      .filter((line) => !/^ +(#dbg_|call void @__ubsan_handle_out_of_bounds\()/.test(line))
      .map((line) => withGap(line.replace(ATTACHMENTS, "")))
      .join("\n");
    const { types, layouts, checks, lines, result } = this;
    const described = globals.map(({ address: _, ...global }) => global);
    return {
      ir,
      dataStart: this.dataStart,
      unwatched: this.unwatched,
      layout: {
        types: types.types,
        functions: layouts,
        globals: described,
        checks,
        lines: lines.facts,
        result,
      },
    };
  }

  /** An object file would spell out every zero of a large global, so those get fixed addresses instead. */
  private spaced(lines: string[]): string[] {
    const { placed } = this;
    const names = [...placed.keys()];
    const addressOf = (value: string) =>
      placed.has(value) ? `inttoptr (i32 ${placed.get(value)} to ptr)` : value;
    return lines.flatMap((line) => {
      if (!names.some((name) => line.includes(name))) return [line];
      const isDefinition = names.some((name) => line.startsWith(`${name} = `));
      return isDefinition ? [] : [line.replace(new RegExp(`c"[^"]*"|${VALUE.source}`, "g"), addressOf)];
    });
  }

  private globals(): (Layout["globals"][number] & { address?: string })[] {
    const { metadata, types } = this;
    const addresses = new Map<MetadataNode | undefined, string>();
    const zeros = new Set<string>();
    for (const line of this.code.filter((each) => each.startsWith("@"))) {
      const address = line.match(VALUE)?.[0] as string;
      addresses.set(metadata.attached(line, "dbg"), address);
      if (/^@\d+$/.test(address)) this.sites.set(address, line);
      if (line.includes(" failed: ")) this.sites.set(address, line);
      if (line.includes(" zeroinitializer, align ")) zeros.add(address);
    }
    const unit = metadata.node("!llvm.dbg.cu")?.items[0];
    const entries = (unit?.list("globals") ?? []).map((entry) => ({
      entry,
      variable: entry.node("var") as MetadataNode,
    }));
    return entries
      .filter(({ variable }) => variable.file === LISTING_FILE && /^[^$]+$/.test(variable.text("name")))
      .sort((a, b) => a.variable.number("line") - b.variable.number("line"))
      .flatMap(({ entry, variable }): (Layout["globals"][number] & { address?: string })[] => {
        const owner = (variable.node("declaration") ?? variable).node("scope")?.text("name");
        const name = (owner ? `${owner}::` : "") + variable.text("name");
        const [type, address] = [types.of(variable.node("type")), addresses.get(entry)];
        const constant = /DW_OP_const[us], (-?\d+)/.exec(entry.body)?.[1];
        if (address && !/^(sequence|record)$/.test(types.get(type).kind)) this.simpleGlobals.add(address);
        if (address && zeros.has(address) && types.get(type).size > LARGE_GLOBAL) {
          this.placed.set(address, this.dataStart);
          this.dataStart += Math.ceil((types.get(type).size + GAP) / LARGE_GLOBAL) * LARGE_GLOBAL;
        }
        return address ? [{ name, type, address }] : constant ? [{ name, type, constant }] : [];
      });
  }

  private definition([header = "", label = "", ...body]: readonly string[]): string[] {
    const subprogram = this.metadata.attached(header, "dbg");
    const start = [
      header,
      label,
      ...(subprogram?.text("name") === this.entry ? ["  call void @gaam.begin()"] : []),
    ];
    if (subprogram && isListed(subprogram)) return [...start, ...this.listed(header, body, subprogram)];
    if (subprogram?.text("name") !== CALLER) return [...start, ...this.library(header, body, subprogram)];
    this.result = this.types.of(resultOf(subprogram));
    return [...start, ...body.flatMap((line) => [...returning("result", header, line), line])];
  }

  private listed(header: string, written: readonly string[], subprogram: MetadataNode): string[] {
    const body = withStrictBounds(written, this);
    const variables = new Variables(this, body);
    const steps = new StepHooks(this, body, variables.scopeOf);
    const data = new DataHooks(this, variables, body);
    const start = [
      "  %gaam.stack = call ptr @llvm.stacksave.p0()",
      hookCall("enter", this.layouts.length, "%gaam.stack"),
    ];
    let isInSwitch = false;
    const lines = body.flatMap((line) => {
      // A `switch` is one instruction on several lines, and has its place on the last.
      const wasInSwitch = isInSwitch;
      isInSwitch = line.startsWith("  switch ") || (isInSwitch && !line.startsWith("  ]"));
      if (wasInSwitch) return [line];
      const before = [...steps.before(line), ...data.before(line), ...returning("leave", header, line)];
      return [...before, line, ...steps.after(line), ...data.after(line)];
    });
    const { names, parameters, layouts, scopes } = variables;
    const result = subprogram.text("name").startsWith("~") ? VOID : this.types.of(resultOf(subprogram));
    const line = subprogram.number("line");
    this.layouts.push({
      name: this.nameOf(subprogram),
      line,
      names,
      parameters,
      variables: layouts,
      scopes,
      loops: steps.loops,
      isBuilder:
        subprogram.node("scope")?.text("name").split("<")[0] ===
        subprogram.text("name").replace(/^~|<.*/g, ""),
      result,
    });
    return [...start, ...lines];
  }

  private nameOf(subprogram: MetadataNode): string {
    const name = subprogram.text("name");
    if (!isClosure(subprogram.node("scope")))
      return /^operator[^\w ]/.test(name) ? name : name.replace(/<.*/s, "");
    const { source } = this;
    const bracket = source.tokens.find(
      ({ line, text }) => line === subprogram.number("line") && text === "[",
    );
    return lambdaName(bracket && source.statementAt(bracket.line, bracket.column));
  }

  /** Each of the library's own checks is made to say what it found. */
  private library(header: string, body: readonly string[], subprogram: MetadataNode | undefined): string[] {
    if (isUnwatched(nameIn(header), body)) this.unwatched.add(nameIn(header));
    const isNodeIterator = /^__(tree|list|hash)(_const)?_iterator</.test(
      subprogram?.node("scope")?.text("name") ?? "",
    );
    const usesNode = isNodeIterator && /^operator(\*|->|\+\+)$/.test(subprogram?.text("name") ?? "");
    const movesIterator = /^@?_ZNK?St3__211__wrap_iter.*(pL|ix)B\w+El$/.test(nameIn(header));
    const checked = body.flatMap((line) => {
      const call = /@(gaam_failed|\w*__throw_out_of_range)/.test(line) && callIn(line);
      if (!call) return [line, ...(movesIterator ? movedBy(line) : [])];
      const isThrow = call.callee !== "gaam_failed";
      const reason = this.sites.get(valueIn(call.operands[0]))?.replace(/(\\0A)?\\00".*/, "") ?? "";
      const index = /^(at|operator\[\]|test|set|reset|flip)$/.test(subprogram?.text("name") ?? "")
        ? /%this, i32 noundef (%\w+)/.exec(header)?.[1]
        : undefined;
      const message = index ? (isThrow ? "at" : "index") : / failed: (.*)/.exec(reason)?.[1];
      if (!message) return isThrow ? [line] : [];
      const owner = header.includes(" %this") ? underlying(subprogram?.node("scope")) : undefined;
      const type = owner?.kind === "DICompositeType" ? this.types.of(owner) : VOID;
      return [
        hookCall("check", this.check(message, type), type === VOID ? "null" : "%this", index ?? 0),
        ...(isThrow ? [line] : []),
      ];
    });
    return usesNode ? [hookCall("iterator", "%this"), ...checked] : checked;
  }
}

/** Recording starts with the function called `entry`. */
export function instrument(
  ir: string,
  source: Source,
  zeroed: ReadonlySet<string>,
  entry: string,
): Instrumented {
  return new Instrumenter(ir, source, zeroed, entry).run();
}

import { Allocation, hookCall } from "../hooks.ts";
import { VOID } from "../layout.ts";
import { type Sites, tokenOfSite } from "./bounds.ts";
import { accessIn, type Call, callIn, operandsOf, valueIn } from "./instructions.ts";
import type { Metadata } from "./metadata.ts";
import type { Token } from "./source.ts";
import { isDestructor } from "./step-hooks.ts";
import type { TypeTable } from "./types.ts";
import type { Declared, Variables } from "./variables.ts";

/** Library functions that read through their references: those with a `const&`, and `swap`. */
const READS_ARGUMENTS = /RK|4swap/;
const SWAPS_NUMBERS = /^_ZNSt3__24swap(B\d+[a-z]+\d+)?I[a-z]E/;
const LARGEST_NUMBER = 16;

const sizeBehind = (reference: string) => Number(/dereferenceable\((\d+)\)/.exec(reference)?.[1]);

interface DataHookContext extends Sites {
  readonly metadata: Metadata;
  readonly types: TypeTable;
  /** The listing's own functions, and its globals that are not containers. */
  readonly functions: ReadonlySet<string>;
  readonly constructors: ReadonlySet<string>;
  readonly simpleGlobals: ReadonlySet<string>;
  /** Registers one of the library's checks, and returns its number. */
  readonly check: (message: string, type: number) => number;
}

/** Reports a pointer that is moved by some items, with where the item that it then points at ends. */
export function movedBy(line: string): string[] {
  const [, result, rest = ""] =
    /^ +(%(?:arrayidx|add\.ptr)\d*) = getelementptr (?:inbounds |nuw )*(.*)/.exec(line) ?? [];
  const [type, base, index, further = "!"] = operandsOf(rest);
  if (!result || !index || !further.startsWith("!")) return [];
  return [
    `  ${result}.end = getelementptr ${type}, ptr ${result}, i32 1`,
    hookCall("moved", valueIn(base), result, `${result}.end`),
  ];
}

/** Places the hooks that report declarations, reads and writes in one function. Give it each line in order. */
export class DataHooks {
  private readonly allocas = new Set<string>();
  /** For an address that was computed from another: the first in the chain. */
  private readonly origins = new Map<string, string>();
  private readonly subscripts = new Map<Token | undefined, number>();
  /** The right side of the latest unsigned comparison, with its type. */
  private bound = "i32 0";
  private values = 0;
  private readonly readMasks: ReadonlySet<string>;
  /** The bytes that were last loaded for a bit-field, and how far they have been shifted up. */
  private bits = { address: "", shift: 0 };

  constructor(
    private readonly context: DataHookContext,
    private readonly variables: Variables,
    body: readonly string[],
  ) {
    this.readMasks = new Set(
      body.filter((line, at) => line.startsWith("  %bf.clear") && !body[at + 1]?.startsWith("  %bf.set")),
    );
  }

  before(line: string): string[] {
    const access = accessIn(line);
    if (/^ +%bf\./.test(line)) return this.bitField(line, access?.address);
    if (access)
      return access.isStore ||
        !this.isWatched(access.address) ||
        this.context.simpleGlobals.has(access.address)
        ? []
        : [hookCall("read", access.address, access.bytes)];
    const call = callIn(line);
    return call ? this.beforeCall(call) : [];
  }

  after(line: string): string[] {
    this.follow(line);
    const declared = this.variables.byLine.get(line);
    if (declared) return this.declare(declared, valueIn(operandsOf(line.slice(line.indexOf("(") + 1))[0]));
    const access = accessIn(line);
    const call = callIn(line);
    if (!access?.isStore) return call ? this.afterCall(call, line) : movedBy(line);
    if (line.includes(" %bf.set")) return [hookCall("field", access.address, this.bits.shift, 1)];
    const target = this.variables.byAddress.get(access.address);
    // A parameter is stored before it is declared.
    if (target?.isParameter && !line.includes("!dbg")) return [];
    if (target?.isPlain) return [hookCall("assign", target.variables[0] as number, access.address)];
    return this.isWatched(access.address) ? [hookCall("stored", access.address, access.bytes)] : [];
  }

  /** Clang loads a bit-field's bytes, and then shifts and masks them. Those say which field it is. */
  private bitField(line: string, loaded: string | undefined): string[] {
    const [, name, from, operand = "0"] =
      /^ +%bf\.([a-z]+)\d* = \w+ i\d+ %bf\.([a-z]+)\d*, (-?\d+)/.exec(line) ?? [];
    if (loaded) this.bits = { address: loaded, shift: 0 };
    const { address, shift } = this.bits;
    const read = (first: number) => [hookCall("field", address, first, 0)];
    if (name === "ashr") return read(Number(operand) - shift);
    if (from !== "load") return [];
    if (name === "lshr") return read(Number(operand));
    const mask = BigInt(operand);
    // A mask that clears the field is for a write, and one that keeps the lowest bits for a read.
    if (name === "clear" && this.readMasks.has(line)) return read(0);
    this.bits.shift = name === "shl" ? Number(operand) : (~mask & (mask + 1n)).toString(2).length - 1;
    return [];
  }

  /** Whether an address may be that of something on show, other than a plain variable. */
  private isWatched(address: string): boolean {
    const origin = this.origins.get(address) ?? address;
    const declared = this.variables.byAddress.get(origin);
    if (!declared) return !this.allocas.has(origin) || /^%(ref\.tmp|\d)/.test(origin);
    const { path } = this.variables.layouts[declared.variables[0] as number] ?? {};
    const isReference = path?.includes("follow") && address === origin && this.allocas.has(origin);
    return !declared.isPlain && !isReference;
  }

  private follow(line: string): void {
    const [, name = "", operation = "", rest = ""] =
      /^ +(%\S+) = (alloca|getelementptr|phi ptr|icmp u\w+) (.*)/.exec(line) ?? [];
    const [first = "", second] = operandsOf(rest);
    if (line.includes("br i1 true") || line.includes("br i1 false")) this.bound = "i32 0";
    if (operation === "alloca") this.allocas.add(name);
    else if (operation.startsWith("icmp"))
      this.bound = /^i(32|64|128) /.test(first) ? `${first.split(" ")[0]} ${second}` : "i32 0";
    else if (operation === "getelementptr" || name.startsWith("%arraydestroy")) {
      const from = operation === "getelementptr" ? valueIn(second) : (operandsOf(first.slice(1))[0] ?? "");
      this.origins.set(name, this.origins.get(from) ?? from);
    }
  }

  private declare({ variables, isPlain, isParameter, extents }: Declared, address: string): string[] {
    if (isPlain) return isParameter ? [hookCall("assign", variables[0] as number, address)] : [];
    const lengths = extents.flatMap((extent) => {
      const length = `%gaam.length${this.values++}`;
      return [`  ${length} = load i32, ptr ${extent}`, hookCall("extent", length)];
    });
    return [...lengths, ...variables.map((variable) => hookCall("declare", variable, address))];
  }

  /** A variable is let go of before it is destroyed or moved out, so that it keeps its last value. */
  private retire(address: string): string[] {
    const origin = this.origins.get(address) ?? address;
    const declared = this.variables.bindings.get(origin) ?? this.variables.byAddress.get(origin);
    return declared ? [hookCall("retire", declared.variables[0] as number)] : [];
  }

  private beforeCall({ callee, operands }: Call): string[] {
    const values = operands.map(valueIn);
    const [first = "", second = ""] = values;
    if (isDestructor(callee))
      return this.origins.has(first) && !first.startsWith("%arraydestroy") ? [] : this.retire(first);
    if (
      first === "%agg.result" &&
      /C[12].*EO/.test(callee) &&
      values.length === 2 &&
      !this.variables.byAddress.has(first)
    )
      return this.origins.has(second) ? [] : this.retire(second);
    if (callee.startsWith("__ubsan_handle_out_of_bounds")) return this.outOfBounds(first, second);
    const fills =
      /^llvm\.mem(set|cpy|move)/.test(callee) &&
      /^[\w%.]+$/.test(values[2] ?? "") &&
      !(Number(values[2]) <= 4 * LARGEST_NUMBER);
    if (fills) return [hookCall("spans", first, values[2] as string)];
    if (/scanf$/.test(callee) && operands.some((operand) => !operand.startsWith("ptr")))
      return [hookCall("check", this.context.check("scanf", VOID), "null", 0)];
    // A temporary has no declaration to mark it as unset.
    const isTemporary = this.allocas.has(first) && !this.variables.byAddress.has(first);
    if (isTemporary && this.context.constructors.has(callee))
      return [hookCall("blank", first, sizeBehind(operands[0] ?? "") || 0)];
    if (/__bit_(const_)?reference.*cvb/.test(callee)) return [hookCall("bit", first, 0)];
    // `string::at` is in the library's archive, so its check cannot be given operands where it is made.
    if (/^_ZNK?St3__212basic_stringIc.*2atEm$/.test(callee))
      return [
        hookCall(
          "bounds",
          this.context.check(
            "at",
            this.context.types.types.findIndex((type) => type.name === "string"),
          ),
          first,
          second,
        ),
      ];
    if (this.context.functions.has(callee) || callee.startsWith("_ZN4gaam") || !READS_ARGUMENTS.test(callee))
      return [];
    return operands.flatMap((operand, at) => {
      const bytes = sizeBehind(operand);
      const address = values[at] as string;
      return bytes <= LARGEST_NUMBER && !this.allocas.has(address) ? [hookCall("read", address, bytes)] : [];
    });
  }

  /** The sanitizer is not told an array's name, nor the length of one that has a variable length. */
  private outOfBounds(site: string, index: string): string[] {
    const { source, check } = this.context;
    const token = tokenOfSite(this.context, site);
    // Each subscript of `a[i][j]` has a check, in turn, at the same place.
    const earlier = this.subscripts.get(token) ?? 0;
    this.subscripts.set(token, earlier + 1);
    const length = `%gaam.bound${this.values++}`;
    const name = token ? source.subscripted(token, earlier) : "";
    const cast = this.bound.startsWith("i32") ? "bitcast" : "trunc";
    return [
      `  ${length} = ${cast} ${this.bound} to i32`,
      hookCall("index", site, index, length, check(name, VOID)),
    ];
  }

  private afterCall({ result, callee, operands }: Call, line: string): string[] {
    const [first = "", second = "", third = ""] = operands.map(valueIn);
    const { metadata, types } = this.context;
    if (callee.startsWith("llvm.memcpy"))
      return this.isWatched(first) && Number(third) <= 4 * LARGEST_NUMBER
        ? [hookCall("stored", first, third)]
        : [];
    if (/^_ZNSt3__215__bit_reference.*aS/.test(callee)) return [hookCall("bit", first, 1)];
    // Swapping equal values changes no memory, but is a write all the same.
    if (SWAPS_NUMBERS.test(callee))
      return operands.flatMap((operand) =>
        this.isWatched(valueIn(operand)) ? hookCall("stored", valueIn(operand), sizeBehind(operand)) : [],
      );
    if (!result) return [];
    const site = metadata.attached(line, "heapallocsite");
    const type = site?.kind ? types.of(site) : VOID;
    if (/^_Zn[wa]m$/.test(callee))
      return [
        hookCall("allocated", result, first, type, callee === "_Znwm" ? Allocation.One : Allocation.Many),
      ];
    if (callee === "malloc") return [hookCall("allocated", result, first, VOID, Allocation.BySize)];
    if (callee === "realloc") return [hookCall("allocated", result, second, VOID, Allocation.Filled)];
    if (callee !== "calloc") return [];
    const bytes = `%gaam.bytes${this.values++}`;
    return [
      `  ${bytes} = mul i32 ${first}, ${second}`,
      hookCall("allocated", result, bytes, VOID, Allocation.Filled),
    ];
  }
}

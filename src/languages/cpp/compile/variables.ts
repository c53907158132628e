import { type VariableLayout, VOID } from "../layout.ts";
import { accessIn, type Declaration, declarationIn, VALUE } from "./instructions.ts";
import type { Metadata, MetadataNode } from "./metadata.ts";
import { isClosure, membersOf, type TypeTable, underlying } from "./types.ts";

const NUMBERS = /^(integer|boolean|character|float)$/;

/** How one `#dbg_declare` is to be reported. */
export interface Declared {
  /** One variable, or all that a lambda captures. */
  readonly variables: readonly number[];
  /** A number that starts with a value and is only ever used by name: its stores tell all. */
  readonly isPlain: boolean;
  readonly isParameter: boolean;
  /** Where the lengths of a variable-length array are kept, outermost first. */
  readonly extents: readonly string[];
}

interface VariableContext {
  readonly metadata: Metadata;
  readonly types: TypeTable;
  /** Variable-length arrays that start as zeros, as `line:name`. */
  readonly zeroed: ReadonlySet<string>;
}

const UNNAMED = /^%\d+$/;

/** One function's variables and scopes. */
export class Variables {
  readonly names: string[] = [];
  readonly layouts: VariableLayout[] = [];
  readonly scopes: number[] = [-1];
  parameters = 0;
  /** By the line that declares them, and by their address. */
  readonly byLine = new Map<string, Declared>();
  readonly byAddress = new Map<string, Declared>();
  /** The first of the structured bindings to each object that has no name. They end when it does. */
  readonly bindings = new Map<string, Declared>();
  private readonly packed = new Map<MetadataNode, string>();
  private readonly scopeIds = new Map<MetadataNode, number>();

  constructor(
    private readonly context: VariableContext,
    body: readonly string[],
  ) {
    const { metadata } = context;
    const escaped = new Set<string>();
    const initialised = new Set<string>();
    const placeOf = (at: MetadataNode | undefined) => `${at?.number("line")}:${at?.number("column")}`;
    const declarations = new Map<MetadataNode, [string, Declaration]>();
    // A pair or a tuple gives each binding by a call of `get`, just after that is declared.
    const parted = new Map<string, string>();
    let latest = "";
    for (const line of body) {
      const declaration = declarationIn(line);
      const [, whole] = /@_ZNSt3__23get.* (%\d+)\)/.exec(line) ?? [];
      if (declaration) latest = line;
      else if (whole && !parted.has(latest)) parted.set(latest, whole);
      if (declaration)
        declarations.set(metadata.node(declaration.variable) as MetadataNode, [line, declaration]);
      if (declaration || line.includes(" = alloca ")) continue;
      const access = accessIn(line);
      const used: string[] = line.match(VALUE) ?? [];
      if (access?.isStore) initialised.add(`${access.address} ${placeOf(metadata.attached(line, "dbg"))}`);
      for (const value of used.at(-1) === access?.address ? used.slice(0, -1) : used) escaped.add(value);
    }
    const isParameter = (node: MetadataNode) =>
      node.number("arg") > 0 && node.text("name") !== "" && !node.has("Artificial");
    const parameters = [...declarations.keys()].filter(isParameter);
    for (const node of parameters) {
      // The parameters of a pack share its name.
      const pack = parameters.filter((other) => other.text("name") === node.text("name"));
      if (pack.length > 1) this.packed.set(node, `${node.text("name")}...[${pack.indexOf(node)}]`);
      this.keyOf(this.packed.get(node) ?? node.text("name"));
    }
    this.parameters = this.names.length;

    for (const [node, [line, declaration]] of declarations) {
      const { address, location } = declaration;
      const closure = closureOf(node);
      if (!closure && (node.text("name") === "" || (node.has("Artificial") && node.text("name") !== "this")))
        continue;
      const variables = closure ? this.captures(closure) : [this.variable(node, declaration)];
      const layout = closure ? undefined : this.layouts[variables[0] as number];
      const isNumber = layout?.path.length === 0 && NUMBERS.test(context.types.get(layout.type).kind);
      const hasValue = isParameter(node) || initialised.has(`${address} ${placeOf(metadata.node(location))}`);
      const declared: Declared = {
        variables,
        isPlain: isNumber && hasValue && !escaped.has(address),
        isParameter: node.number("arg") > 0,
        extents: lengthsOf(node.node("type")).flatMap(
          (length) => declarations.get(length)?.[1].address ?? [],
        ),
      };
      this.byLine.set(line, declared);
      const whole = parted.get(line) ?? address;
      if (UNNAMED.test(whole) && !this.bindings.has(whole)) this.bindings.set(whole, declared);
      if (!closure) this.byAddress.set(address === "%result.ptr" ? "%agg.result" : address, declared);
    }
  }

  readonly scopeOf = (scope: MetadataNode | undefined): number => {
    if (scope?.kind === "DILexicalBlockFile") return this.scopeOf(scope.node("scope"));
    if (scope?.kind !== "DILexicalBlock") return 0;
    const id = this.scopeIds.get(scope) ?? this.scopes.push(this.scopeOf(scope.node("scope"))) - 1;
    this.scopeIds.set(scope, id);
    return id;
  };

  private keyOf(name: string): number {
    return this.names.includes(name) ? this.names.indexOf(name) : this.names.push(name) - 1;
  }

  private variable(node: MetadataNode, { address, expression }: Declaration): number {
    const { types, zeroed } = this.context;
    const [name, line] = [this.packed.get(node) ?? node.text("name"), node.number("line")];
    let type = types.of(node.node("type"));
    const path: VariableLayout["path"][number][] = [];
    for (const [at, operation] of expression.entries()) {
      const [first = 0, second = 0] = expression.slice(at + 1).map(Number);
      if (operation === "DW_OP_deref") path.push("follow");
      if (operation === "DW_OP_plus_uconst") path.push(first);
      if (!operation.includes("extract_bits")) continue;
      type = types.bitField(operation.endsWith("sext"), second);
      path.push(first / 8);
    }
    // A structured binding names a part of an object that has no name, and may already have its value.
    const isBinding = UNNAMED.test(address);
    const local = zeroed.has(`${line}:${name}`) ? "zero" : isBinding ? "pending" : "blank";
    const start = node.number("arg") ? "given" : local;
    return this.add(
      { key: this.keyOf(name), type, scope: this.scopeOf(node.node("scope")), line, path, start },
      name,
    );
  }

  private captures(closure: MetadataNode): number[] {
    return membersOf(closure)
      .filter((member) => member.text("name") !== "")
      .map((member) => {
        const { offset, type } = this.context.types.member(member);
        const name = member.text("name").replace("__this", "this");
        const path = ["follow", offset] as const;
        return this.add(
          { key: this.keyOf(name), type, scope: 0, line: member.number("line"), path, start: "given" },
          name,
        );
      });
  }

  /** A reference, and `this`, stand for what they refer to. */
  private add(layout: VariableLayout, name: string): number {
    const type = this.context.types.get(layout.type);
    const refers =
      type.kind === "pointer" && type.target !== VOID && (type.role === "reference" || name === "this");
    if (!refers) return this.layouts.push(layout) - 1;
    const start = layout.start === "given" ? "given" : "pending";
    return this.layouts.push({ ...layout, type: type.target, path: [...layout.path, "follow"], start }) - 1;
  }
}

/** The type of a lambda, given its `this`. */
function closureOf(variable: MetadataNode): MetadataNode | undefined {
  const owner = variable.has("ObjectPointer")
    ? underlying(underlying(variable.node("type"))?.node("baseType"))
    : undefined;
  return isClosure(owner) ? owner : undefined;
}

/** The compiler's own variables that hold an array's lengths. */
function lengthsOf(spelled: MetadataNode | undefined): MetadataNode[] {
  const type = underlying(spelled);
  if (type?.text("tag") !== "DW_TAG_array_type") return [];
  return [
    ...type.list("elements").flatMap((range) => range.node("count") ?? []),
    ...lengthsOf(type.node("baseType")),
  ];
}

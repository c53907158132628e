// Types from debug metadata. The library's containers are described by what they hold; the offsets here
// and in the runner are those of the pinned libc++.
import {
  type LinkedType,
  type Member,
  type PointerType,
  type RecordType,
  type SequenceType,
  type Shape,
  VARIABLE_LENGTH,
  type ValueType,
  VOID,
} from "../layout.ts";
import type { MetadataNode } from "./metadata.ts";

const TRANSPARENT = /^DW_TAG_(typedef|const_type|volatile_type|restrict_type|atomic_type)$/;
const POINTER_BYTES = 4;
/** What a node holds before its value. */
const NODE_HEADER = { tree: 13, hash: 8, list: 8, forward: 4 };

const roundUp = (offset: number, alignment: number) => Math.ceil(offset / alignment) * alignment;
const withoutArguments = (name: string) => name.replace(/<.*/s, "");

export function underlying(node: MetadataNode | undefined): MetadataNode | undefined {
  return node && TRANSPARENT.test(node.text("tag")) ? underlying(node.node("baseType")) : node;
}

export const membersOf = (node: MetadataNode): MetadataNode[] =>
  node.list("elements").filter((member) => member.text("tag") === "DW_TAG_member" && !member.has("Static"));

const basesOf = (node: MetadataNode) =>
  node.list("elements").filter((base) => base.text("tag") === "DW_TAG_inheritance" && !base.has("Virtual"));

export const isClosure = (node: MetadataNode | undefined): boolean =>
  node?.text("tag") === "DW_TAG_class_type" && node.text("name") === "";

function isLibrary(node: MetadataNode): boolean {
  const scope = node.node("scope");
  return scope
    ? isLibrary(scope)
    : node.kind === "DINamespace" && /^(std|__gnu_pbds)$/.test(node.text("name"));
}

function basicShape(node: MetadataNode): Shape {
  const encoding = node.text("encoding");
  if (encoding === "DW_ATE_boolean") return { kind: "boolean" };
  if (encoding === "DW_ATE_float") return { kind: "float" };
  if (node.text("name") === "char") return { kind: "character" };
  if (!/signed|UTF/.test(encoding)) return { kind: "opaque" };
  return { kind: "integer", signed: encoding.startsWith("DW_ATE_signed") };
}

export class TypeTable {
  readonly types: ValueType[] = [];
  private readonly known = new Map<MetadataNode | string, number>();
  /** A pointer's target is described later: it may be the very struct that the pointer is in. */
  private readonly unresolved: [pointer: number, target: MetadataNode | undefined][] = [];
  private depth = 0;

  get(type: number): ValueType {
    return this.types[type] as ValueType;
  }

  of(spelled: MetadataNode | undefined): number {
    const node = underlying(spelled);
    if (!node) return VOID;
    this.depth++;
    const type = this.known.get(node) ?? this.describe(node, spelled as MetadataNode);
    this.known.set(node, type);
    while (this.depth === 1 && this.unresolved.length > 0) {
      const [pointer, target] = this.unresolved.pop() as [number, MetadataNode | undefined];
      Object.assign(this.get(pointer), { target: this.of(target) });
    }
    this.depth--;
    return type;
  }

  /** Of a member, which may be a bit-field. `offset` is in bytes, and so may have a fraction. */
  member(node: MetadataNode): Member {
    const [name, bits] = [node.text("name"), node.number("offset")];
    const type = this.of(node.node("baseType"));
    const base = this.get(type);
    const signed = base.kind === "integer" && base.signed;
    return {
      name,
      offset: bits / 8,
      type: node.has("BitField") ? this.bitField(signed, node.number("size"), base.kind === "boolean") : type,
    };
  }

  bitField(signed: boolean, width: number, isBoolean = false): number {
    return this.add("", width / 8, 1, { kind: "bit-field", signed, isBoolean });
  }

  private add(name: string, size: number, alignment: number, shape: Shape): number {
    return this.types.push({ ...shape, name, size, alignment }) - 1;
  }

  /** An array has a node for each of its spellings, and must be one type. */
  private array(item: number, length: number): number {
    const key = `${item}[${length}]`;
    const { size, alignment } = this.get(item);
    const type =
      this.known.get(key) ??
      this.add("[]", size * Math.max(0, length), alignment, {
        kind: "sequence",
        storage: "array",
        item,
        length,
      });
    this.known.set(key, type);
    return type;
  }

  private pointer(
    role: PointerType["role"],
    size: number,
    target: MetadataNode | undefined,
    offset = 0,
  ): number {
    const type = this.add(role, size, POINTER_BYTES, { kind: "pointer", role, target: VOID, offset });
    this.unresolved.push([type, target]);
    return type;
  }

  private describe(node: MetadataNode, spelled: MetadataNode): number {
    const [tag, name, size] = [node.text("tag"), node.text("name"), node.number("size") / 8];
    const base = node.node("baseType");
    if (node.kind === "DIBasicType") return this.add(name, size, size || 1, basicShape(node));
    if (tag === "DW_TAG_pointer_type") return this.pointer("pointer", POINTER_BYTES, base);
    if (tag.endsWith("reference_type")) return this.pointer("reference", POINTER_BYTES, base);
    if (node.kind === "DISubroutineType") return this.add("function", 0, 1, { kind: "function" });
    if (tag === "DW_TAG_array_type") {
      const lengths = node.list("elements").map((range) => range.number("count"));
      return lengths.reduceRight(
        (item, length) => this.array(item, length > 0 ? length : VARIABLE_LENGTH),
        this.of(base),
      );
    }
    if (tag === "DW_TAG_enumeration_type") {
      const names = Object.fromEntries(
        node.list("elements").map((item) => [item.text("value"), item.text("name")]),
      );
      const signed = !underlying(base)?.text("encoding").includes("unsigned");
      return this.add(name, size, size || 1, { kind: "integer", signed, names });
    }
    const isComplete = node.kind === "DICompositeType" && !node.has("FwdDecl");
    if (isComplete && isLibrary(node)) {
      const type = this.library(node);
      if (type !== undefined) return type;
    } else if (isComplete && isClosure(node)) return this.whole(node, "lambda", { kind: "function" });
    else if (isComplete && !node.file.includes("usr/include/"))
      return this.record(node, name || spelled.text("name"));
    return this.whole(node, spelled.text("name") || name, { kind: "opaque" });
  }

  private whole(node: MetadataNode, name: string, shape: Shape): number {
    return this.add(withoutArguments(name), node.number("size") / 8, this.alignmentOf(node), shape);
  }

  private alignmentOf(spelled: MetadataNode | undefined): number {
    const node = underlying(spelled);
    if (node?.kind === "DIBasicType") return node.number("size") / 8 || 1;
    if (node?.kind !== "DICompositeType") return POINTER_BYTES;
    const parts = [node, ...membersOf(node), ...basesOf(node)].map((part) => part.node("baseType"));
    const inner = parts.filter((part) => part !== undefined).map((part) => this.alignmentOf(part));
    return Math.max(1, node.number("align") / 8, ...inner);
  }

  private record(node: MetadataNode, name: string, style?: RecordType["style"]): number {
    // A struct may hold a vector of itself, so it has its place before its members are described.
    const [members, bases]: [Member[], Omit<Member, "name">[]] = [[], []];
    const type = this.whole(node, name, { kind: "record", members, bases, ...(style && { style }) });
    this.known.set(node, type);
    const shared = new Set<MetadataNode>();
    const gather = (from: MetadataNode, start: number, through?: number) => {
      // A virtual base is where the object's table says, and its `offset` is that of the entry there.
      for (const base of start === 0 && through === undefined ? from.list("elements") : []) {
        const parent =
          base.text("tag") === "DW_TAG_inheritance" &&
          base.has("Virtual") &&
          underlying(base.node("baseType"));
        if (parent && !shared.has(parent) && shared.add(parent)) gather(parent, 0, base.number("offset"));
      }
      for (const inheritance of basesOf(from)) {
        const [base, offset] = [inheritance.node("baseType"), start + inheritance.number("offset") / 8];
        const parent = underlying(base) as MetadataNode;
        if (!style) bases.push({ type: this.of(base), offset });
        if (style || this.get(this.of(base)).kind === "record") gather(parent, offset, through);
        else if (parent.number("size") > 8)
          members.push({ name: this.get(this.of(base)).name, offset, type: this.of(base) });
      }
      for (const part of membersOf(from)) {
        const offset = start + part.number("offset") / 8;
        const inner = underlying(part.node("baseType")) as MetadataNode;
        const isAnonymous = part.text("name") === "" && inner.kind === "DICompositeType";
        // A tuple keeps its items in the bases of one member.
        if (isAnonymous || (style === "tuple" && from === node)) gather(inner, offset, through);
        else if (part.text("name") && !part.has("Artificial"))
          members.push({ ...this.member(part), offset, ...(through !== undefined && { through }) });
      }
    };
    gather(node, 0);
    return type;
  }

  private library(node: MetadataNode): number | undefined {
    const name = withoutArguments(node.text("name"));
    const parameters = node.list("templateParams");
    const [first, second] = parameters.map((parameter) => parameter.node("type"));
    const size = node.number("size") / 8;
    const sequence = (storage: SequenceType["storage"], item: number, length = 0) =>
      this.whole(node, name.replace("basic_", ""), { kind: "sequence", storage, item, length });
    const bit = (isBoolean: boolean) => this.add("bool", 1 / 8, 1, { kind: "bit", isBoolean });
    const isCustom = (parameter: MetadataNode) =>
      /^_Alloc/.test(parameter.text("name")) &&
      !parameter.node("type")?.text("name").startsWith("allocator<");
    if (parameters.some(isCustom)) return undefined;
    switch (name) {
      case "vector":
        return underlying(first)?.text("name") === "bool"
          ? sequence("bits", bit(true))
          : sequence("vector", this.of(first));
      case "basic_string":
      case "basic_string_view":
        if (underlying(first)?.text("name") !== "char") return undefined;
        return sequence(name === "basic_string" ? "string" : "view", this.of(first));
      case "span":
      case "initializer_list":
        return size === 2 * POINTER_BYTES ? sequence("view", this.of(first)) : undefined;
      case "array":
        return sequence("array", this.of(first), parameters[1]?.number("value"));
      case "bitset":
        return sequence("array", bit(false), parameters[0]?.number("value"));
      case "deque":
      case "optional":
        return sequence(name, this.of(first));
      case "queue":
      case "stack":
      case "priority_queue": {
        const container = this.get(this.of(second));
        return this.whole(node, name, container);
      }
      case "pair":
      case "tuple":
        return this.record(node, name, name);
      case "complex": {
        const [type, half] = [this.of(first), size / 2];
        const members = [
          { name: "real", offset: 0, type },
          { name: "imag", offset: half, type },
        ];
        return this.whole(node, name, { kind: "record", style: "pair", members, bases: [] });
      }
      case "variant": {
        const choices = (parameters[0]?.list("value") ?? []).map((each) => this.of(each.node("type")));
        const largest = Math.max(...choices.map((type) => this.get(type).size));
        const tag = roundUp(largest, Math.max(...choices.map((type) => this.get(type).alignment)));
        const members = choices.map((type, index) => ({ name: `${index}`, offset: 0, type }));
        return this.whole(node, name, { kind: "record", members, bases: [], tag });
      }
      case "tree":
        return this.linked(
          node,
          "tree",
          first,
          underlying(second)?.text("name") === "null_type" ? undefined : second,
        );
      case "forward_list":
        return this.linked(node, "forward", first);
      case "list":
        return this.linked(node, "list", first);
      case "set":
      case "multiset":
        return this.linked(node, "tree", first);
      case "map":
      case "multimap":
        return this.linked(node, "tree", first, second);
      case "unordered_set":
      case "unordered_multiset":
        return this.linked(node, "hash", first);
      case "unordered_map":
      case "unordered_multimap":
        return this.linked(node, "hash", first, second);
      case "unique_ptr":
      case "shared_ptr": {
        const isArray = underlying(first)?.text("tag") === "DW_TAG_array_type";
        return this.pointer("owner", size, isArray ? underlying(first)?.node("baseType") : first);
      }
      case "__wrap_iter":
        return this.pointer("iterator", size, underlying(first)?.node("baseType"));
      case "__deque_iterator":
        return this.pointer("iterator", size, first, POINTER_BYTES);
      case "function":
        return this.whole(node, name, { kind: "function" });
      default:
        return /^__(tree|map|list|hash|hash_map)(_const)?_iterator$/.test(name)
          ? this.whole(node, "iterator", { kind: "position" })
          : undefined;
    }
  }

  private linked(
    node: MetadataNode,
    storage: LinkedType["storage"],
    keyNode?: MetadataNode,
    valueNode?: MetadataNode,
  ): number {
    const alignments = [this.alignmentOf(keyNode), valueNode ? this.alignmentOf(valueNode) : 1] as const;
    const key = { type: this.of(keyNode), offset: roundUp(NODE_HEADER[storage], Math.max(...alignments)) };
    const value = valueNode && {
      type: this.of(valueNode),
      offset: roundUp(key.offset + this.get(key.type).size, alignments[1]),
    };
    return this.whole(node, node.text("name"), { kind: "linked", storage, key, ...(value && { value }) });
  }
}

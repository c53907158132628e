const FIELD = /(\w+): ("[^"]*"|!\w+\([^)]*\)|[^,)]+)/g;

/** A string in IR escapes each byte that is not plain ASCII. */
function unescaped(text: string): string {
  if (!text.includes("\\")) return text;
  const bytes = text.replace(/\\(\\|[\dA-F]{2})/g, (_, hex) =>
    hex === "\\" ? hex : String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** One node of debug metadata, such as `!DILocation(line: 3, scope: !7)`. */
export class MetadataNode {
  readonly kind: string;
  private readonly fields = new Map<string, string>();

  constructor(
    private readonly metadata: Metadata,
    readonly body: string,
  ) {
    this.kind = /!(\w*)/.exec(body)?.[1] ?? "";
    for (const [, name, value] of body.matchAll(FIELD)) this.fields.set(name as string, value as string);
  }

  text(field: string): string {
    const value = this.fields.get(field) ?? "";
    return value.startsWith('"') ? unescaped(value.slice(1, -1)) : value;
  }

  /** 0 if it is absent. A typed one, such as `i32 70`, is its value. */
  number(field: string): number {
    return Number(this.text(field).split(" ").at(-1));
  }

  has(flag: string): boolean {
    return this.text("flags").includes(flag);
  }

  node(field: string): MetadataNode | undefined {
    return this.metadata.node(this.fields.get(field));
  }

  /** Of a list such as `!{null, !4}`. */
  get items(): (MetadataNode | undefined)[] {
    return (this.body.match(/!\d+|null/g) ?? []).map((id) => this.metadata.node(id));
  }

  list(field: string): MetadataNode[] {
    return (this.node(field)?.items ?? []).filter((item) => item !== undefined);
  }

  get file(): string {
    return this.node("file")?.text("filename") ?? "";
  }
}

/** A module's metadata. Most of it describes the library, so a node is parsed only when it is asked for. */
export class Metadata {
  private readonly nodes = new Map<string, string | MetadataNode>();

  constructor(lines: readonly string[]) {
    for (const line of lines) {
      const end = line.indexOf(" = ");
      this.nodes.set(line.slice(0, end), line.slice(end + 3));
    }
  }

  node(id: string | undefined): MetadataNode | undefined {
    let node = this.nodes.get(id ?? "");
    if (typeof node === "string") {
      node = new MetadataNode(this, node);
      this.nodes.set(id as string, node);
    }
    return node;
  }

  /** What a line of IR has attached under a name, such as `dbg`. */
  attached(line: string, name: string): MetadataNode | undefined {
    const at = line.lastIndexOf(` !${name} !`);
    return at < 0 ? undefined : this.node(/!\d+/.exec(line.slice(at))?.[0]);
  }
}

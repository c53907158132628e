import initialise, {
  get_font_info,
  type TypstCompiler,
  TypstCompilerBuilder,
} from "@myriaddreamin/typst-ts-web-compiler";
import { Refusal } from "../locale/messages.ts";
import { ENGINE_FILES, type EngineFile } from "./engine-files.ts";

export interface Document {
  /** By file name. The document starts at `main.typ`. */
  readonly templates: Readonly<Record<string, string>>;
  /** Typst markup; empty if there is no article. */
  readonly article: string;
  /** The template reads it as JSON. */
  readonly data: object;
}

export interface Printed {
  readonly pdf: Uint8Array<ArrayBuffer>;
  /** Characters that no font has, as `U+1F600`. Each is printed as U+FFFD, and the document lists them. */
  readonly missing: readonly string[];
  readonly articlePages: number;
}

const [PDF, PAGED, FULL_DIAGNOSTICS] = [1, 0, 3];
const MOST_LISTED = 12;

/** Typst, with our fonts and no access to files, packages or a network. */
export class Typesetter {
  private constructor(
    private readonly compiler: TypstCompiler,
    private readonly covered: ReadonlySet<number>,
    private readonly memory: WebAssembly.Memory,
  ) {}

  static async start(read: (name: EngineFile) => Promise<Uint8Array>): Promise<Typesetter> {
    const { memory } = await initialise({ module_or_path: await read("typst.wasm") });
    const builder = new TypstCompilerBuilder();
    builder.set_dummy_access_model();
    const covered = new Set<number>();
    for (const name of Object.keys(ENGINE_FILES).filter((each) => each.endsWith(".ttf"))) {
      const font = await read(name as EngineFile);
      await builder.add_raw_font(font);
      // Lengths of runs of code points, alternately absent and present.
      let point = 0;
      for (const [index, length] of get_font_info(font).info[0].coverage.entries()) {
        for (let at = 0; index % 2 === 1 && at < length; at++) covered.add(point + at);
        point += length;
      }
    }
    return new Typesetter(await builder.build(), covered, memory);
  }

  get memoryBytes(): number {
    return this.memory.buffer.byteLength;
  }

  print({ templates, article, data }: Document): Printed {
    const missing = new Set<string>();
    // Typst would leave such a character blank, and say nothing.
    const visible = (text: string) =>
      text.replace(/[^ -~\n\p{Default_Ignorable_Code_Point}]/gu, (character) => {
        const point = character.codePointAt(0) as number;
        if (this.covered.has(point) && !/\p{Cc}/u.test(character)) return character;
        missing.add(`U+${point.toString(16).toUpperCase().padStart(4, "0")}`);
        return "\ufffd";
      });
    const { compiler } = this;
    const supply = (name: string, text: string) =>
      compiler.map_shadow(`/${name}`, new TextEncoder().encode(text));
    compiler.reset();
    for (const [name, source] of Object.entries(templates)) compiler.add_source(`/${name}`, source);
    supply("article.typ", visible(article));
    supply(
      "data.json",
      JSON.stringify(data, (_, value) => (typeof value === "string" ? visible(value) : value)),
    );
    supply("missing.json", JSON.stringify([...missing].slice(0, MOST_LISTED)));
    const world = compiler.snapshot(undefined, "/main.typ");
    try {
      const { result, diagnostics = [] } = world.get_artifact(PDF, FULL_DIAGNOSTICS);
      const reason = diagnostics.map((each: { message: string }) => each.message).join("; ");
      if (!result) throw new Refusal("print.failed", { reason });
      const [articlePages = 0] = JSON.parse(world.query(PAGED, "<article-pages>", "value"));
      return { pdf: result, missing: [...missing], articlePages };
    } finally {
      world.free();
    }
  }
}

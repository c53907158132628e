import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import { Printed } from "./printed.ts";

export type FileTree = Iterable<readonly [path: string, content: Uint8Array]>;

/** The shim slices what it reads, which would copy the whole precompiled header for each compile. */
class Uncopied extends Uint8Array {
  override slice(from?: number, to?: number): Uint8Array<ArrayBuffer> {
    return this.subarray(from, to);
  }
}

function place(root: Map<string, Inode>, path: string, content: Uint8Array): void {
  const names = path.split("/");
  let folder = root;
  for (const name of names.slice(0, -1)) {
    if (!folder.has(name)) folder.set(name, new Directory(new Map()));
    folder = (folder.get(name) as Directory).contents;
  }
  const data = new Uncopied(content.buffer as ArrayBuffer, content.byteOffset, content.length);
  // Not through the constructor, which would copy it.
  folder.set(names.at(-1) as string, Object.assign(new File([]), { data }));
}

export interface ToolResult {
  readonly succeeded: boolean;
  readonly messages: string;
  readonly output: Uint8Array;
}

/** LLVM's programs, which are one WebAssembly module, and the files that they all see. */
export class Tools {
  private readonly shared = new Map<string, Inode>();

  constructor(private readonly llvm: WebAssembly.Module) {}

  install(files: FileTree): void {
    for (const [path, content] of files) place(this.shared, path, content);
  }

  /** Runs one program, which must write its output in order. To its standard output it always does. */
  async run(command: readonly string[], inputs: Record<string, string | Uint8Array>): Promise<ToolResult> {
    const root = new Map(this.shared);
    for (const [name, content] of Object.entries(inputs))
      place(root, name, typeof content === "string" ? new TextEncoder().encode(content) : content);
    const terminal = new ConsoleStdout(() => {});
    const descriptors = [new OpenFile(new File([])), terminal, terminal, new PreopenDirectory("/", root)];
    const wasi = new WASI(
      ["llvm", ...command, ...(command.includes("-o") ? [] : ["-o", "-"])],
      [],
      descriptors,
      { debug: false },
    );
    const printed = new Printed(() => wasi.inst.exports.memory);
    const instance = await WebAssembly.instantiate(this.llvm, {
      wasi_snapshot_preview1: { ...wasi.wasiImport, fd_write: printed.write },
    });
    const succeeded = wasi.start(instance as Parameters<WASI["start"]>[0]) === 0;
    return { succeeded, messages: printed.messages, output: printed.output };
  }
}

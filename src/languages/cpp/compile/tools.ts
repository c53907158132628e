import {
  ConsoleStdout,
  Directory,
  type Fd,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";

export type FileTree = Iterable<readonly [path: string, content: Uint8Array]>;

/** The shim copies a whole file on each write past its end, and LLVM writes a few bytes at a time. */
function growByDoubling(): void {
  const write = OpenFile.prototype.fd_write;
  OpenFile.prototype.fd_write = function (this: OpenFile, bytes: Uint8Array) {
    const { data } = this.file;
    const end = Number(this.file_pos) + bytes.length;
    if (end > data.length) {
      const room = end > data.buffer.byteLength ? new Uint8Array(2 * end) : new Uint8Array(data.buffer);
      if (room.buffer !== data.buffer) room.set(data);
      this.file.data = room.subarray(0, end);
    }
    return write.call(this, bytes);
  };
}
growByDoubling();

function place(root: Map<string, Inode>, path: string, content: Uint8Array): void {
  const names = path.split("/");
  let folder = root;
  for (const name of names.slice(0, -1)) {
    if (!folder.has(name)) folder.set(name, new Directory(new Map()));
    folder = (folder.get(name) as Directory).contents;
  }
  // Not through the constructor, which would copy it.
  folder.set(names.at(-1) as string, Object.assign(new File([]), { data: content }));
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

  /** Runs one program, which is told to write to `out`. */
  async run(command: readonly string[], inputs: Record<string, string | Uint8Array>): Promise<ToolResult> {
    const root = new Map(this.shared);
    for (const [name, content] of Object.entries(inputs))
      place(root, name, typeof content === "string" ? new TextEncoder().encode(content) : content);
    let messages = "";
    const decoder = new TextDecoder();
    const terminal = new ConsoleStdout((bytes) => {
      messages += decoder.decode(bytes, { stream: true });
    });
    const descriptors: Fd[] = [
      new OpenFile(new File([])),
      terminal,
      terminal,
      new PreopenDirectory("/", root),
    ];
    const wasi = new WASI(["llvm", ...command, "-o", "out"], [], descriptors, { debug: false });
    const instance = await WebAssembly.instantiate(this.llvm, { wasi_snapshot_preview1: wasi.wasiImport });
    const status = wasi.start(instance as Parameters<WASI["start"]>[0]);
    const output = (root.get("out") as File | undefined)?.data ?? new Uint8Array();
    return { succeeded: status === 0, messages, output };
  }
}

// The file system that a program sees, which is all in memory.
import { FixedWorld } from "../../engine/fixed-world.ts";
import type { FileSystem } from "./emscripten.ts";

export const HOME = "/home/pyodide";
export const PACKAGES = "/lib/python3.14/site-packages";
/** A plain file, as on a judge, so that `os.fstat(0)` tells its size. */
export const STDIN = "/dev/stdin";

/** What can be written to. The recorder's is also in `host.py`, and is out of a program's way. */
export const Descriptor = { Stdout: 1, Stderr: 2, Recorder: 1000 } as const;
export type Descriptor = (typeof Descriptor)[keyof typeof Descriptor];

/** A number that Emscripten gives to none of its own devices. */
const MAJOR = 200;

export interface Outside {
  readonly world: FixedWorld;
  /** The bytes are a view of the interpreter's memory. */
  write(descriptor: Descriptor, bytes: Uint8Array): void;
  /** The program is about to read its input. */
  reading(): void;
}

/** For the time between runs. */
export const nowhere = (): Outside => ({ world: new FixedWorld(), write() {}, reading() {} });

export function makeFiles(
  FS: FileSystem,
  files: Record<string, string | Uint8Array>,
  outside: () => Outside,
): void {
  for (const folder of [HOME, "/lib/python3.14/lib-dynload"]) FS.mkdirTree(folder);
  FS.chdir(HOME);
  for (const [path, content] of Object.entries({ ...files, [STDIN]: "" })) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content);
  }
  FS.open(STDIN, "r");

  let minor = 0;
  const addDevice = (path: string, direction: "read" | "write", transfer: (bytes: Uint8Array) => void) => {
    const device = FS.makedev(MAJOR, minor++);
    FS.registerDevice(device, {
      [direction](_stream: unknown, heap: Int8Array, offset: number, length: number) {
        transfer(new Uint8Array(heap.buffer, offset >>> 0, length));
        return length;
      },
    });
    FS.mkdev(path, device);
  };
  for (const name of ["tty", "tty1", "random", "urandom"]) FS.unlink(`/dev/${name}`);
  for (const name of ["random", "urandom"])
    addDevice(`/dev/${name}`, "read", (bytes) => outside().world.fillRandom(bytes));
  for (const [name, descriptor] of Object.entries(Descriptor)) {
    const path = `/dev/${name.toLowerCase()}`;
    addDevice(path, "write", (bytes) => outside().write(descriptor, bytes));
    const stream = FS.open(path, "w");
    if (descriptor !== Descriptor.Recorder) continue;
    FS.dupStream(stream, descriptor);
    FS.close(stream);
  }
}

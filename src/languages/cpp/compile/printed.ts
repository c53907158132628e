import { wasi } from "@bjorn3/browser_wasi_shim";

const STDERR = 2;

const empty = () => ({ bytes: new Uint8Array(0), length: 0 });

/**
 * What one of LLVM's programs writes: its messages, and one output. Under WASI it buffers nothing,
 * and so makes a million calls for a listing's IR: through the shim, those were a third of a compile.
 */
export class Printed {
  private readonly result = empty();
  private readonly errors = empty();
  private bytes = new Uint8Array(0);
  private words = new Uint32Array(0);

  constructor(private readonly memory: () => WebAssembly.Memory) {}

  get output(): Uint8Array {
    return this.result.bytes.subarray(0, this.result.length);
  }

  get messages(): string {
    return new TextDecoder().decode(this.errors.bytes.subarray(0, this.errors.length));
  }

  /** WASI's `fd_write`. Each piece is an address and a length. */
  readonly write = (descriptor: number, pieces: number, count: number, written: number): number => {
    const stream = descriptor === STDERR ? this.errors : this.result;
    // Memory that grows leaves its old views empty.
    if (this.bytes.length === 0) {
      const { buffer } = this.memory();
      [this.bytes, this.words] = [new Uint8Array(buffer), new Uint32Array(buffer)];
    }
    const { bytes, words } = this;
    const before = stream.length;
    for (let piece = pieces >>> 2, left = count; left > 0; left--, piece += 2) {
      const from = words[piece] as number;
      const length = words[piece + 1] as number;
      const at = stream.length;
      stream.length += length;
      if (stream.length > stream.bytes.length) {
        const room = new Uint8Array(Math.max(stream.length, 2 * at));
        room.set(stream.bytes);
        stream.bytes = room;
      }
      const into = stream.bytes;
      if (length > 64) into.set(bytes.subarray(from, from + length), at);
      else for (let index = 0; index < length; index++) into[at + index] = bytes[from + index] as number;
    }
    words[written >>> 2] = stream.length - before;
    return wasi.ERRNO_SUCCESS;
  };
}

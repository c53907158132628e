// The operating system that a program sees: its input, its output, a clock and randomness.
import { FixedWorld } from "../../../engine/fixed-world.ts";
import type { Memory } from "./memory.ts";

const Errno = { Success: 0, BadDescriptor: 8, NotImplemented: 52, NotSeekable: 70 };
const REGULAR_FILE = 4;
const [STDIN, STDOUT, STDERR] = [0, 1, 2];

export class Exit {
  constructor(readonly status: number) {}
}

interface ProcessSetup {
  readonly memory: Memory;
  /** The host has written to the program's memory. */
  touched(address: number, bytes: number): void;
  reading(isAtEnd: boolean): void;
  print(text: string, isError: boolean): void;
}

/** Calls that are not here fail, as they would with no file system. */
export function systemCalls(
  host: ProcessSetup,
  stdin: string,
  work: () => number,
): Record<string, (...operands: never[]) => number> {
  const input = new TextEncoder().encode(stdin);
  let unread = input;
  const decoders = new Map(
    [STDOUT, STDERR].map((descriptor) => [descriptor, new TextDecoder("utf-8", { ignoreBOM: true })]),
  );
  const world = new FixedWorld(work);
  const put = (address: number, ...words: number[]) => {
    for (const [at, word] of words.entries()) host.memory.data.setUint32(address + 4 * at, word, true);
    host.touched(address, 4 * words.length);
    return Errno.Success;
  };
  const buffers = (list: number, count: number) =>
    Array.from({ length: count }, (_, at) => {
      const start = host.memory.word(list + 8 * at);
      return host.memory.bytes.subarray(start, start + host.memory.word(list + 8 * at + 4));
    });
  const calls = {
    fd_read(descriptor: number, list: number, count: number, result: number) {
      if (descriptor !== STDIN) return Errno.BadDescriptor;
      const before = unread.length;
      host.reading(before === 0);
      for (const buffer of buffers(list, count)) {
        const taken = unread.subarray(0, buffer.length);
        buffer.set(taken);
        host.touched(buffer.byteOffset, taken.length);
        unread = unread.subarray(taken.length);
      }
      return put(result, before - unread.length);
    },
    fd_write(descriptor: number, list: number, count: number, result: number) {
      const decoder = decoders.get(descriptor);
      if (!decoder) return Errno.BadDescriptor;
      const written = buffers(list, count).filter((buffer) => buffer.length > 0);
      for (const buffer of written)
        host.print(decoder.decode(buffer, { stream: true }), descriptor === STDERR);
      return put(
        result,
        written.reduce((sum, buffer) => sum + buffer.length, 0),
      );
    },
    fd_close: () => Errno.Success,
    fd_seek(descriptor: number, offset: bigint, whence: number, result: number) {
      if (descriptor !== STDIN) return Errno.NotSeekable;
      const to = Math.max(0, Number(offset) + ([0, input.length - unread.length, input.length][whence] ?? 0));
      unread = input.subarray(to);
      return put(result, to, 0);
    },
    fd_tell: (_: number, result: number) => put(result, input.length - unread.length, 0),
    fd_filestat_get: (descriptor: number, result: number) =>
      put(
        result,
        0,
        0,
        0,
        0,
        REGULAR_FILE,
        0,
        1,
        0,
        descriptor === STDIN ? input.length : 0,
        ...Array(7).fill(0),
      ),
    fd_prestat_get: () => Errno.BadDescriptor,
    // One argument, the program's name, which is empty.
    args_sizes_get: (count: number, bytes: number) => put(count, 1) || put(bytes, 4),
    environ_sizes_get: (count: number, bytes: number) => put(count, 0) || put(bytes, 0),
    args_get: (list: number, text: number) => put(list, text) || put(text, 0),
    environ_get: () => Errno.Success,
    clock_time_get(clock: number, _precision: bigint, result: number) {
      const time = world.nanoseconds(clock);
      return put(result, Number(BigInt.asUintN(32, time)), Number(time >> 32n));
    },
    random_get(address: number, bytes: number) {
      world.fillRandom(host.memory.bytes.subarray(address, address + bytes));
      host.touched(address, bytes);
      return Errno.Success;
    },
    proc_exit(status: number): never {
      throw new Exit(status);
    },
  };
  return new Proxy(calls, { get: (known, name) => Reflect.get(known, name) ?? (() => Errno.NotImplemented) });
}

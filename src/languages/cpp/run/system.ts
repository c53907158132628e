// The operating system that a program sees: its input, its output, a clock and randomness.
import { FixedWorld } from "../../../engine/fixed-world.ts";
import { concat } from "../../../trace/bytes.ts";
import type { Program } from "../../../trace/format.ts";
import type { Memory } from "./memory.ts";

const Errno = { Success: 0, BadDescriptor: 8, NotImplemented: 52, NotSeekable: 70 };
const REGULAR_FILE = 4;
const [STDIN, STDOUT, STDERR] = [0, 1, 2];

export function descriptorOf(name: string, { launch }: Program): number {
  const index = Object.keys(launch?.files ?? {}).indexOf(name);
  return index < 0 ? STDIN : STDERR + 1 + index;
}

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
  { stdin = "", launch }: Program,
  work: () => number,
): Record<string, (...operands: never[]) => number> {
  const opened = (text: string) => ({ bytes: new TextEncoder().encode(text), at: 0 });
  const files = [opened(stdin), undefined, undefined, ...Object.values(launch?.files ?? {}).map(opened)];
  const words = ["program", ...(launch?.arguments ?? [])].map((word) => opened(`${word}\0`).bytes);
  const decoders = new Map(
    [STDOUT, STDERR].map((descriptor) => [descriptor, new TextDecoder("utf-8", { ignoreBOM: true })]),
  );
  const world = new FixedWorld(work, launch?.seed);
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
      const file = files[descriptor];
      if (!file) return Errno.BadDescriptor;
      const before = file.at;
      host.reading(before >= file.bytes.length);
      for (const buffer of buffers(list, count)) {
        const taken = file.bytes.subarray(file.at, file.at + buffer.length);
        buffer.set(taken);
        host.touched(buffer.byteOffset, taken.length);
        file.at += taken.length;
      }
      return put(result, file.at - before);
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
      const file = files[descriptor];
      if (!file) return Errno.NotSeekable;
      file.at = Math.max(0, Number(offset) + ([0, file.at, file.bytes.length][whence] ?? 0));
      return put(result, file.at, 0);
    },
    fd_tell: (descriptor: number, result: number) => put(result, files[descriptor]?.at ?? 0, 0),
    fd_filestat_get(descriptor: number, result: number) {
      const size = files[descriptor]?.bytes.length ?? 0;
      return put(result, 0, 0, 0, 0, REGULAR_FILE, 0, 1, 0, size, ...Array(7).fill(0));
    },
    fd_prestat_get: () => Errno.BadDescriptor,
    args_sizes_get: (count: number, bytes: number) =>
      put(count, words.length) || put(bytes, concat(words).length),
    environ_sizes_get: (count: number, bytes: number) => put(count, 0) || put(bytes, 0),
    args_get(list: number, text: number) {
      host.memory.bytes.set(concat(words), text);
      return put(list, ...words.map((_, at) => text + concat(words.slice(0, at)).length));
    },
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

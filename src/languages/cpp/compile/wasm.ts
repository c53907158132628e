// Reading and changing a linked module.
import { concat } from "../../../trace/bytes.ts";

export const Section = {
  Names: 0,
  Type: 1,
  Import: 2,
  Function: 3,
  Memory: 5,
  Global: 6,
  Export: 7,
  Element: 9,
  Code: 10,
  Data: 11,
};
const FUNCTION_NAMES = 1;
export const [CALL, GET, TEE, CONST, ADD, AND, SHIFT_RIGHT, LOAD_BYTE, IF, END] = [
  0x10, 0x20, 0x22, 0x41, 0x6a, 0x71, 0x76, 0x2d, 0x04, 0x0b,
];

export function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...unsigned(value >>> 7)];
}

export function signed(value: number): number[] {
  return value >= -0x40 && value < 0x40 ? [value & 0x7f] : [0x80 | (value & 0x7f), ...signed(value >> 7)];
}

export class Reader {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++] as number;
  }

  number(): number {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte >= 0x80; scale *= 0x80) {
      byte = this.byte();
      value += (byte & 0x7f) * scale;
    }
    return value;
  }

  /** Bytes that come after their count. */
  counted(): Uint8Array {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  skipNumbers(count: number): void {
    for (let done = 0; done < count; done++) this.number();
  }
}

/** How many variable-length numbers follow an opcode, for the features that the compiler is set to use. */
export function immediatesOf(opcode: number, code: Reader): number {
  if ((opcode >= GET && opcode <= 0x26) || (opcode >= 0x3f && opcode <= 0x42)) return 1;
  if (opcode >= 0x45 && opcode <= 0xc4) return 0;
  if (opcode === 0x0e) return code.number() + 1;
  if (opcode === 0x1c) return code.number();
  if (opcode === 0x11 || (opcode >= 0x28 && opcode <= 0x35)) return 2;
  if ([0x02, 0x03, 0x04, 0x0c, 0x0d, CALL, 0xd0, 0xd2].includes(opcode)) return 1;
  if (opcode === 0x43 || opcode === 0x44) code.at += opcode === 0x43 ? 4 : 8;
  else if (opcode > 0xd2 || (opcode >= 0x06 && opcode <= 0x0a))
    throw new Error(`unknown instruction ${opcode}`);
  return 0;
}

const counted = (bytes: ArrayLike<number>) => [unsigned(bytes.length), bytes];

/** It must import only functions. */
export class LinkedModule {
  private readonly sections = new Map<number, Uint8Array>();
  readonly imports: string[];

  constructor(private readonly wasm: Uint8Array) {
    const file = new Reader(wasm);
    file.at = 8;
    while (!file.isDone) this.sections.set(file.byte(), file.counted());
    this.imports = this.items(Section.Import, (reader) => {
      reader.counted();
      const name = new TextDecoder().decode(reader.counted());
      reader.skipNumbers(2);
      return name;
    });
  }

  items<T>(id: number, read: (reader: Reader) => T): T[] {
    const reader = new Reader(this.sections.get(id) ?? Uint8Array.of(0));
    return Array.from({ length: reader.number() }, () => read(reader));
  }

  /** By the functions' indexes. They take room, so the module loses them. */
  takeNames(): string[] {
    const reader = new Reader(this.sections.get(Section.Names) as Uint8Array);
    this.sections.delete(Section.Names);
    reader.counted();
    while (reader.byte() !== FUNCTION_NAMES) reader.counted();
    reader.number();
    const [names, decoder] = [[] as string[], new TextDecoder()];
    for (let left = reader.number(); left > 0; left--)
      names[reader.number()] = decoder.decode(reader.counted());
    return names;
  }

  /** Returns how many items the section had. */
  append(id: number, items: readonly number[][]): number {
    const reader = new Reader(this.sections.get(id) as Uint8Array);
    const count = reader.number();
    this.sections.set(
      id,
      concat([unsigned(count + items.length), reader.bytes.subarray(reader.at), ...items]),
    );
    return count;
  }

  withBodies(bodies: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
    this.sections.set(Section.Code, concat([unsigned(bodies.length), ...bodies.flatMap(counted)]));
    return this.bytes();
  }

  without(id: number): Uint8Array<ArrayBuffer> {
    this.sections.delete(id);
    return this.bytes();
  }

  private bytes(): Uint8Array<ArrayBuffer> {
    return concat([
      this.wasm.subarray(0, 8),
      ...[...this.sections].flatMap(([id, bytes]) => [[id], ...counted(bytes)]),
    ]);
  }
}

/** Where its literals and other constants are: the linker puts them in the first segment. */
export function constantsIn(wasm: Uint8Array): [start: number, bytes: number] {
  const segments = new LinkedModule(wasm).items(Section.Data, (reader): [number, number] => {
    reader.at += 2;
    const start = reader.number();
    reader.at++;
    return [start, reader.counted().length];
  });
  return segments[0] ?? [0, 0];
}

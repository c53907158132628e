import { type Code, FALSE, TRUE } from "../../../trace/format.ts";
import { STACK_BYTES, type ValueType } from "../layout.ts";
import { BLANK_BYTE, BLANK_WORD, type Memory } from "./memory.ts";
import type { Stream } from "./stream.ts";

/** A value as it is in memory: a number, an address, or `null` where there is none yet. */
export type Raw = number | bigint | null;

/** How to read a type that takes one slot of the trace. */
export interface Scalar {
  /** What the listing has just stored is a value even if it looks blank. */
  read(address: number, isStore: boolean): Raw;
  code(raw: number | bigint): Code;
}

/** Integers up to this stand for themselves in a trace. */
const SMALL = 2 ** 48;

export function integerCode(stream: Stream, value: number | bigint): Code {
  if (value >= -SMALL && value <= SMALL) return Number(value);
  return stream.constant("integer", value < 0 ? `-0x${(-value).toString(16)}` : `0x${value.toString(16)}`);
}

export function integerAt(
  { data }: Memory,
  address: number,
  bytes: number,
  signed: boolean,
): number | bigint {
  if (bytes === 4) return signed ? data.getInt32(address, true) : data.getUint32(address, true);
  if (bytes === 1) return signed ? data.getInt8(address) : data.getUint8(address);
  if (bytes === 2) return signed ? data.getInt16(address, true) : data.getUint16(address, true);
  if (bytes === 8) {
    const high = signed ? data.getInt32(address + 4, true) : data.getUint32(address + 4, true);
    if (Math.abs(high) < 2 ** 20) return high * 2 ** 32 + data.getUint32(address, true);
  }
  const low = data.getBigUint64(address, true);
  const whole = bytes === 8 ? low : (data.getBigUint64(address + 8, true) << 64n) | low;
  return signed ? BigInt.asIntN(8 * bytes, whole) : whole;
}

/** A `long double` has 128 bits here, and is shown as the nearest `double`. */
function floatAt({ data }: Memory, address: number, bytes: number): number {
  if (bytes < 16) return bytes === 4 ? data.getFloat32(address, true) : data.getFloat64(address, true);
  const bits = (data.getBigUint64(address + 8, true) << 64n) | data.getBigUint64(address, true);
  const [exponent, fraction] = [Number((bits >> 112n) & 0x7fffn), BigInt.asUintN(112, bits)];
  const finite = exponent === 0 ? 0 : (Number(fraction | (1n << 112n)) / 2 ** 112) * 2 ** (exponent - 16_383);
  const size = exponent < 0x7fff ? finite : fraction === 0n ? Number.POSITIVE_INFINITY : Number.NaN;
  return bits >> 127n ? -size : size;
}

/** The shortest digits that give the number back. */
function spell(value: number, bytes: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : value < 0 ? "-inf" : "inf";
  if (Object.is(value, -0)) return "-0";
  let shortest = value;
  for (let digits = 9; bytes === 4 && digits > 0; digits--) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) shortest = rounded;
  }
  return Math.abs(shortest) >= 1e16 ? shortest.toExponential() : String(shortest);
}

/** Nothing for a type that has parts. A pointer's code depends on what is at its address, so is not given here. */
export function scalarFor(type: ValueType, memory: Memory, stream: Stream): Scalar | undefined {
  const { size } = type;
  const isBlank = (address: number) => {
    if (size >= 4)
      return memory.word(address) === BLANK_WORD && memory.word(address + size - 4) === BLANK_WORD;
    // One or two bytes may well hold the pattern on purpose, so only a local is given the benefit.
    const mayBeBlank = address < STACK_BYTES || type.kind === "boolean";
    return (
      mayBeBlank && memory.bytes[address] === BLANK_BYTE && memory.bytes[address + size - 1] === BLANK_BYTE
    );
  };
  const scalar = (value: (address: number) => Raw, code: Scalar["code"]): Scalar => ({
    read: (address, isStore) => ((isStore && size < 4) || !isBlank(address) ? value(address) : null),
    code,
  });
  const truth = (raw: number | bigint) => (raw ? TRUE : FALSE);
  const constant = (code: Code): Scalar => ({ read: () => 0, code: () => code });
  switch (type.kind) {
    case "integer": {
      const { signed, names } = type;
      const code = (raw: number | bigint) =>
        names?.[`${raw}`] ? stream.constant("opaque", names[`${raw}`] as string) : integerCode(stream, raw);
      return scalar((address) => integerAt(memory, address, size, signed), code);
    }
    case "bit-field": {
      const value = (address: number) => {
        const whole = memory.bytes
          .subarray(Math.floor(address), Math.ceil(address + size))
          .reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
        return (type.signed ? BigInt.asIntN : BigInt.asUintN)(8 * size, whole >> BigInt(8 * (address % 1)));
      };
      return { read: value, code: type.isBoolean ? truth : (raw) => integerCode(stream, raw) };
    }
    case "bit": {
      // Its address has a fraction.
      const read = (address: number) =>
        ((memory.bytes[Math.floor(address)] as number) >> ((address % 1) * 8)) & 1;
      return { read, code: type.isBoolean ? truth : Number };
    }
    case "boolean":
      return scalar((address) => memory.bytes[address] as number, truth);
    case "character": {
      const codes: Code[] = [];
      const code = (raw: number | bigint) =>
        (codes[raw as number] ??= stream.constant("character", String.fromCharCode(raw as number)));
      return scalar((address) => memory.bytes[address] as number, code);
    }
    case "float":
      return scalar(
        (address) => floatAt(memory, address, size),
        (raw) => stream.constant("float", spell(raw as number, size)),
      );
    case "function":
      return constant(stream.constant("definition", `<${type.name}>`, ""));
    case "opaque":
      return constant(stream.constant("opaque", `<${type.name}>`));
    case "pointer":
    case "position": {
      const offset = type.kind === "pointer" ? type.offset : 0;
      const read = (address: number) =>
        memory.word(address + offset) === BLANK_WORD ? null : memory.word(address + offset);
      return { read, code: () => stream.constant("none", "nullptr") };
    }
    default:
      return undefined;
  }
}

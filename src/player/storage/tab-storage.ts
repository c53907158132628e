// What one tab remembers across a reload. No other tab can write over it.
import * as v from "valibot";

const VERSION = 1;

/** Nothing for a record that is missing, damaged or of another version, or if storage is denied. */
export function recall<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    const record = JSON.parse(sessionStorage.getItem(`gaam.${key}`) ?? "");
    return v.parse(v.object({ version: v.literal(VERSION), value: schema }), record).value;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(`gaam.${key}`, JSON.stringify({ version: VERSION, value }));
  } catch {
    // The page still holds it, until it is left.
  }
}

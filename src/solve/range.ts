import type { Locale } from "../locale/locale.ts";
import { Refusal } from "../locale/messages.ts";
import type { Phrase } from "../locale/phrase.ts";
import { excerpt, foldTyped, typedDigits } from "../locale/typed.ts";

/** A number must be a safe integer; a larger one goes as a `bigint`. */
export type Whole = number | bigint;

/** A `RangeError` that can also be told in Persian. */
export class OutOfRange extends RangeError {
  constructor(private readonly refusal: Refusal) {
    super(refusal.message);
  }

  in(lang: Locale): Phrase {
    return this.refusal.in(lang);
  }
}

function exact(value: unknown): bigint | undefined {
  if (typeof value === "bigint") return value;
  if (typeof value === "string") {
    const digits = typedDigits(value);
    return digits === undefined ? undefined : BigInt(digits);
  }
  return Number.isSafeInteger(value) ? BigInt(value as number) : undefined;
}

/** The command and the page hand over what was typed, so that they refuse it in the library's words. */
export function checked(name: string, value: Whole | string, min: Whole, max: Whole): bigint {
  const whole = exact(value);
  if (whole !== undefined && whole >= min && whole <= max) return whole;
  const typed = excerpt(foldTyped(String(value)));
  const isRounded = typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
  const key = isRounded ? "solve.rounded" : typed ? "input.integer" : "input.empty";
  throw new OutOfRange(new Refusal(key, { name, min, max, typed }));
}

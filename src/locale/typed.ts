const INVISIBLE = /[\u200b-\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff]/g;
const EASTERN_DIGIT = /[\u06f0-\u06f9\u0660-\u0669]/g;
const SIGNS: Record<string, string> = {
  "−": "-",
  "–": "-",
  "٫": ".",
  "٬": "",
  "،": ",",
  "؛": ";",
  "＝": "=",
};

/** What someone typed, with ASCII digits and signs, and without direction marks or outer spaces. */
export function foldTyped(text: string): string {
  return text
    .replace(INVISIBLE, "")
    .replace(EASTERN_DIGIT, (digit) => String(digit.charCodeAt(0) & 15))
    .replace(/[−–٫٬،؛＝]/g, (sign) => SIGNS[sign] ?? sign)
    .replace(/\r\n?/g, "\n")
    .replace(/[^\S\n]/g, " ")
    .trim();
}

/** The whole number that someone typed, if it is one, as its sign and digits. */
export const typedDigits = (text: string): string | undefined =>
  /^[+-]?\d+$/.exec(foldTyped(text).replace(/^([+-]) +/, "$1"))?.[0];

export function typedInteger(text: string): number | undefined {
  const digits = typedDigits(text);
  // Adding zero turns -0 into 0.
  return digits === undefined ? undefined : Number(digits) + 0;
}

/** A number from 0, such as `1e-6`, `10^-6` or `0.001`. */
export function typedTolerance(text: string): number | undefined {
  const value = Number(foldTyped(text).replace(/^10\^/, "1e") || "none");
  return value >= 0 && Number.isFinite(value) ? value : undefined;
}

const SHOWN_CHARACTERS = 40;

/** Enough of it to quote in a message. */
export function excerpt(text: string): string {
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}

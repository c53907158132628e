/** A Typst string. All that an author wrote goes in as these, where no character is markup. */
export const literal = (text: string): string =>
  `"${text.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n")}"`;

/** A Typst array, of items that are Typst code. */
export const array = (items: readonly string[]): string => `(${items.map((item) => `${item},`).join("")})`;

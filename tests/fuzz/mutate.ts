// Small seeded changes to sound inputs. `pick(n)` gives a whole number below n.

const SNIPPETS = [
  ..."-:,;[]{}()\"'`$#&*!|>%\\\n\t \0۵،−\u200f\ud800",
  ...[
    "",
    "0",
    "-1",
    "1e999",
    "9".repeat(400),
    "__proto__",
    "constructor",
    "null",
    "---",
    "!0",
    "&a [*a]",
    "[".repeat(3000),
    " ".repeat(5000),
  ],
];
const NUMBERS = [
  0,
  1,
  2,
  3,
  -1,
  0.5,
  1.5,
  0.25,
  9.25,
  -2,
  -5,
  -6,
  -12,
  -14,
  -(2 ** 30),
  -(2 ** 30) - 1,
  -(2 ** 30) - 3,
  -(2 ** 30) - 4,
  -(2 ** 30) - 16,
  2 ** 31,
  1e15,
];

export const oneOf = (pick, items) => items[pick(items.length)];

/** Removes, repeats or replaces a few short stretches of an array. */
function spliced(pick, items, novel) {
  const changed = [...items];
  for (let times = 1 + pick(3); times > 0; times--) {
    const [at, from, length] = [
      pick(changed.length + 1),
      pick(changed.length + 1),
      oneOf(pick, [0, 1, 1, 1, 2, 4, 12]),
    ];
    changed.splice(
      at,
      length,
      ...oneOf(pick, [[], changed.slice(from, from + length), [novel()], [novel()]]),
    );
  }
  return changed;
}

export const mutateText = (pick, text) =>
  spliced(pick, text.match(/\w+|./gs) ?? [], () => oneOf(pick, SNIPPETS)).join("");
export const mutateBytes = (pick, bytes) => Uint8Array.from(spliced(pick, bytes, () => pick(256)));
export const mutateNumbers = (pick, numbers) =>
  Float64Array.from(spliced(pick, numbers, () => oneOf(pick, NUMBERS)));

/** Changes one part, at any depth. */
export function mutateJson(pick, value) {
  const keys = typeof value === "object" && value ? Object.keys(value) : [];
  if (keys.length === 0 || pick(8) === 0)
    return oneOf(pick, [
      null,
      [],
      {},
      true,
      oneOf(pick, NUMBERS),
      oneOf(pick, NUMBERS),
      oneOf(pick, SNIPPETS),
    ]);
  const key = oneOf(pick, keys);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: mutateJson(pick, value[key]),
  });
}

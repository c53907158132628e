// Small cuts of the fonts, with the characters that nearly every page needs. Each is declared after its whole
// font, with the same family and descriptors, so a browser fetches the whole one only for other characters.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import subsetFont from "subset-font";

const span = (first, last) =>
  Array.from({ length: last.codePointAt(0) - first.codePointAt(0) + 1 }, (_, at) =>
    String.fromCodePoint(first.codePointAt(0) + at),
  ).join("");

const ASCII = `${span(" ", "~")}\u00a0`;
const LETTERS = span("a", "z") + span("A", "Z");
const PROSE = {
  family: "Vazirmatn Variable",
  weight: "100 900",
  variationAxes: { wght: { min: 400, max: 700 } },
};
const vazirmatn = (script) => `@fontsource-variable/vazirmatn/files/vazirmatn-${script}-wght-normal.woff2`;

const CUTS = {
  text: {
    persian: {
      ...PROSE,
      source: vazirmatn("arabic"),
      characters: `ءآأؤئابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی${span("۰", "۹")}،؛؟٫٬ًَُِّ\u200c\u200d\u200e`,
      keepFeatures: ["init", "medi", "fina", "isol", "rlig", "ccmp", "mark", "kern", "tnum"],
    },
    latin: {
      ...PROSE,
      source: vazirmatn("latin"),
      characters: `${ASCII}É«»·×–—‘’“”…−↑↓²³\u2066\u2067\u2069`,
      keepFeatures: ["kern", "tnum"],
    },
    mono: {
      family: "JetBrains Mono",
      source: "@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2",
      characters: `${ASCII}·×…−↑↓•\u200c\u2066\u2067\u2069`,
      keepFeatures: [],
    },
  },
  maths: {
    upright: {
      family: "KaTeX_Main",
      source: "katex/dist/fonts/KaTeX_Main-Regular.woff2",
      characters: `${ASCII.replace(/[A-Z#$&@`"?\\^~]/g, "")}−×⋅≤≥≡≈…⋯←→⟹∞⌊⌋⌈⌉∣′ΘΩ\u200b\ue020`,
    },
    rarer: {
      family: "KaTeX_Main",
      source: "katex/dist/fonts/KaTeX_Main-Regular.woff2",
      characters: `${span("A", "Z")}#&?^~∈∉∪∩⊆⊕∅±⇒↔∗∘ˉ`,
    },
    ...Object.fromEntries(
      [1, 2].map((size) => [
        `large${size}`,
        {
          family: `KaTeX_Size${size}`,
          source: `katex/dist/fonts/KaTeX_Size${size}-Regular.woff2`,
          characters: " ()⌊⌋∑",
        },
      ]),
    ),
    italic: {
      family: "KaTeX_Math",
      style: "italic",
      source: "katex/dist/fonts/KaTeX_Math-Italic.woff2",
      characters: LETTERS,
    },
    greek: {
      family: "KaTeX_Math",
      style: "italic",
      source: "katex/dist/fonts/KaTeX_Math-Italic.woff2",
      characters: "αβδεφπϕϵ",
    },
  },
};

async function cut(
  folder,
  name,
  { source, characters, family, weight = "400", style = "normal", ...options },
) {
  const whole = await readFile(createRequire(import.meta.url).resolve(source));
  await writeFile(
    join(folder, `lean-${name}.woff2`),
    // WebKit shapes an invisible character, such as a ZWNJ, as a space. Without one it drops the next letter.
    await subsetFont(whole, `${characters} `, { targetFormat: "woff2", noHinting: true, ...options }),
  );
  const points = [...new Set(characters)].map((character) => character.codePointAt(0)).sort((a, b) => a - b);
  const ranges = points
    .filter((point) => !points.includes(point - 1))
    .map(
      (first) =>
        `U+${first.toString(16)}-${points.find((point) => point >= first && !points.includes(point + 1)).toString(16)}`,
    );
  return `@font-face{font-family:"${family}";font-weight:${weight};font-style:${style};font-display:swap;src:url(./lean-${name}.woff2);unicode-range:${ranges}}`;
}

/** Writes the cuts into a folder, with `text.css` and `maths.css` to declare them. */
export async function cutFonts(folder) {
  await mkdir(folder, { recursive: true });
  for (const [group, cuts] of Object.entries(CUTS)) {
    const faces = await Promise.all(
      Object.entries(cuts).map(([name, options]) => cut(folder, name, options)),
    );
    await writeFile(join(folder, `${group}.css`), faces.join("\n"));
  }
}

// A teacher's article, on the page and on paper.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import katex from "katex";
import { afterAll, describe, expect, test } from "vitest";
import { parseArticle, unlinkLessons } from "../src/article/document.ts";
import { exercisesIn } from "../src/article/exercises.ts";
import { articleHtml } from "../src/article/html.ts";
import { articleTypst } from "../src/article/typst.ts";
import { loadLesson } from "../src/book/lesson-files.ts";
import { checkArticle } from "../src/check/words.ts";
import { composeArticle } from "../src/print/compose.ts";
import { nodeEngine } from "../src/print/node.ts";
import { folderWith, removeFolders } from "./support/folders.ts";
import { readPdf } from "./support/pdf.ts";

afterAll(removeFolders);

const sample = (name) => readFileSync(`tests/samples/${name}`, "utf8");
const teacher = (lang) => sample(`teacher/${lang}.md`).replace(/^---.*?---/s, "");
const linked = () => ({ href: "?step=1", scene: { width: 100, height: 40, marks: [] } });

async function printed(markdown, lang = "en") {
  const article = articleTypst(parseArticle(markdown), lang, linked);
  const { pdf, missing } = (await nodeEngine()).print(composeArticle(article, lang));
  expect(missing).toEqual([]);
  return readPdf(pdf);
}

/** The pieces of text, each with where it starts. The footer is left out. */
const piecesOf = ({ items }) =>
  items
    .flat()
    .map(({ str, transform: [, , , , x, y] }) => ({ text: str.replace(/\p{Cf}/gu, "").trim(), x, y }))
    .filter(({ text, y }) => text && y > 70);

/** Without spaces, and with slanted and bold letters as plain ones. */
const bare = (text) => text.normalize("NFKC").replace(/\s|\p{Variation_Selector}/gu, "");
const formula = async (tex, lang = "en") => piecesOf(await printed(`$$${tex}$$`, lang));
const spelt = (pieces) => bare(pieces.map(({ text }) => text).join(""));

describe("exercises", () => {
  test("keep their numbers around hints, and lend them to hints and solutions", async () => {
    const text = spelt(piecesOf(await printed(teacher("en"))));
    for (const part of [
      "1. Add two numbers. 2. Add three numbers. 3. Add none. 4. Add them all.",
      "Hint A, at the end",
      "Hints A. Belongs to no exercise. 1. Count on your fingers. 4. Use a loop. 4. Start from zero.",
      "Solutions 2. Add twice. 4. Keep a running total.",
    ])
      expect(text).toContain(bare(part));
  });

  test("are numbered in Persian digits", async () => {
    const pieces = piecesOf(await printed(teacher("fa"), "fa"));
    const numberBeside = (word) => {
      const at = pieces.findLastIndex(({ text }) => text === word);
      const line = pieces.slice(at - 9, at + 9).filter(({ y }) => Math.abs(y - pieces[at].y) < 1);
      return spelt(line).replace(/[^۰-۹]/g, "");
    };
    const words = ["سه", "عددی", "انگشت", "حلقه", "بار", "نگه"];
    expect(words.map(numberBeside).join(" ")).toBe("۲ ۳ ۱ ۴ ۲ ۴");
  });

  test.each([
    ["1. a\n2. b\n\n   HINT\n3. c", ["2"]],
    ["**Exercise 7.** a\n\nMore of it.\n\nHINT", ["7"]],
    ["### تمرین ۱۲\n\n1. a\n2. b\n\n   HINT\n\nHINT", ["12.2", "12"]],
    ["1. A step\n2. Another\n\nWhy?\n\nHINT", ["A"]],
    ["## One\n\n1. a\n\nHINT\n\n## Two\n\n1. b\n\nHINT", ["A", "B"]],
  ])("the hints of %j are labelled %j", (markdown, labels) => {
    const article = parseArticle(markdown.replaceAll("HINT", "> [!HINT] Think."));
    expect([...exercisesIn(article, "en").values()].map(({ label }) => label)).toEqual(labels);
  });
});

test("footnotes are numbered in the order of their marks", async () => {
  const text = bare((await printed(teacher("en"))).text);
  for (const part of [
    "A sum 1 is",
    "a reference. 2",
    "The sum 1 is",
    "Footnotes 1. Also called a total. 2. It has two paragraphs, and a mark of its own. 3",
    "3. Marked only in a footnote.",
  ])
    expect(text).toContain(bare(part));
  expect(text).not.toContain(bare("Nothing points here"));
});

test("Persian footnotes have a Persian heading and Persian marks", async () => {
  const html = articleHtml(parseArticle(teacher("fa")), "fa", linked);
  expect(html).toContain(">پانویس‌ها</h2>");
  expect(html).not.toMatch(/Footnotes|Back to/);
  expect([...html.matchAll(/data-footnote-ref[^>]*>(.)/g)].map(([, mark]) => mark).join("")).toBe("۱۲۱۳");
  expect((await printed(teacher("fa"), "fa")).text).toContain("پانویس");
});

test("a tab in fenced code reaches the next multiple of four columns", async () => {
  const pieces = piecesOf(await printed("```\na\n\tb\n    c\n\t\td\nxy\te\n```"));
  const left = (letter) => pieces.find(({ text }) => text === letter).x - pieces[0].x;
  expect(left("c")).toBeGreaterThan(15);
  expect([..."bde"].map((letter) => (left(letter) / left("c")).toFixed(2))).toEqual(["1.00", "2.00", "1.00"]);
});

describe("a formula", () => {
  test.each([
    [String.raw`\text{"yes" [sic] (a) \{b\}}`, '"yes"[sic](a){b}'],
    [String.raw`\text{\#panic("x") \$ \textbackslash}`, '#panic("x")$\\'],
    [String.raw`\lnot p \lvert V \rvert`, "¬p∣V∣"],
    [String.raw`\big( a \big) \boxed{b} \textbf{if}`, "(a)bif"],
  ])("%s reads %s", async (tex, text) => {
    expect(spelt(await formula(tex))).toBe(text);
  });

  test.each([
    [String.raw`\sum\limits^{n}`, "n", "∑"],
    [String.raw`\xrightarrow{w} v`, "w", "v"],
    [String.raw`\stackrel{?}{=}`, "?", "="],
  ])("%s has %s above %s", async (tex, above, below) => {
    const pieces = piecesOf(await printed(`$${tex}$`));
    const [upper, lower] = [above, below].map((sign) => pieces.find(({ text }) => bare(text).includes(sign)));
    expect(upper.y - lower.y).toBeGreaterThan(3);
    expect(upper.x - lower.x).toBeLessThan(5);
  });

  test("in Persian digits runs from left to right", async () => {
    const pieces = await formula("۱۲ - ۳٫۴ = ۸٫۶", "fa");
    expect(spelt(pieces.sort((one, other) => one.x - other.x))).toBe("۱۲−۳٫۴=۸٫۶");
  });

  test("of any ordinary kind prints the letters and digits that KaTeX's MathML has", async () => {
    const formulae = sample("formulae.tex").trim().split("\n");
    const pdf = await printed(formulae.map((tex) => `$$\n${tex}\n$$\n\n§`).join("\n\n"));
    const lettersOf = (text) =>
      [...(text.normalize("NFKC").match(/[a-zα-ω\d۰-۹ا-ی]/gi) ?? [])].sort().join("");
    const found = spelt(piecesOf(pdf)).split("§");
    for (const [index, tex] of formulae.entries()) {
      const mathml = katex.renderToString(tex, { displayMode: true, output: "mathml", strict: false });
      const shown = mathml.replace(/<(annotation|mphantom).*?<\/\1>|<[^>]*>|&\w+;|&#\w+;/g, "");
      // MathML leaves the numbers of equations to a style sheet.
      const unnumbered = /\{(align|gather|equation)\}/.test(tex)
        ? found[index].replace(/\(\d\)/g, "")
        : found[index];
      // It also has an accent apart from its letter.
      expect.soft(lettersOf(unnumbered.replace(/[őö]/g, "o")), tex).toBe(lettersOf(shown));
    }
  });
});

test.each([
  ["$\\frac{a$", "maths", "frac"],
  ["$$\na +\n\\nosuch b\n$$", "maths", "nosuch"],
  ["$$\na +\n\\phase{b}\n$$", "print", "phase"],
  ["1. One\n\n   > [!HINT]\n   > Two\n   > $\\overgroup{a}$", "print", "overgroup"],
  [`A[^a]\n\n[^a]: One\n    [two](https://example.org/${"a".repeat(9000)})`, "print", "two"],
])("check names the line of mistake %#", async (markdown, kind, word) => {
  const source = `---\ntitle: T\nentry: total\ninputs:\n  values: [1]\n---\n\n$\\boxed{x}$\n\n${markdown}\n\n$y$\n`;
  const files = await loadLesson(
    join(folderWith({ "sum/en.md": source, "sum/listing.py": sample("teacher/listing.py") }), "sum"),
  );
  await expect(checkArticle(files, "en")).rejects.toMatchObject({
    key: `mistake.${kind}`,
    place: { line: source.split("\n").findIndex((line) => line.includes(word)) + 1 },
  });
});

test("C++ reads as C++ among Persian words", async () => {
  expect(articleHtml(parseArticle("در C++ هم"), "fa", linked)).toContain("C++\u200e ");
  expect(articleHtml(parseArticle("in C++ too"), "en", linked)).toContain("C++ too");
});

test("a table's empty corner is no heading", () => {
  expect(articleHtml(parseArticle("| | a |\n| - | - |\n| 1 | 2 |"), "en", linked)).toMatch(
    /<thead>\s*<tr>\s*<td><\/td>\s*<th>a<\/th>/,
  );
});

test.each(["heap", "جست‌وجو"])("a link to %s is only text in a book without that lesson", (slug) => {
  const article = parseArticle(`[Gone](../${slug}/?step=2) and [here](../bfs/).`);
  unlinkLessons(article, (each) => each === slug);
  expect(article.children[0].children.map(({ type }) => type)).toEqual(["text", "text", "link", "text"]);
});

import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import jsQR from "jsqr";
import { afterAll, describe, expect, test } from "vitest";
import { parseArticle } from "../src/article/document.ts";
import { articleTypst } from "../src/article/typst.ts";
import { Pictures } from "../src/auto-pictures/pictures.ts";
import { highlight } from "../src/languages/highlight.ts";
import { recordProgram } from "../src/languages/node.ts";
import { compose } from "../src/print/compose.ts";
import { chooseQuestions } from "../src/print/exam.ts";
import { nodeEngine } from "../src/print/node.ts";
import { planPrint } from "../src/print/plan.ts";
import { DEFAULT_REQUEST } from "../src/print/request.ts";
import { lessonSubject, programSubject } from "../src/print/subject.ts";
import { Run } from "../src/run/run.ts";
import { lessonRunner } from "./support/lessons.ts";
import { readPdf, render, resourcesOf } from "./support/pdf.ts";
import { IS_SWEEP } from "./support/sweep.ts";

const folder = mkdtempSync(join(tmpdir(), "gaam-pdf-"));
afterAll(() => rmSync(folder, { recursive: true }));

const gaam = (...words) =>
  new Promise((done) => {
    execFile("node", [resolve("bin/gaam.js"), "pdf", ...words], { cwd: folder }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

async function pdfOf(name, ...words) {
  const { stdout, stderr, status } = await gaam(...words, "-o", name, "--json");
  const bytes = readFileSync(join(folder, name));
  const pdf = await readPdf(bytes);
  expect(JSON.parse(stdout).pages).toBe(pdf.pages.length);
  return { ...pdf, bytes, stderr, status };
}

/** Prints in this process, with an article given as Markdown, and checks the promised page count. */
async function printHere(subject, request = {}, markdown = undefined) {
  const lines = await highlight(subject.trace.program);
  const article = markdown && articleTypst(parseArticle(markdown), subject.lang, null);
  const plan = planPrint(subject, { ...DEFAULT_REQUEST, ...request }, lines, article ? 1 : 0);
  const pdf = await readPdf((await nodeEngine()).print(compose(subject, plan, { lines, article })).pdf);
  expect(pdf.pages).toHaveLength(plan.pages);
  const outside = pdf.items
    .flat()
    .filter(
      ({ str, width, transform: [, , , , x, y] }) =>
        str.trim() && (x < 20 || y < 12 || x + width > pdf.size[0] - 20),
    );
  expect(outside.map(({ str }) => str)).toEqual([]);
  return pdf;
}

const lessonFor = async (slug, input = {}, edit = undefined) =>
  lessonSubject((await (await lessonRunner(slug))(input, edit)).run, slug);
const programFor = async (source, lang = "en") => {
  const run = new Run((await recordProgram({ language: "python", source })).trace, lang, { Pictures });
  return programSubject(run, "mine.py");
};

describe("the command", () => {
  test("the default handout is Persian, small, embedded, and the same every time", async () => {
    const [pdf, again] = [await pdfOf("a.pdf", "tromino"), await pdfOf("b.pdf", "tromino")];
    expect(pdf.bytes.equals(again.bytes)).toBe(true);
    expect(pdf.bytes.length).toBeLessThan(500_000);
    expect(pdf.size).toEqual([595, 842]);
    expect(pdf.info).toMatchObject({ Title: "کاشی‌کاری با ترومینو", Language: "fa" });
    expect(pdf.outline[0].items.map((item) => item.title)).toEqual(
      expect.arrayContaining(["اثبات", "کد", "ناوردا", "نتیجه"]),
    );
    for (const text of ["def tromino_tiling(k, row, col):", "ترومینو", "/fa/tromino/?k=3&row=2&col=5"])
      expect(pdf.text).toContain(text);
    const { isEmbedded, hasBitmap } = await resourcesOf(pdf);
    expect(isEmbedded).toMatchObject({
      "Vazirmatn-Regular": true,
      "JetBrainsMono-Regular": true,
      "DejaVuMathTeXGyre-Regular": true,
    });
    expect([Object.values(isEmbedded).every(Boolean), hasBitmap]).toEqual([true, false]);
  });

  test("a handout has every part in order, and its QR code opens the run", async () => {
    const pdf = await pdfOf(
      "c.pdf",
      "bishops",
      "n=4",
      "k=3",
      "--lang",
      "en",
      "--paper",
      "letter",
      "--url",
      "https://example.org/book",
    );
    expect(pdf.size).toEqual([612, 792]);
    expect(pdf.text).toMatch(
      /Bishops on a chessboard.*3 bishops on a board of.*Why exactly.*Solutions.*def bishop_placements.*direct count.*held in.*Step \d+ of.*in 232 ways.*Result.*232.*Call tree.*squares/s,
    );
    expect(pdf.texts.map((text) => text.trim().split(" ").at(-1))).toEqual(
      pdf.texts.map((_, at) => `${at + 1}`),
    );
    const url = "https://example.org/book/en/bishops/?n=4&k=3&step=1";
    expect(pdf.links).toContain(url);
    const context = await render(pdf.pages.at(-1), 3);
    const { data, width, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    expect(jsQR(data, width, height).data).toBe(url);
  });

  test("a program's text stays text, and a character that no font has is reported", async () => {
    writeFileSync(join(folder, "odd.py"), `s = '#panic("x") $a$ ] <script>'\nprint(s, "漢")\n`);
    const pdf = await pdfOf("d.pdf", "odd.py", "--lang", "en");
    expect(pdf.texts[0]).toContain(`s = '#panic("x") $a$ ] <script>'`);
    expect(pdf.texts.at(-1)).toMatch(/#panic\("x"\) \$a\$ \] <script> \ufffd.*U\+6F22/);
    expect(pdf.stderr).toContain("U+6F22");
  });

  test.each([
    [
      ["tromino", "--steps", "1-last", "--slides"],
      /about 892 pages, and the most is 300\. .*range such as 1-100/,
    ],
    [["tromino", "--steps", "9-3"], /--steps must be key, events or a range/],
    [["tromino", "--steps", "5000-5001"], /only 892 steps/],
    [["tromino", "--url", "example.org"], /--url must be a web address/],
    [["tromino", "k=9"], /k must be a whole number/],
    [["tromino", "k=0", "--slides", "-o", "absent/out.pdf"], /Cannot write absent\/out\.pdf: no such file/],
    [["tromino", "k=0", "--slides", "-o", "folder.pdf"], /Cannot write folder\.pdf/],
  ])("%j is refused, and leaves no file", async (words, message) => {
    mkdirSync(join(folder, "folder.pdf"), { recursive: true });
    const before = readdirSync(folder);
    const { status, stderr } = await gaam("-o", "refused.pdf", ...words);
    expect([status, readdirSync(folder)]).toEqual([2, before]);
    expect(stderr).toMatch(message);
  });
});

test.each([
  ["tromino", "events", 22],
  ["bishops", "key", 6],
  ["dijkstra", { from: 60, to: 64 }, 5],
])("%s with steps %j makes %i slides, and a handout of the pages promised", async (slug, steps, count) => {
  const subject = await lessonFor(slug);
  const slides = await printHere(subject, { kind: "slides", steps });
  expect([slides.size, slides.outline.length]).toEqual([[960, 540], count]);
  expect(slides.texts.map((text) => text.match(/Step \d+ of/g).length)).toEqual(Array(count).fill(1));
  const handout = await printHere(subject, { steps });
  expect(handout.text.match(/Step \d+ of/g)).toHaveLength(count);
  expect(handout.text.includes("Call stack")).toBe(typeof steps === "object");
});

test("a broken invariant gets its verdict and a frame", async () => {
  const { text } = await printHere(await lessonFor("tromino", {}, ["mr >= r", "mr > r"]));
  expect(text).toMatch(/broken at step 64: Tile 3 lies on a cell.*Step 64 of 892 ✗ Tile 3 lies/s);
});

test.runIf(IS_SWEEP)(
  "the largest board has a detail whose numbers can be read, in a small file",
  async () => {
    const pdf = await pdfOf("e.pdf", "tromino", "k=7", "--lang", "en");
    expect(pdf.bytes.length).toBeLessThan(700_000);
    const page = pdf.texts.findIndex((text) => text.includes("Tile 4,097"));
    expect(pdf.texts[page].match(/4097/g)).toHaveLength(3);
    expect(
      Math.min(...pdf.items[page].filter(({ str }) => str.trim()).map(({ height }) => height)),
    ).toBeGreaterThan(6);
  },
);

test.each(["fa", "en"])("long lines, values and output stay on their pages in %s", async (lang) => {
  const source = `${"x = 1\n".repeat(120)}${"a_long_name".repeat(9)} = [${"10 ** 30, ".repeat(40)}]\nprint(("wide " * 90 + "\\n") * 40)\nraise ValueError("W" * 900)\n`;
  const subject = await programFor(source, lang);
  for (const kind of ["handout", "slides"]) await printHere(subject, { kind, steps: { from: 120, to: 123 } });
});

test("an article's markup characters are text, and older TeX spellings work", async () => {
  const markdown =
    String.raw`#panic("x") @ref <b> // \_a\_ "q" \\ ${"`]#x`"} $\bf{1} + {n \choose 2} + \texttt{a} + 1 \pmod{47}$` +
    "\n\n| p | q |\n| - | - |\n| 7 | 8 |";
  const { texts } = await printHere(await programFor("x = 1"), {}, markdown);
  expect(texts[0]).toContain('#panic("x") @ref <b> // _a_ "q" \\ ]#x');
  expect(texts[0]).toMatch(/p q 7 8/);
  expect(texts[0].normalize("NFKC")).toContain("1 (mod 47)");
  expect(texts[0]).not.toMatch(/bf|choose|texttt/);
});

test("a ZWNJ breaks the join without a space, as drawn", async () => {
  const subject = await programFor("x = 1", "fa");
  /** The width of a slide's sentence, and how many separate stretches of ink it has. */
  async function measure(word) {
    const pdf = await printHere({ ...subject, narration: () => [{ text: word }] }, { kind: "slides" });
    const context = await render(pdf.pages[0], 4);
    const { data, width } = context.getImageData(0, 0, context.canvas.width, 260);
    const inked = Array.from({ length: width }, (_, x) =>
      Array.from({ length: 260 }).some((_, y) => data[(y * width + x) * 4] < 128),
    );
    return {
      width: inked.lastIndexOf(true) - inked.indexOf(true),
      pieces: inked.filter((ink, x) => ink && !inked[x - 1]).length,
    };
  }
  for (const [stem, ending] of [
    ["خانه", "ها"],
    ["می", "کند"],
    ["پشته", "ی"],
  ]) {
    const [joined, broken, spaced] = [
      await measure(stem + ending),
      await measure(`${stem}\u200c${ending}`),
      await measure(`${stem} ${ending}`),
    ];
    expect([broken.pieces, spaced.pieces]).toEqual([joined.pieces + 1, joined.pieces + 1]);
    // Only the space is missing: about a quarter of an em, at 21 pt and four pixels to a point.
    expect(spaced.width - broken.width).toBeGreaterThan(15);
    expect(spaced.width - broken.width).toBeLessThan(30);
  }
});

describe("a worksheet", () => {
  test("asks in order, and keeps the answers for its key", async () => {
    const { texts } = await pdfOf(
      "sheet.pdf",
      "dijkstra",
      "--worksheet",
      "--steps",
      "events",
      "--lang",
      "en",
    );
    const [questions, key] = [
      texts.join(),
      (await readPdf(readFileSync(join(folder, "sheet-key.pdf")))).text,
    ];
    const numbers = (text, word) =>
      Array.from(text.matchAll(RegExp(`${word} (\\d+)`, "g")), ([, n]) => Number(n));
    expect(numbers(questions, "Question")).toEqual(numbers(key, "Answer"));
    // From 0, vertex 2 is nearest; through it, vertex 1 is at 2 + 3.
    expect(key).toMatch(/Answer 1: ?2.*Answer 2: ?5/s);
    expect(questions).not.toMatch(/2 \+ 3 = 5|Answer 1/);
  });

  test("each version mixes the kinds of question, and asks each of another input", async () => {
    const heap = await lessonRunner("heap");
    const order = { steps: "key", versions: 3, seed: 1 };
    const versions = await chooseQuestions(
      (await heap()).run,
      async (input) => (await heap(input)).run,
      order,
    );
    for (const asked of versions)
      expect(new Set(asked.map(({ run, step }) => run.questionAt(step).say.key)).size).toBeGreaterThan(1);
    expect(new Set(versions.flat().map(({ run }) => run.trace.program.call)).size).toBe(24);
  });

  test("is refused where a range holds no question of a later version's run", async () => {
    const tromino = await lessonRunner("tromino");
    const [first, bare] = [await tromino(), await tromino({ k: 0, row: 0, col: 0 })];
    const order = { steps: { from: 1, to: 200 }, seed: 1 };
    const choose = (versions) => chooseQuestions(first.run, async () => bare.run, { ...order, versions });
    expect((await choose(1))[0].length).toBeGreaterThan(0);
    await expect(choose(2)).rejects.toMatchObject({ key: "print.noQuestions" });
  });

  test("is refused where there is nothing to ask", async () => {
    const none = await gaam("tromino", "k=0", "row=0", "col=0", "--worksheet", "-o", "none.pdf");
    expect(none).toMatchObject({ status: 2, stderr: expect.stringContaining("no question to ask") });
    const both = await gaam("tromino", "--worksheet", "--slides", "-o", "both.pdf");
    expect(both).toMatchObject({ status: 2, stderr: expect.stringContaining("not both") });
  });
});

// Lessons of one's own: reading them, checking them, building them and serving them.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadBook, readContents } from "../src/book/book.ts";
import { exampleOf, loadLesson } from "../src/book/lesson-files.ts";
import { mistakesInNeeds } from "../src/book/needs.ts";
import { checkLesson } from "../src/check/check-lesson.ts";
import { plain } from "../src/locale/phrase.ts";
import { LiveBook } from "../src/site/live.ts";
import { serveSite } from "../src/site/serve.ts";
import { planSite } from "../src/site/site.ts";
import { writeSite } from "../src/site/write.ts";
import { folderWith, removeFolders, writeFiles } from "./support/folders.ts";
import { sliceOf } from "./support/sweep.ts";
import { sieveFiles } from "./support/tutorial.ts";

afterAll(removeFolders);

const { "sieve/listing.cpp": CPP, ...CODED } = sieveFiles("whole");
const STAGES = { plain: sieveFiles("plain"), coded: CODED, both: { ...CODED, "sieve/listing.cpp": CPP } };

async function mistakesIn(files) {
  const loading = loadLesson(join(folderWith(files), "sieve"));
  return loading.then(checkLesson).then(
    ({ mistakes }) => mistakes,
    (mistake) => [mistake],
  );
}

test.each(sliceOf(Object.keys(STAGES), 3))(
  "the tutorial's lesson, %s, has nothing to mend",
  async (stage) => {
    expect(await mistakesIn(STAGES[stage])).toEqual([]);
  },
);

test.each(["en.md", "listing.py"])("%s saved as Windows-1256 is a mistake in that file", async (name) => {
  const saved = Buffer.from([0x23, 0x20, 0xcf, 0xd1, 0xd3]);
  expect(await mistakesIn({ ...STAGES.plain, [`sieve/${name}`]: saved })).toMatchObject([
    { key: "mistake.encoding", place: { path: expect.stringContaining(name), line: 1 } },
  ]);
});

// The last of each row is the text of the line that should be named.
test.each([
  ["plain", "en.md", "---\ntitle", "title", "frontMatter", "en.md", "title"],
  ["plain", "en.md", "summary: Find", "summary: Note: find", "yaml", "en.md", "summary"],
  ["plain", "en.md", "entry: sieve", "entry: sieve\nentry: other", "twice", "en.md", "entry: other"],
  ["plain", "en.md", "summary:", "sumary:", "unknownKey", "en.md", "sumary"],
  ["plain", "en.md", "entry: sieve\n", "", "missingKey", "en.md", "title"],
  ["plain", "en.md", "entry: sieve", "entry: [sieve]", "shape", "en.md", "entry"],
  ["plain", "en.md", "entry: sieve", "entry: seive", "name", "en.md", "entry"],
  ["plain", "en.md", "default: 15", "default: 1.5", "value", "en.md", "  n:"],
  ["plain", "en.md", "{ n: 30 }", "{ n: 300 }", "value", "en.md", "Up to 30"],
  ["plain", "en.md", "{ n: 30 }", "{ m: 30 }", "unknownKey", "en.md", "Up to 30"],
  ["plain", "en.md", "?n=30", "?n=99", "link", "en.md", "Try it"],
  ["plain", "en.md", "$p^2$", "$\\frac{p$", "maths", "en.md", "The first number"],
  ["plain", "en.md", "$p^2$", "$\\phase{p}$", "print", "en.md", "The first number"],
  ["plain", "en.md", "(?step=last)", "(../secret.png)", "image", "en.md", "![What"],
  ["plain", "en.md", "title: The", "title: Number #1, the", "hash", "en.md", "title"],
  ["plain", "en.md", "min: 2, max: 60", "min: 60, max: 2", "bounds", "en.md", "  n:"],
  ["plain", "en.md", "(?step=last)", "(؟step=۹۹۹)", "step", "en.md", "![What"],
  ["plain", "en.md", "(?step=last)", "[lost]\n\n[lost]: lost.png", "image", "en.md", "![What"],
  ["plain", "en.md", "inputs:", "inputs:\n  step: 1", "taken", "en.md", "inputs"],
  ["coded", "lesson.ts", "initial: 15", "default: 15", "missingKey", "lesson.ts", "inputs"],
  ["coded", "lesson.ts", "initial: 15", "initial: 99", "value", "lesson.ts", "inputs"],
  ["coded", "lesson.ts", "{ n: 30 }", "{ n: 300 }", "value", "lesson.ts", "thirty"],
  ["coded", "lesson.ts", "{ n: 30 }", "{ m: 30 }", "value", "lesson.ts", "thirty"],
  ["coded", "lesson.ts", "onPassEnd, ", "", "import", "lesson.ts", "at: onPassEnd"],
  ["coded", "lesson.ts", 'variable("crossed")', 'variable("crosed")', "name", "lesson.ts", "const crossed ="],
  [
    "coded",
    "lesson.ts",
    'number: now.number("p")',
    'number: now.number("primes")',
    "answer",
    "lesson.ts",
    "prime: {",
  ],
  ["coded", "en.md", "  why: It", "  because: It", "text", "en.md", "say:"],
  [
    "coded",
    "lesson.ts",
    "examples:",
    'bug: { python: ["p * p", "p"], example: "forty" },\nexamples:',
    "unknownKey",
    "lesson.ts",
    "forty",
  ],
  ["plain", "listing.py", "primes = []", "primes = [", "run", "listing.py", "primes = ["],
  ["plain", "listing.py", "n + 1, p)", "n + 3, p)", "run", "listing.py", "crossed[multiple]"],
  ["plain", "listing.py", "sieve(n)", "sieve(n, m)", "run", "listing.py", "def sieve"],
  ["coded", "en.md", "inputs:", "entry: sieve\ninputs:", "twoEntries", "en.md", "entry"],
  ["coded", "en.md", "prime:3", "prime:30", "event", "en.md", "![The third"],
  ["coded", "en.md", "  prime: Primes\n", "  other: Primes\n", "text", "en.md", "events:"],
  ["coded", "en.md", "  which: Which", "  what: Which", "text", "en.md", "say:"],
  ["coded", "en.md", "out {p}", "out {q}", "placeholder", "en.md", "No smaller"],
  [
    "coded",
    "lesson.ts",
    "onWrite, say",
    "onWrite, onWrote, say } from 'gaam'; onWrote(); import {",
    "code",
    "lesson.ts",
    "import {",
  ],
  ["coded", "lesson.ts", "key: true,", "key: true true,", "code", "lesson.ts", "key: true"],
  ["coded", "lesson.ts", "export default ", "", "noExport", "lesson.ts", "import {"],
  ["coded", "lesson.ts", "invariants:", "invariant:", "unknownKey", "lesson.ts", "  invariant:"],
  [
    "coded",
    "lesson.ts",
    'now.variable("crossed")',
    'now.varible("crossed")',
    "threw",
    "lesson.ts",
    "const crossed =",
  ],
  ["coded", "lesson.ts", '"sieve", 1', '"sieve", 3', "idle.invariants", "lesson.ts", "rightSoFar"],
  ["coded", "lesson.ts", "length === 1,", "length === 2,", "idle.events", "lesson.ts", "    prime: {"],
  [
    "coded",
    "lesson.ts",
    "{ n: 30 } },",
    "{ n: 30 } },\n  accepts: () => false,",
    "rejected",
    "lesson.ts",
    "accepts",
  ],
  [
    "coded",
    "lesson.ts",
    "{ n: 30 } },",
    '{ n: 30 } },\n  bug: { python: ["p", "q"] },',
    "bug",
    "lesson.ts",
    "bug:",
  ],
  ["coded", "listing.py", "p * p,", "p * p * p,", "broken", "listing.py", "for multiple"],
  ["both", "listing.py", "return primes", "return primes[1:]", "results", "listing.cpp", "sieve(int"],
])("%s: in %s, %j as %j is the mistake %s", async (stage, name, from, to, key, blamed, line) => {
  const path = `sieve/${name}`;
  expect(STAGES[stage][path]).toContain(from);
  const files = { ...STAGES[stage], [path]: STAGES[stage][path].replace(from, () => to) };
  const mistakes = await mistakesIn(files);
  const mistake = mistakes.find((each) => each.key === `mistake.${key}`);
  expect(mistake, mistakes.join("\n")).toBeDefined();
  expect(basename(mistake.place.path)).toBe(blamed);
  expect(files[`sieve/${blamed}`].split("\n")[mistake.place.line - 1]).toContain(line);
  expect(plain(mistake.in("fa"), "fa")).toMatch(/:\d+\u2069: .*[آ-ی].*\.$/s);
});

const LISTING = "def f(n, values, rows, word):\n    return n\n";
const CLEAN = `---
title: درس ۱۲
entry: f
place: 12
inputs:
  n: { default: -15, min: -20, max: 60 }
  values: [5, 2, 19]
  rows: [[0, 1], [1, 2]]
  word: "(a b)"
examples:
  کوچک: { n: 3, values: [1, 2] }
---
متن
`;
const persian = (text) => text.replace(/\d/g, (digit) => "۰۱۲۳۴۵۶۷۸۹"[digit]);

test.each([
  ["clean", CLEAN],
  ["with a BOM and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["as UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  [
    "with Persian digits, commas and minus",
    persian(CLEAN)
      .replaceAll(",", "،")
      .replace(/-(?=[۰-۹])/g, "−"),
  ],
  [
    "with direction marks and trailing spaces",
    CLEAN.replace(/^(?=---|title|entry)/gm, "\u200f").replace(/\n(?!$|متن)/g, " \n"),
  ],
  ["with no space after a colon", CLEAN.replace("max: 60", "max:60").replace("{ n: 3", "{n:3")],
  [
    "with lists as a reader types them",
    CLEAN.replace("[5, 2, 19]", "5 2 19").replace("[[0, 1], [1, 2]]", "0 1, 1 2"),
  ],
])("front matter %s reads the same", async (_, markdown) => {
  const files = await loadLesson(join(folderWith({ "a/fa.md": markdown, "a/listing.py": LISTING }), "a"));
  const rows = [
    [0, 1],
    [1, 2],
  ];
  expect(exampleOf(files)).toEqual({ n: -15, values: [5, 2, 19], rows, word: "(a b)" });
  expect(exampleOf(files, "example1")).toMatchObject({ n: 3, values: [1, 2] });
  expect([files.lesson.place, files.text.fa.words.title, files.text.fa.article]).toEqual([
    12,
    "درس ۱۲",
    "متن\n",
  ]);
});

test("inputs that the listing takes in another order are refused", async () => {
  const folder = folderWith({ "a/fa.md": CLEAN, "a/listing.py": LISTING.replace("n, values", "values, n") });
  await expect(loadLesson(join(folder, "a"))).rejects.toMatchObject({
    key: "mistake.order",
    place: { line: 5 },
  });
});

test("a lesson that is a folder too deep is not left out in silence", async () => {
  const files = { ...STAGES.plain, "graphs/a/fa.md": CLEAN, "graphs/a/listing.py": LISTING };
  await expect(loadBook(folderWith(files))).rejects.toMatchObject({ key: "mistake.nested" });
});

test("a picture that throws stops the page from being built, and a figure may stand inside a sentence", async () => {
  const pageOf = async (files) =>
    (await planSite(await loadBook(folderWith(files)))).get("en/sieve/index.html")();
  const throwing = CODED["sieve/lesson.ts"].replace(
    "  events:",
    "  picture: (now) => now.draw(),\n  events:",
  );
  await expect(pageOf({ ...CODED, "sieve/lesson.ts": throwing })).rejects.toMatchObject({
    key: "mistake.threw",
  });
  const page = await pageOf({ ...CODED, "sieve/en.md": CODED["sieve/en.md"].replace("![The", "See ![The") });
  expect(page).toContain("<div>See <figure><img");
});

test("a book has its own title, its own lessons first, and only the pages that it has words for", async () => {
  const folder = folderWith({
    ...STAGES.plain,
    "sieve/en.md": `${STAGES.plain["sieve/en.md"]}\n![A dot](dot.svg)\n`,
    "sieve/dot.svg": "<svg/>",
    "book.yaml": "title: <b>Numbers</b>\ninclude: [fast-power]\n",
  });
  const book = await loadBook(folder);
  expect(book.lessons.map(({ slug }) => slug)).toEqual(["sieve", "fast-power"]);
  const files = await planSite(book, { url: "https://example.org/b/", base: "/b/" });
  const read = (path) => files.get(path)();
  expect(["fa/sieve/index.html", "en/sieve/dot.svg"].map((path) => files.has(path))).toEqual([false, true]);
  expect(await read("fa/index.html")).toContain('href="../en/sieve/"');
  const page = await read("en/sieve/index.html");
  expect(page).toContain("<title>The sieve of Eratosthenes · &lt;b>Numbers&lt;/b></title>");
  expect(page.match(/hreflang="\w+" href="[^"]*"/g)).toEqual([
    'hreflang="en" href="https://example.org/b/en/sieve/"',
  ]);
  expect(await read("sitemap.xml")).toContain("<loc>https://example.org/b/fa/fast-power/</loc>");
  expect(await read("404.html")).toContain('href="/b/en/"');
  writeFiles(folder, { "book.yaml": "include:\n  - bfs\n  - no-such-lesson\n" });
  await expect(loadBook(folder)).rejects.toMatchObject({ key: "mistake.include", place: { line: 3 } });
});

test("a build replaces and removes only its own files, and one that fails changes nothing", async () => {
  const [folder, elsewhere] = [folderWith(), folderWith()];
  const build = (files) =>
    writeSite(
      new Map(Object.entries(files).map(([path, text]) => [path, async () => text.trim()])),
      folder,
      () => {},
    );
  const listed = () => readdirSync(folder, { recursive: true }).sort().join(" ");
  await build({ "index.html": "one", "old/index.html": "old" });
  writeFiles(folder, { CNAME: "kept" });
  mkdirSync(join(folder, "mine"));
  symlinkSync(elsewhere, join(folder, "link"));
  const before = listed();
  await expect(build({ "index.html": "two", broken: undefined })).rejects.toThrow(TypeError);
  for (const path of ["CNAME", "mine", "CNAME/x", "link/x"])
    await expect(build({ "index.html": "two", [path]: "" })).rejects.toMatchObject({ key: "cli.foreign" });
  expect([listed(), readFileSync(join(folder, "index.html"), "utf8")]).toEqual([before, "one"]);
  await build({ "index.html": "two" });
  expect(listed()).toBe(".gaam-site.json CNAME index.html link mine");
});

test("a site that the first release built is built over, and its old pages go", async () => {
  const receipt = readFileSync("tests/samples/receipt-v1.json", "utf8");
  const folder = folderWith({
    ".gaam-site.json": receipt,
    "index.html": "one",
    "fa/old..name/index.html": "old",
  });
  await writeSite(new Map([["index.html", async () => "two"]]), folder, () => {});
  expect(readdirSync(folder).sort()).toEqual([".gaam-site.json", "index.html"]);
});

test.each([
  ["its first", {}],
  ["a later one", { ".gaam-site.json": readFileSync("tests/samples/receipt-v1.json"), "index.html": "one" }],
])(
  "a build clears what %s left when it was cut off, and nothing that only looks like that",
  async (_, site) => {
    const elsewhere = folderWith({ 0: "mine" });
    const mine = [".gaam-backup/0", ".gaam-backup/notes", ".gaam-drafts/1/0", ".gaam-old/0", ".gaam-readme"];
    const left = [".gaam-Xk3b9Q/0", ".gaam-Xk3b9Q/1", ".gaam-a1B2c3/535"];
    const folder = folderWith({
      ...site,
      ...Object.fromEntries([...mine, ...left].map((path) => [path, "x"])),
    });
    symlinkSync(elsewhere, join(folder, ".gaam-linked"));
    await writeSite(new Map([["index.html", async () => "two"]]), folder, () => {});
    expect(readdirSync(folder).sort().join(" ")).toBe(
      ".gaam-backup .gaam-drafts .gaam-linked .gaam-old .gaam-readme .gaam-site.json index.html",
    );
    for (const path of [...mine, ".gaam-linked/0"]) expect(existsSync(join(folder, path)), path).toBe(true);
  },
);

test("a book being written is served as it is now, with its mistakes in the page, and nothing else of its folder", async () => {
  const folder = folderWith({ ...STAGES.plain, "secret.txt": "secret" });
  const server = await serveSite(new LiveBook(folder, "en"), 0);
  const get = async (path) => {
    const response = await fetch(`http://127.0.0.1:${server.address().port}/${path}`);
    return `${response.status} ${await response.text()}`;
  };
  try {
    expect(await get("en/sieve/")).toMatch(/^200 .*Eratosthenes/s);
    for (const path of ["secret.txt", "sieve/listing.py", "en/..%2f..%2fsecret.txt"])
      expect(await get(path)).toMatch(/^404/);
    writeFiles(folder, { "sieve/en.md": "---\ntitle: <i>\nsumary: x\nentry: sieve\n---\n" });
    expect(await get("en/sieve/")).toMatch(/^500 .*en\.md:3.*sumary.*&lt;i>/s);
  } finally {
    server.close();
  }
});

const lessonNeeding = (slug, needs) => ({
  [`${slug}/en.md`]: `---\ntitle: ${slug}\nentry: f\nneeds: [${needs}]\n---\n`,
  [`${slug}/listing.py`]: "def f():\n    return 1\n",
});

test.each([
  ["", "bfs", "a, b", []],
  ["b", "a", "a, b", ["mistake.circle", "mistake.circle"]],
  ["b", "", "a, b", ["mistake.early"]],
  ["b", "", "b, a", []],
  ["nothing", "", "a", ["mistake.noLesson"]],
])(
  "where a needs [%s] and b needs [%s], the route [%s] has the mistakes %j",
  async (first, second, route, keys) => {
    const routes = `routes:\n  - title: Mine\n    stages:\n      - title: One\n        lessons: [${route}]\n`;
    const folder = folderWith({
      ...lessonNeeding("a", first),
      ...lessonNeeding("b", second),
      "book.yaml": routes,
    });
    const [{ lessons }, { known, settings }] = [await loadBook(folder), await readContents(folder)];
    expect(
      lessons.flatMap((files) => mistakesInNeeds(files, lessons, known, settings)).map(({ key }) => key),
    ).toEqual(keys);
  },
);

test("a book's own chapters order its lessons, and take in the built-in ones that they name", async () => {
  const chapters = "chapters:\n  - title: Mine\n    lessons: [b, hanoi, a]\n";
  const book = await loadBook(
    folderWith({ ...lessonNeeding("a", ""), ...lessonNeeding("b", ""), "book.yaml": chapters }),
  );
  expect(book.chapters.map(({ title, lessons }) => [title.en, ...lessons.map(({ slug }) => slug)])).toEqual([
    ["Mine", "b", "hanoi", "a"],
  ]);
});

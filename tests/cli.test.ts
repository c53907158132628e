import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { folderWith } from "./support/folders.ts";

const BIN = resolve("bin/gaam.js");
const folder = mkdtempSync(join(tmpdir(), "gaam-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

const gaam = (...words) => spawnSync("node", [BIN, ...words], { cwd: folder, encoding: "utf8" });
const json = (...words) => JSON.parse(gaam(...words, "--json").stdout);
const file = (name, content) => {
  writeFileSync(join(folder, name), content);
  return name;
};

test("list gives each lesson's titles and inputs", () => {
  expect(json("list")).toContainEqual({
    slug: "tromino",
    title: { fa: "کاشی‌کاری با ترومینو", en: "Tromino tiling" },
    code: ["python", "cpp"],
    inputs: ["k", "row", "col"],
  });
});

test("run prints the board, the result and the verdicts", () => {
  const { stdout, stderr, status } = gaam("run", "tromino", "K", "=", "۱", "row=0", "col=1");
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toContain("1  ■\n1  1\n\nResult: 1\n");
  expect(stdout).toContain("✓ Each square has exactly one filled cell");
});

test("a text input is passed as it was typed, and a pipe is standard input", () => {
  mkdirSync(join(folder, "echo"));
  file("echo/listing.py", "def echo(word):\n    return word\n");
  file("echo/en.md", "---\ntitle: Echo\nentry: echo\ninputs:\n  word: hi\n---\n");
  expect(json("run", "echo", "word=نیم‌خط،۱۲").input.word).toBe("نیم‌خط،۱۲");
  const words = [BIN, "trace", file("twice.py", "print(2 * int(input()))"), "--stdin", "-", "--json"];
  const { stdout } = spawnSync("node", words, { cwd: folder, encoding: "utf8", input: "21\n" });
  expect(JSON.parse(stdout).stdout).toBe("42\n");
});

test("solve gives counts, a placement, a tiling and one cell of a huge one", () => {
  expect(json("solve", "bishops", "n=۸", "k=6")).toEqual({ count: "5599888" });
  expect(json("solve", "bishops", "n=8", "k=6", "mod=1000")).toEqual({ count: "888" });
  expect(json("solve", "bishops", "n=2")).toEqual({ counts: ["1", "4", "4", "0"] });
  expect(json("solve", "bishops", "n=4", "k=6", "--sample", "1").cells).toHaveLength(6);
  expect(json("solve", "tromino", "k=1", "row=0", "col=0")).toEqual({
    tiles: "1",
    board: [
      [0, 1],
      [1, 1],
    ],
  });
  // The first tile is at the centre.
  expect(json("solve", "tromino", "k=64", "row=0", "col=0", "--cell", `${2n ** 63n},${2n ** 63n}`)).toEqual({
    tile: "1",
  });
  expect(gaam("solve", "bishops", "n=2001")).toMatchObject({
    status: 2,
    stderr: "gaam: n must be a whole number from 1 to 2,000, not 2001.\n",
  });
});

test.each([
  ["png", "PNG"],
  ["svg", "<svg"],
])("solve draws a tiling as %s", (format, opening) => {
  expect(gaam("solve", "tromino", "k=3", "row=2", "col=5", "-o", `tiling.${format}`).status).toBe(0);
  expect(readFileSync(join(folder, `tiling.${format}`), "latin1").slice(0, 60)).toContain(opening);
});

test("a step past the end is the last step", () => {
  const run = json("run", "bishops", "N=8", "k=6", "--step", "99999");
  expect(run).toMatchObject({ result: "5599888", at: { step: run.steps.total, locals: { ans: "5599888" } } });
});

test("a broken invariant exits with 1, and the JSON is still printed", () => {
  const listing = readFileSync("lessons/tromino/listing.py", "utf8").replace("mc >= c", "mc > c");
  const { stdout, status } = gaam("run", "tromino", "--listing", file("bug.py", listing), "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ status: "finished", result: "21" });
  expect(JSON.parse(stdout).invariants[0].firstFailure).toBeGreaterThan(1);
});

test("trace reads files as Notepad saves them, and a saved run gives the same report", () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const program = file("sum.py", utf16("a = [int(input()), int(input())]\r\nprint('جمع', sum(a))"));
  const report = json(
    "trace",
    program,
    "--stdin",
    file("in.txt", "\ufeff2\r\n3"),
    "--lines",
    "--step",
    "1",
    "-o",
    "sum.gaam",
  );
  expect(report).toMatchObject({
    stdout: "جمع 5\n",
    result: null,
    lines: [1, 2],
    at: { globals: { a: "[2, 3]" } },
  });
  expect(json("trace", "sum.gaam", "--lines", "--step", "1")).toEqual(report);
});

test("a program's output cannot drive the terminal", () => {
  const { stdout, status } = gaam(
    "trace",
    file("escape.py", "print('\\x1b[2J')\nwhile True: pass"),
    "--max-steps",
    "50",
  );
  expect(status).toBe(1);
  expect(stdout).toContain("\\x1b[2J\n\nThe run reached the limit of 50 steps.");
});

test.each([
  [["run", "tromino", "row=-1"], "row must be a whole number from 0 to 7, not -1."],
  [["run", "tromino", "k=99", "--lang", "fa"], "باید عددی صحیح از ۰ تا ۷ باشد"],
  [["run", "dijkstra", "edges=0 1 -2"], "negative weight"],
  [["run", "tromino", "3"], "3 is not an input."],
  [["run", "hanoy"], "There is no lesson called hanoy."],
  [["run", "tromino", "--step", "0"], "--step must be a step number"],
  [["run", "tromino", "--fast"], "unknown option '--fast'"],
  [["trace", "absent.py"], "There is no file or folder at absent.py."],
  [["trace", file("empty.py", ""), "--call", "f(1"], "--call must be a Python expression"],
  [["trace", "empty.py", "--max-steps", "many"], "--max-steps must be a number above 0"],
  [["trace", file("old.py", Buffer.from([0x23, 0xe1, 0xe5]))], "is not text in UTF-8"],
  [["trace", file("bare.py", Buffer.from("x = 1", "utf16le"))], "with a byte order mark"],
  [["trace", file("not.gaam", "text")], "is not a saved run"],
  [["build", "-o", "."], "holds files that Gaam did not write"],
])("%j is refused in one line", (words, message) => {
  const { stdout, stderr, status } = gaam(...words, "--json");
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});

test("build takes a folder of lessons, replaces only its own files, and keeps HTML as text", () => {
  mkdirSync(join(folder, "book"));
  cpSync("lessons/tromino", join(folder, "book/tiles"), { recursive: true });
  const article = readFileSync("lessons/tromino/en.md", "utf8");
  file(
    "book/tiles/en.md",
    `${article.replace("Tromino tiling", "</script> tiling")}\n<script>alert(1)</script>\n`,
  );
  expect(gaam("build", "book", "-o", "site").status).toBe(0);
  const page = readFileSync(join(folder, "site/en/tiles/index.html"), "utf8");
  expect(page).not.toMatch(/<script>alert|<\/script> tiling/);
  expect(readFileSync(join(folder, "site/notices.txt"), "utf8")).toMatch(/preact.*Mozilla Public License/s);

  file("book/tiles/en.md", `${article}\n[Nowhere](?step=centre:99)\n`);
  expect(gaam("build", "book", "-o", "site").stderr).toMatch(/en\.md:\d+: .*no event centre:99/);
  expect(readFileSync(join(folder, "site/en/tiles/index.html"), "utf8")).toBe(page);

  file("site/CNAME", "kept");
  expect(json("new", "mine", "--dir", "other", "--lang", "fa").files).toEqual([
    "other/mine/listing.py",
    "other/mine/fa.md",
  ]);
  expect(gaam("new", "mine", "--dir", "other")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is there already"),
  });
  expect(gaam("build", "other", "-o", "site").status).toBe(0);
  expect(
    ["CNAME", "fa/mine/index.html", "en/tiles/index.html"].map((path) =>
      existsSync(join(folder, "site", path)),
    ),
  ).toEqual([true, true, false]);
});

test("check passes a starter, goes on past a lesson that it cannot read, and exits with 1", () => {
  gaam("new", "good", "--dir", "checked", "--code", "cpp");
  mkdirSync(join(folder, "checked/bad"));
  file("checked/bad/listing.py", "");
  const { status, stdout } = gaam("check", "checked", "--json");
  const problem = { kind: "noText", file: "checked/bad/en.md", line: 1 };
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      ok: false,
      lessons: [
        { slug: "bad", problems: [problem] },
        { slug: "good", runs: 23, problems: [] },
      ],
    },
  ]);
});

test("serve prints its address, serves only the site, and names a busy port", async () => {
  const book = folderWith({ "book.yaml": "include: [tromino]" });
  const server = spawn("node", [BIN, "serve", book, "--port", "0"]);
  try {
    const [url] = /http:\S+/.exec(String(await once(server.stdout, "data")));
    const page = await fetch(`${url}fa/tromino?k=2`);
    expect([page.url, page.status]).toEqual([`${url}fa/tromino/?k=2`, 200]);
    expect(await page.text()).toContain('<html lang="fa" dir="rtl">');
    expect((await fetch(`${url}%2e%2e%2fpackage.json`)).status).toBe(404);
    expect(gaam("serve", book, "--port", new URL(url).port).stderr).toContain(
      `Port ${new URL(url).port} is in use.`,
    );
  } finally {
    server.kill();
  }
});

test("--expect opens on the step that printed the first wrong token", () => {
  const program = file("squares.py", "for i in range(4):\n    print(i * i)");
  const wrong = gaam("trace", program, "--expect", file("wrong.txt", "0 1 5 9"), "--json");
  expect([wrong.status, JSON.parse(wrong.stdout)]).toMatchObject([
    1,
    {
      status: "finished",
      expect: { matches: false, token: 3, expected: "5", printed: "4" },
      at: { step: 6, globals: { i: "2" } },
    },
  ]);
  const right = gaam("trace", program, "--expect", file("right.txt", "\ufeff0\r\n1\r\n4\r\n9"));
  expect([right.status, right.stdout]).toEqual([0, expect.stringContaining("The output is right.")]);
});

test("curly quotes are named, and --repair runs a mended copy", () => {
  const program = file("chat.py", "x = 1\nprint(“a”)");
  expect(gaam("trace", program).stdout).toMatch(/Line 2 has curly quotes.*--repair/);
  expect(json("trace", program, "--repair").stdout).toBe("a\n");
});

test("a C++ file and its input give the same run however they were saved", () => {
  const source =
    '#include <cstdio>\nint main() {\n\tfor (int c; (c = getchar()) != EOF;)\n\t\tprintf("%d ", c);\n}';
  const notepad = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const clean = json("trace", file("clean.cpp", source), "--stdin", file("clean.in", "a\nb\n"), "--lines");
  expect(clean.stdout).toBe("97 10 98 10 ");
  expect(
    json(
      "trace",
      file("notepad.cpp", notepad(source)),
      "--stdin",
      file("notepad.in", notepad("a\nb")),
      "--lines",
    ),
  ).toEqual(clean);
});

test("a listing that lacks a name that the lesson needs is told which, and gets automatic pictures", () => {
  const renamed = readFileSync(resolve("lessons/tromino/listing.py"), "utf8").replaceAll("board", "floor");
  const { stdout } = gaam("run", "tromino", "k=1", "--listing", file("renamed.py", renamed));
  expect(stdout).toMatch(/floor:.*The lesson needs board, which this listing lacks/s);
});

test("a saved run is judged again as it was", () => {
  const words = ["trace", file("sum.py", "print(10 + 50)"), "--expect", file("sum.out", "61")];
  expect(gaam(...words, "-o", "sum.gaam").status).toBe(1);
  const { stdout, status } = gaam("trace", "sum.gaam");
  expect([status, stdout.includes("Wrong answer. Token 1 of the output is 60, and should be 61.")]).toEqual([
    1,
    true,
  ]);
});

test("a paste with two readings is refused, and both are named", () => {
  const { stderr, status } = gaam("run", "bfs", "edges=4\n1 2\n2 3\n3 1");
  expect(status).toBe(2);
  expect(stderr).toMatch(/more than one way.*\n- Read as a contest's input.*\n- Read as a plain list/);
});

test("an endless input is refused for its size", () => {
  const { stderr, status } = gaam("trace", file("one.py", "print(1)"), "--stdin", "/dev/zero");
  expect([status, stderr]).toEqual([2, expect.stringContaining("is over the limit of 10,000,000 bytes")]);
});

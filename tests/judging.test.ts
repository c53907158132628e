// Tests, ways of comparing, and the search for a failing input.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { test as runTests, stress } from "../src/index.ts";
import { firstMismatch } from "../src/judge/output.ts";
import { linesOf, MISTAKES } from "./mistakes/table.ts";
import { folderWith } from "./support/folders.ts";
import { sliceOf } from "./support/sweep.ts";

const DOUBLE = { source: "print(2 * int(input()))" };
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, typeof text === "string" ? strToU8(text) : text]),
    ),
  );
const zipped = (files) => join(folderWith({ "tests.zip": zipOf(files) }), "tests.zip");
const verdictsOf = ({ tests }) => tests.map(({ name, verdict }) => `${name} ${verdict}`);

test.each([
  ["1.6666666666666667", "1.666666667", { tolerance: 1e-6 }, true],
  ["1.6666666666666667", "1.666666667", {}, false],
  ["0.000001", "0", { tolerance: 1e-6 }, true],
  ["0.0000011", "0", { tolerance: 1e-6 }, false],
  ["1000000900", "1e9", { tolerance: 1e-6 }, true],
  ["100000000000000000001", "100000000000000000000", {}, false],
  ["nan", "1", { tolerance: 9 }, false],
  ["0x10", "16", { tolerance: 1 }, false],
  ["Yes", "YES", { ignoreCase: true }, true],
  ["Yes", "YES", { tolerance: 1 }, false],
])("%s against %s with %j: %s", (printed, expected, rules, isAlike) => {
  expect(firstMismatch(printed, expected, rules) === undefined).toBe(isAlike);
});

describe("tests", () => {
  test("each gets its verdict, in the order of their numbers", async () => {
    const source = "n = int(input())\nwhile n == 3: pass\nprint(4 // n)";
    const tests = folderWith({
      ...{
        "data/sample/1.in": "2",
        "data/sample/1.ans": "2\r\n",
        "data/secret/10.in": "0",
        "data/secret/10.out": "0",
      },
      ...{
        "data/secret/2.in": "1",
        "data/secret/2.out": "5",
        "data/secret/3.in": "3",
        "data/secret/3.out": "1",
      },
    });
    const report = await runTests({ source, tests, timeLimit: 1 });
    expect(report.verdict).toBe("wrong-answer");
    expect(verdictsOf(report)).toEqual([
      "data/sample/1 accepted",
      "data/secret/2 wrong-answer",
      "data/secret/3 time-limit",
      "data/secret/10 run-error",
    ]);
  });

  test.each([
    [
      "Windows",
      { "T\\in\\Input1.txt": "\ufeff2\r\n", "T\\out\\Output1.txt": Buffer.from("\ufeff4\r\n", "utf16le") },
      "T/1",
    ],
    [
      "macOS",
      { "T/": "", "T/1.in": "2", "T/1.out": "4", "__MACOSX/T/._1.in": "\0", "T/.DS_Store": "\0" },
      "T/1",
    ],
  ])("a zip from %s is read", async (_, files, name) => {
    expect(verdictsOf(await runTests({ ...DOUBLE, tests: zipped(files) }))).toEqual([`${name} accepted`]);
  });

  test.each([
    [{ "1.in": "1", "1.out": "2", "2.in": "2" }, "2.in has no answer"],
    [{ "../1.in": "1", "../1.out": "2" }, "../1.in leads out"],
    [{ "a.txt": "1" }, "holds no tests"],
    [
      { "1.in": "1", "1.out": "2", "problem.yaml": "validator_flags: float_tolerance 1e-6" },
      "asks for a tolerance",
    ],
    [{ "1.in": "1", "1.out": "2", "problem.yaml": "validation: custom" }, "asks for a checker"],
  ])("%j is refused", async (files, reason) => {
    await expect(runTests({ ...DOUBLE, tests: zipped(files) })).rejects.toThrow(reason);
  });

  test("a zip that is damaged, or that unpacks to too much, is refused", async () => {
    const bytes = Buffer.from(zipSync({ "1.in": strToU8("111"), "1.out": strToU8("222") }, { level: 0 }));
    const refusal = (zip) => runTests({ ...DOUBLE, tests: join(folderWith({ "t.zip": zip }), "t.zip") });
    await expect(
      refusal(Buffer.from(bytes).fill("3", bytes.indexOf("222"), bytes.indexOf("222") + 1)),
    ).rejects.toThrow("damaged");
    bytes.writeUInt32LE(3e8, bytes.indexOf("PK\x01\x02") + 24);
    await expect(refusal(bytes)).rejects.toThrow("200 MB");
  });

  test("an answer longer than the limit on output can be printed", async () => {
    const tests = [{ name: "long", input: "", answer: "1\n".repeat(600_000) }];
    expect((await runTests({ source: "print('1\\n' * 600_000)", tests })).verdict).toBe("accepted");
  });

  test("a program that does not compile is run on none", async () => {
    const report = await runTests({ source: "print(", tests: [{ name: "1", input: "", answer: "" }] });
    expect(report).toMatchObject({ verdict: "compile-error", tests: [] });
  });

  test.each([
    {
      source:
        "import sys\nn, got, _ = (int(open(name).read()) for name in sys.argv[1:])\nif n % got: sys.exit('no divisor')",
    },
    {
      language: "cpp",
      source:
        '#include <bits/stdc++.h>\nint main(int, char** v) { int n, got; std::ifstream(v[1]) >> n; std::ifstream(v[2]) >> got; if (n % got) return std::cerr << "no divisor", 1; }',
    },
  ])("a checker accepts any right answer: %j", async (checker) => {
    const tests = [
      { name: "1", input: "12", answer: "2" },
      { name: "2", input: "10", answer: "2" },
    ];
    const report = await runTests({ source: "print(3)", tests, checker });
    expect(verdictsOf(report)).toEqual(["1 accepted", "2 wrong-answer"]);
    expect(report.message).toContain("no divisor");
  });
});

describe("stress", () => {
  test.each(sliceOf(Object.entries(MISTAKES), 7))(
    "finds %s, on a small and valid input",
    async (_, mistake) => {
      const { input, expected } = await stress({
        ...mistake.wrong,
        against: mistake.sure,
        format: mistake.format,
      });
      expect(mistake.isValid(linesOf(input))).toBe(true);
      expect(linesOf(input).flat().length).toBeLessThanOrEqual(2 * mistake.smallest);
      expect(expected).toBe(
        spawnSync("python3", ["-c", mistake.sure.source], { input, encoding: "utf8" }).stdout,
      );
    },
  );

  test("finding nothing is not called right, and each test starts clean", async () => {
    const source =
      "#include <iostream>\nint seen[9];\nint main() { int n; std::cin >> n; std::cout << 2 * n + seen[n]++; }";
    const report = await stress({ language: "cpp", source, against: DOUBLE, format: "1..8", tests: 60 });
    expect(report).toMatchObject({
      verdict: "accepted",
      tests: 60,
      input: null,
      expected: null,
      printed: null,
    });
    expect(report.message).toMatch(/^No difference in 60 tests/);
  });

  test("a large local array is no fault, however the runner saves time", async () => {
    const source =
      "#include <iostream>\nint main() { int a[1000000] = {}, n; std::cin >> n; a[n] = n; std::cout << a[n] + n; }";
    expect(
      (await stress({ language: "cpp", source, against: DOUBLE, format: "1..8", tests: 5 })).verdict,
    ).toBe("accepted");
  });

  test.each([
    { source: "import random\nprint(random.randint(0, 10 ** random.randint(1, 6)))" },
    {
      language: "cpp",
      source: "#include <bits/stdc++.h>\nint main() { std::cout << (rand() >> rand() % 31); }",
    },
  ])("a generator's smallest failure is kept: %j", async (generator) => {
    const { input } = await stress({ source: "print(2 * (int(input()) % 10))", against: DOUBLE, generator });
    expect(input).toMatch(/^\d\d\n$/);
  });

  test.each([
    [
      {
        against: { source: "print(2 // (int(input()) - 2))" },
        source: "print(2 // ((int(input()) - 2) or 1))",
      },
      /^The sure solution failed.*input was 2\./,
    ],
    [{ against: { source: "print(" } }, /^The sure solution failed.*SyntaxError/],
    [{ generator: { source: "1 / 0" } }, /^The generator failed.*ZeroDivisionError/],
    [{ checker: { source: "1 / 0" } }, /^The checker failed.*ZeroDivisionError/],
  ])("%j is named as the one at fault", async (parts, reason) => {
    await expect(stress({ ...DOUBLE, against: DOUBLE, format: "1..3", ...parts })).rejects.toThrow(reason);
  });
});

test("the commands show the wrong step, and exit by the verdict", () => {
  const cwd = folderWith({
    "half.py": "n = int(input())\nhalf = n // 2\nprint(half)",
    "sure.py": "print(int(input()) / 2)",
    "format.txt": "2..99",
    "t/1.in": "4",
    "t/1.out": "2.0",
  });
  const gaam = (words) =>
    spawnSync("node", [resolve("bin/gaam.js"), ...words.split(" ")], { cwd, encoding: "utf8" });
  expect(gaam("test half.py t")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("3 | print(half)"),
  });
  expect(JSON.parse(gaam("test half.py t --tolerance 1e-6 --json").stdout).verdict).toBe("accepted");
  expect(gaam("exec half.py --stdin t/1.in --expect t/1.out --tolerance 0")).toMatchObject({
    status: 0,
    stdout: "2\n",
  });
  expect(gaam("stress half.py --against sure.py --format t/1.out -o found").status).toBe(2);
  expect(existsSync(join(cwd, "found"))).toBe(false);
  expect(gaam("stress half.py --against sure.py --format format.txt --tolerance 0 -o found").status).toBe(1);
  expect(readFileSync(join(cwd, "found"), "utf8")).toBe("3\n");
});

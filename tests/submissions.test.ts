// Problems of a teacher's own, and the verdicts on what is submitted to them.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { loadBook } from "../src/book/book.ts";
import { loadProblem } from "../src/book/problem-files.ts";
import { checkProblem } from "../src/check/check-problem.ts";
import { limitReached, limitsFor } from "../src/engine/limits.ts";
import * as gaam from "../src/index.ts";
import { drawLargest } from "../src/judge/format/draw.ts";
import { parseFormat } from "../src/judge/format/parse.ts";
import { makeTests, trySubmission } from "../src/judge/problem.ts";
import { recordProgram } from "../src/languages/node.ts";
import { planSite } from "../src/site/site.ts";
import { Jobs } from "../src/worker/jobs.ts";
import { ProblemService } from "../src/worker/problem-service.ts";
import { folderWith, removeFolders, writeFiles } from "./support/folders.ts";

afterAll(removeFolders);

const SUM = "input()\nprint(sum(map(int, input().split())))\n";
const FILES = {
  "sum/en.md": "---\ntitle: Sums\nentry: f\n---\n",
  "sum/listing.py": "def f():\n    return 1\n",
  "sum/problem/en.md": "# Sum\n\nAdd them.\n\n---\n\nA note.\n\n> [!HINT]\n> Secret.\n",
  "sum/problem/format.txt": "n=1..50\nrow n of 1..10^9\n",
  "sum/problem/tests.yaml": "samples:\n  - input: |\n      2\n      3 4\n    output: 7\n",
  "sum/problem/solution.py": SUM,
};
const lessonWith = (changes = {}) => join(folderWith({ ...FILES, ...changes }), "sum");
const lesson = lessonWith();

test.each([
  ["accepted", SUM],
  ["wrong-answer", "input()\nprint(sum(map(int, input().split())) % 2**32)"],
  ["run-error", "while True:\n    print('x' * 1000)"],
  ["compile-error", "def f(:"],
  ["accepted", `${SUM}# again`],
])("a submission is %s, whatever came before it", async (verdict, source) => {
  expect((await gaam.test({ source, tests: lesson })).verdict).toBe(verdict);
});

/** A device where the first `times` runs of anything but the model solution end with this limit. */
function deviceWhere(cause, times) {
  let left = times;
  return async (program, how) => {
    const recording = await recordProgram(program, how);
    if (program.source !== SUM && left-- > 0) recording.trace.outcome = limitReached(cause, limitsFor(1));
    return recording;
  };
}

async function verdictWhere(cause, times) {
  const { problem } = await loadProblem(lesson);
  const tests = await makeTests(recordProgram, problem);
  const results = trySubmission(
    deviceWhere(cause, times),
    { language: "python", source: `${SUM}\n` },
    tests,
    {
      ...problem,
      limits: {},
    },
  );
  return (await results.next()).value.verdict;
}

test("a limit of the device is no verdict, and one slow spell is no time limit", async () => {
  expect([await verdictWhere("memory", 1), await verdictWhere("depth", 1)]).toEqual([undefined, undefined]);
  expect([await verdictWhere("time", 1), await verdictWhere("time", 2)]).toEqual(["accepted", "time-limit"]);
});

test("a run on the samples does not hold the device's memory against a solution either", async () => {
  const device = deviceWhere("memory", 1);
  const host = {
    lang: "en",
    jobs: new Jobs("en"),
    engines: async () => ({ record: (program, { limits }) => device(program, { limits }) }),
  };
  const service = new ProblemService(host, (await loadProblem(lesson)).problem);
  const attempt = () =>
    service.trySamples(
      { language: "python", source: `${SUM}# mine` },
      () => {},
      () => {},
    );
  expect((await attempt()).failed).toMatchObject({ verdict: undefined, hasFinished: false });
});

test("an export has the statement without its hints, and tests that follow its seed", async () => {
  const [one, same, other] = [
    await gaam.problem({ lesson, seed: 5 }),
    await gaam.problem({ lesson, seed: 5 }),
    await gaam.problem({ lesson }),
  ];
  expect(one.zip).toEqual(same.zip);
  expect(one.tests.at(-1).input).not.toBe(other.tests.at(-1).input);
  const files = unzipSync(one.zip);
  expect(strFromU8(files["statement.en.md"])).toMatch(
    /^# Sum\n\nAdd them\.\n\n## Sample 1.*3 4.*7.*A note\.\n$/s,
  );
  for (let number = 1; number <= one.tests.length; number++) {
    const [, ...numbers] = strFromU8(files[`in/input${number}.txt`]).trim().split(/\s+/).map(Number);
    expect(Number(strFromU8(files[`out/output${number}.txt`]))).toBe(numbers.reduce((a, b) => a + b));
  }
  const folder = folderWith({ "sum.zip": one.zip });
  expect((await gaam.test({ source: SUM, tests: join(folder, "sum.zip") })).verdict).toBe("accepted");
});

test.each([
  ["tests.yaml", FILES["sum/problem/tests.yaml"].replace("7", "8"), "mistake.test", "solution.py"],
  ["tests.yaml", "edges: []\n", "mistake.missingKey", "tests.yaml"],
  [
    "tests.yaml",
    `${FILES["sum/problem/tests.yaml"]}large:\n  - row m of 1..9\n`,
    "mistake.format",
    "tests.yaml",
  ],
  ["format.txt", "n=1..50\nrow n 1..9\n", "mistake.format", "format.txt"],
  ["solution.py", `${SUM}assert False`, "mistake.test", "solution.py"],
  ["solution.py", "n = int(input())\nprint(7 // (n == 2))", "mistake.helper", "solution.py"],
  ["solution.cpp", '#include <cstdio>\nint main() { puts("7"); }', "mistake.test", "solution.cpp"],
  ["starter.py", "input(\n", "mistake.test", "starter.py"],
  ["en.md", "See [this](?step=3).", "mistake.statement", "en.md"],
  ["en.md", "![A map](lost.png)", "mistake.image", "en.md"],
])("a wrong %s is named", async (name, content, key, blamed) => {
  const checking = loadProblem(lessonWith({ [`sum/problem/${name}`]: content })).then(checkProblem);
  await expect(checking).rejects.toMatchObject({ key, place: { path: expect.stringContaining(blamed) } });
});

test("a statement's image is published apart from its lesson's, and exported with it", async () => {
  const illustrated = lessonWith({
    "sum/en.md": `${FILES["sum/en.md"]}\n![Ours](a%20map.svg)\n`,
    "sum/a map.svg": "<svg>lesson</svg>",
    "sum/problem/en.md": "# Sum\n\n![Theirs](a%20map.svg)\n",
    "sum/problem/a map.svg": "<svg>problem</svg>",
  });
  const site = await planSite(await loadBook(dirname(illustrated)));
  const [, source] = /<img src="([^"]*)" alt="Theirs"/.exec(await site.get("en/sum/solve.html")());
  expect(strFromU8(await site.get(`en/sum/${decodeURI(source)}`)())).toBe("<svg>problem</svg>");
  const files = unzipSync((await gaam.problem({ lesson: illustrated })).zip);
  expect(strFromU8(files["statement.en.md"])).toContain("![Theirs](a%20map.svg)");
  expect(strFromU8(files["a map.svg"])).toBe("<svg>problem</svg>");
});

test("a problem's files may come from Windows, with Persian digits in the format", async () => {
  const saved = Object.entries(FILES).map(([name, text]) => [
    name,
    `\ufeff${text.replaceAll("\n", "\r\n").replace("1..50", "۱..۵۰")}`,
  ]);
  expect((await gaam.problem({ lesson: lessonWith(Object.fromEntries(saved)) })).tests).toEqual(
    (await gaam.problem({ lesson })).tests,
  );
});

test("gaam new adds a problem to a lesson, which passes its check, and never writes over one", async () => {
  const cwd = writeFiles(folderWith(), { "mine/en.md": FILES["sum/en.md"] });
  const run = () => spawnSync("node", [resolve("bin/gaam.js"), "new", "mine", "--problem"], { cwd }).status;
  expect([run(), run()]).toEqual([0, 2]);
  expect(readFileSync(join(cwd, "mine/en.md"), "utf8")).toBe(FILES["sum/en.md"]);
  await expect(checkProblem(await loadProblem(join(cwd, "mine")))).resolves.toBeUndefined();
});

test("a large test has every count at its most, and can be a path or in falling order", () => {
  const { text } = drawLargest(
    parseFormat("n=1..4\nrepeat n-1 as i: i i+1\nrow n of 1..4 distinct descending"),
    1,
  );
  expect(text).toBe("4\n1 2\n2 3\n3 4\n4 3 2 1\n");
});

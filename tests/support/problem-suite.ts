// What must be true of every problem.
// `tests/problems/SLUG/` has a brute force, a solution with the lesson's own bug and, if there is one, the naive solution.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { BUILT_IN } from "../../src/book/book.ts";
import { loadProblem } from "../../src/book/problem-files.ts";
import { markdownOf, statementsOf } from "../../src/book/statements.ts";
import { checkProblem } from "../../src/check/check-problem.ts";
import { drawInput } from "../../src/judge/format/draw.ts";
import { parseFormat } from "../../src/judge/format/parse.ts";
import { makeTests, trySubmission } from "../../src/judge/problem.ts";
import { problemZip } from "../../src/judge/problem-zip.ts";
import { recordProgram } from "../../src/languages/node.ts";
import { languageOfFile } from "../../src/languages/table.ts";
import { once } from "../../src/system/files.ts";
import { folderWith, removeFolders } from "./folders.ts";
import { PYTHON } from "./native-python.ts";
import { IS_SWEEP } from "./sweep.ts";

const isNative = ["python3", "g++"].every((tool) => spawnSync(tool, ["--version"]).status === 0);

const tokens = (text) => text.trim().split(/\s+/).join(" ");
const native = ([command, ...rest], input) =>
  tokens(execFileSync(command, rest, { input, encoding: "utf8", maxBuffer: 1e8 }));

/** What a Python program prints for each input, from one process. */
const EACH = `
import contextlib, io, json, runpy, sys
printed = []
for text in json.load(sys.stdin):
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.suppress(SystemExit):
        runpy.run_path(sys.argv[1], run_name="__main__")
    printed.append(output.getvalue())
print(json.dumps(printed))`;
const inPython = (path, inputs) =>
  JSON.parse(execFileSync(PYTHON, ["-c", EACH, path], { input: JSON.stringify(inputs), maxBuffer: 1e8 })).map(
    tokens,
  );

export function testProblem(slug) {
  const load = once(() => loadProblem(join(BUILT_IN, slug)));
  const own = (name) => join(BUILT_IN, slug, "problem", name);
  const other = (name) => join(import.meta.dirname, "../problems", slug, name);
  const small = once(async () => {
    const format = parseFormat((await load()).problem.format);
    const inputs = Array.from(
      { length: IS_SWEEP ? 100 : 20 },
      (_, seed) => drawInput(format, seed, 1 + (seed % 6), 12n).text,
    );
    return { inputs, answers: inPython(other("brute.py"), inputs) };
  });
  const verdictOn = async (name) => {
    const [{ problem }, language] = [await load(), languageOfFile(name)];
    const code = { language, source: readFileSync(other(name), "utf8") };
    const tests = await makeTests(recordProgram, problem, language);
    for await (const tried of trySubmission(recordProgram, code, tests, { ...problem, limits: {} }))
      if (tried.verdict !== "accepted") return [tried.verdict, tried.test.name];
    return ["accepted"];
  };

  test("it has both languages of both kinds, with hints and an idea", async () => {
    const files = await load();
    const { fa, en } = statementsOf(files);
    expect([files.starters, files.problem.solutions].flatMap(Object.keys)).toHaveLength(4);
    expect(fa.hints.length).toBe(en.hints.length);
    expect(en.hints.length).toBeGreaterThan(1);
    expect([fa.idea, en.idea]).not.toContain("");
    expect(files.statements.fa).not.toMatch(/[يك]|(^|\s)ن?می [آ-ی]| (ها|های|هایی)[ .،]/);
  });

  test.skipIf(!isNative)("its Python solution agrees with a brute force", async () => {
    const { inputs, answers } = await small();
    expect(new Set(answers).size).toBeGreaterThan(1);
    expect(inPython(own("solution.py"), inputs)).toEqual(answers);
  });

  if (!IS_SWEEP && slug !== "merge-sort") return;

  afterAll(removeFolders);

  test("gaam check finds nothing to mend", async () => {
    await expect(checkProblem(await load())).resolves.toBeUndefined();
  });

  test.skipIf(!isNative)(
    "both solutions pass the exported tests natively, and the C++ a brute force's",
    async () => {
      const [files, binary] = [await load(), join(folderWith(), slug)];
      execFileSync("g++", ["-std=c++17", "-O2", "-Wall", "-Werror", own("solution.cpp"), "-o", binary]);
      const { tests } = await makeTests(recordProgram, files.problem, "python", 1405);
      const statements = { markdown: markdownOf(statementsOf(files)), images: files.images };
      const zip = unzipSync(problemZip(statements, tests, files.problem.comparing));
      for (let number = 1; number <= tests.length; number++) {
        const [input, answer] = [`in/input${number}.txt`, `out/output${number}.txt`].map((name) =>
          strFromU8(zip[name]),
        );
        for (const command of [[binary], ["python3", own("solution.py")]])
          expect(native(command, input) === tokens(answer), `${command} on test ${number}`).toBe(true);
      }
      const { inputs, answers } = await small();
      expect(inputs.map((input) => native([binary], input))).toEqual(answers);
    },
  );

  test("a solution with the lesson's bug is refused", async () => {
    expect(["wrong-answer", "run-error", "time-limit"]).toContain((await verdictOn("bug.py"))[0]);
  });

  // Its verdict depends on the clock, so `npm test` leaves it out.
  test.runIf(IS_SWEEP && existsSync(other("slow.cpp")))(
    "the naive solution is right, but too slow",
    async () => {
      expect((await verdictOn("slow.cpp"))[0]).toBe("time-limit");
    },
  );
}

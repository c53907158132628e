import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { problemOf } from "../src/book/find-lesson.ts";
import { makeTests, trySubmission } from "../src/judge/problem.ts";
import { recordProgram } from "../src/languages/node.ts";
import { folderWith, writeFiles } from "../tests/support/folders.ts";
import { type Figure, medians, milliseconds } from "./figures.ts";

const LESSONS = ["dijkstra", "knapsack", "segment-tree"];

/** Needs g++. Each round submits a text that has not been compiled before. */
export async function* submitting(): AsyncGenerator<Figure> {
  const cwd = folderWith();
  // Past any shim that would start it slowly.
  const python = `${execFileSync("python3", ["-c", "import sys; print(sys.executable)"])}`.trim();
  for (const lesson of LESSONS)
    for (const [language, comment] of [
      ["python", "#"],
      ["cpp", "//"],
    ] as const) {
      const { problem } = await problemOf(lesson);
      const model = problem.solutions[language] ?? "";
      const made = await makeTests(recordProgram, problem, language);
      const ours = async () => {
        const [code, start] = [
          { language, source: `${model}${comment} ${Math.random()}\n` },
          performance.now(),
        ];
        for await (const { verdict } of trySubmission(recordProgram, code, made, { ...problem, limits: {} }))
          if (verdict !== "accepted") throw new Error(`${lesson}: ${verdict}`);
        return performance.now() - start;
      };
      writeFiles(cwd, { [`a.${language}`]: model });
      const native = () =>
        milliseconds(() => {
          if (language === "cpp") execFileSync("g++", ["-O2", "a.cpp", "-o", "a"], { cwd });
          const [command, ...rest] = language === "cpp" ? [join(cwd, "a")] : [python, "a.python"];
          for (const { input } of made.tests) execFileSync(command, rest, { cwd, input, maxBuffer: 1e8 });
        });
      const [value, baseline] = await medians(ours, native);
      yield {
        what: `A submission to ${lesson} in ${language}`,
        value,
        unit: "ms",
        baseline: { what: "building and running it natively", value: baseline },
        atMost: 4,
      };
    }
}

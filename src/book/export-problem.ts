import type { Runner } from "../judge/execute.ts";
import { makeTests } from "../judge/problem.ts";
import { problemZip } from "../judge/problem-zip.ts";
import type { Test } from "../judge/trial.ts";
import { problemOf } from "./find-lesson.ts";
import { markdownOf, statementsOf } from "./statements.ts";

export async function exportProblem(
  run: Runner,
  lesson: string,
  seed: number,
  onMade?: (made: number, count: number) => void,
): Promise<{ zip: Uint8Array; tests: readonly Test[] }> {
  const files = await problemOf(lesson);
  const { tests } = await makeTests(run, files.problem, undefined, seed, onMade);
  const statements = { markdown: markdownOf(statementsOf(files)), images: files.images };
  return { tests, zip: problemZip(statements, tests, files.problem.comparing) };
}

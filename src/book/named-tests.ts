// The tests that a name stands for, for the command and the library.
import { existsSync } from "node:fs";
import { checkDemands } from "../judge/demands.ts";
import type { Runner } from "../judge/execute.ts";
import { readTests } from "../judge/on-disk.ts";
import { makeTests, trySubmission } from "../judge/problem.ts";
import { type Code, type Conditions, type Test, tryTests } from "../judge/trial.ts";
import type { TriedTest } from "../run/judged.ts";
import { findLesson, problemOf } from "./find-lesson.ts";

/** A folder or a zip of tests, or else a lesson, whose problem has them. */
export async function tryNamedTests(
  run: Runner,
  code: Code,
  name: string,
  conditions: Conditions,
): Promise<{ tests: readonly Test[]; results: AsyncIterable<TriedTest> }> {
  const lesson = await findLesson(name);
  if (lesson === undefined || (lesson !== name && existsSync(name))) {
    const { tests, demands } = await readTests(name);
    checkDemands(demands, conditions.comparing);
    return { tests, results: tryTests(run, code, tests, conditions) };
  }
  const { problem } = await problemOf(name);
  const made = await makeTests(run, problem, code.language);
  const given = Object.entries(conditions.comparing).filter(([, value]) => value !== undefined);
  const comparing = { ...problem.comparing, ...Object.fromEntries(given) };
  return { tests: made.tests, results: trySubmission(run, code, made, { ...conditions, comparing }) };
}

import { join } from "node:path";
import { Mistake } from "../book/mistake.ts";
import { inFormat, type ProblemFiles, programFile } from "../book/problem-files.ts";
import { statementsOf } from "../book/statements.ts";
import { drawLargest } from "../judge/format/draw.ts";
import { parseFormat } from "../judge/format/parse.ts";
import { makeTests } from "../judge/problem.ts";
import { HelperFailed, type Test, tryTests } from "../judge/trial.ts";
import { recordProgram } from "../languages/node.ts";
import type { Language, Sources } from "../languages/table.ts";
import { explainHelper, explainTried } from "../run/judged.ts";

const entriesOf = (sources: Sources) => Object.entries(sources) as [Language, string][];

/** Runs the model solutions on the samples and against each other, and each starter on a sample. Throws the first mistake. */
export async function checkProblem(files: ProblemFiles): Promise<void> {
  const { problem, folder, settings, starters } = files;
  const placeOf = (name: string, language: Language) => ({
    path: join(folder, programFile(name, language)),
    line: 1,
  });
  statementsOf(files);
  for (const [at, each] of problem.large.entries())
    inFormat(settings.placeOf("large", at), () => drawLargest(parseFormat(each), 0));

  async function hold(name: string, [language, source]: [Language, string], tests: readonly Test[]) {
    const conditions = { comparing: problem.comparing, limits: {} };
    for await (const tried of tryTests(recordProgram, { language, source }, tests, conditions))
      if (tried.verdict !== "accepted" && (name === "solution" || tried.verdict !== "wrong-answer"))
        throw new Mistake(placeOf(name, language), "mistake.test", (lang) => ({
          name: tried.test.name,
          reason: explainTried(tried, lang),
        }));
  }

  const [first, ...others] = entriesOf(problem.solutions) as [[Language, string]];
  try {
    await hold("solution", first, problem.samples);
    const { tests } = await makeTests(recordProgram, problem, first[0]);
    for (const other of others) await hold("solution", other, tests);
    for (const starter of entriesOf(starters)) await hold("starter", starter, problem.samples.slice(0, 1));
  } catch (error) {
    if (!(error instanceof HelperFailed)) throw error;
    const place = placeOf(error.role === "sure" ? "solution" : "checker", error.trace.program.language);
    throw new Mistake(place, "mistake.helper", (lang) => ({ reason: explainHelper(error, lang) }));
  }
}

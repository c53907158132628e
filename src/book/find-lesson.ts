import { join } from "node:path";
import { Refusal } from "../locale/messages.ts";
import { foldTyped } from "../locale/typed.ts";
import { BUILT_IN, slugsIn } from "./book.ts";
import { isLesson } from "./lesson-files.ts";
import { loadProblem, type ProblemFiles } from "./problem-files.ts";

/** A lesson's folder, or else a built-in lesson's name. */
export async function findLesson(name: string): Promise<string | undefined> {
  if (isLesson(name)) return name;
  const slug = (await slugsIn(BUILT_IN)).find((each) => each === foldTyped(name).toLowerCase());
  return slug && join(BUILT_IN, slug);
}

export async function folderOf(name: string): Promise<string> {
  const folder = await findLesson(name);
  if (!folder) throw new Refusal("cli.lesson", { name, names: (await slugsIn(BUILT_IN)).join(", ") });
  return folder;
}

export async function problemOf(name: string): Promise<ProblemFiles> {
  const files = await loadProblem(await folderOf(name));
  if (!files) throw new Refusal("cli.noProblem", { name });
  return files;
}

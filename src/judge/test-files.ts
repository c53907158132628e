// Tests as they are downloaded: files in a folder or a zip, at any depth.
import { parse } from "yaml";
import { DEFAULT_LIMITS } from "../engine/limits.ts";
import { Refusal } from "../locale/messages.ts";
import { decodeText, largestFileFor } from "../locale/text-file.ts";
import type { Demand } from "./demands.ts";
import type { Test } from "./trial.ts";

export interface PackedFile {
  /** From the folder or the zip. */
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export interface TestSet {
  readonly tests: readonly Test[];
  readonly demands: readonly Demand[];
}

export const MOST_TEST_BYTES = 200_000_000;

/** What macOS and editors leave behind. */
const LITTER = /(^|\/)(__MACOSX\/|\.[^/.])/;
const INPUT_FOLDER = /(^|\/)in(?:puts?)?\/(?=[^/]*$)/i;
const ANSWER_FOLDER = /(^|\/)(?:out(?:puts?)?|ans(?:wers?)?)\/(?=[^/]*$)/i;
/** What stays of a file's name is its test's. An answer's first form is preferred. */
const INPUT_NAME = /\.in(?:\.txt)?$|(?<=^|\/)input[._-]?([^/]*)\.txt$/i;
const ANSWER_NAMES = [/\.ans(?:\.txt)?$/i, /\.out(?:\.txt)?$|(?<=^|\/)output[._-]?([^/]*)\.txt$/i];
const DEMANDS: Record<Demand["kind"], RegExp> = {
  interactive: /^(validation|type): .*interactive/,
  checker: /^validation: .*custom/,
  tolerance: /^\w*(flags|args): .*float_\w*tolerance/,
};

function nameOf(path: string, folder: RegExp, ending: RegExp): string | undefined {
  const inFolder = path.replace(folder, "$1");
  if (ending.test(inFolder))
    return inFolder.replace(ending, (_, rest) => (typeof rest === "string" ? rest : ""));
  return folder.test(path) && /\.txt$/i.test(path) ? inFolder.slice(0, -4) : undefined;
}

async function textOf({ path, size, read }: PackedFile): Promise<string> {
  const limit = DEFAULT_LIMITS.stdinBytes;
  const text = size > largestFileFor(limit) ? null : decodeText(await read());
  if (text === undefined) throw new Refusal("file.encoding", { path });
  if (text === null || text.length > limit) throw new Refusal("file.large", { path, limit });
  return text;
}

async function demandsOf(file: PackedFile): Promise<Demand[]> {
  const [{ path }, text] = [file, await textOf(file)];
  let settings: string[];
  try {
    settings = Object.entries(parse(text, { logLevel: "error" }) ?? {}).map(
      ([name, value]) => `${name}: ${[value].flat().join(" ")}`,
    );
  } catch {
    throw new Refusal("tests.settings", { path });
  }
  return (Object.keys(DEMANDS) as Demand["kind"][]).flatMap((kind) =>
    settings.flatMap((setting) => (DEMANDS[kind].test(setting) ? { kind, path, setting } : [])),
  );
}

/** `from` names the folder or the zip. */
export async function testsIn(from: string, all: readonly PackedFile[]): Promise<TestSet> {
  const files = all.filter(({ path }) => !LITTER.test(path));
  const answers = new Map<string | undefined, PackedFile>();
  for (const ending of ANSWER_NAMES.toReversed())
    for (const file of files) answers.set(nameOf(file.path, ANSWER_FOLDER, ending)?.toLowerCase(), file);
  const pairs = files.flatMap((input) => {
    const name = nameOf(input.path, INPUT_FOLDER, INPUT_NAME);
    if (name === undefined) return [];
    const answer = answers.get(name.toLowerCase());
    if (!answer) throw new Refusal("tests.noAnswer", { path: input.path });
    return { name: name.replace(/(?<=^|\/)$/, "input"), input, answer };
  });
  if (pairs.length === 0) throw new Refusal("tests.none", { path: from });
  if (pairs.reduce((sum, { input, answer }) => sum + input.size + answer.size, 0) > MOST_TEST_BYTES)
    throw new Refusal("tests.large", { path: from, limit: MOST_TEST_BYTES / 1e6 });
  const { compare } = new Intl.Collator("en", { numeric: true });
  const [tests, demands]: [Test[], Demand[]] = [[], []];
  for (const { name, input, answer } of pairs.sort((a, b) => compare(a.name, b.name)))
    tests.push({ name, input: await textOf(input), answer: await textOf(answer) });
  for (const file of files) {
    const { path } = file;
    if (/(^|\/)(problem|testdata|test_group)\.ya?ml$/i.test(path)) demands.push(...(await demandsOf(file)));
    else if (/(^|\/)output_validator\//.test(path))
      demands.push({ kind: "checker", path, setting: "output_validator" });
  }
  return { tests, demands };
}

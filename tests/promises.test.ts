// What a release promises to keep. `samples/api.txt` may gain lines; it loses one only if a program that used it still works.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { loadBook } from "../src/book/book.ts";
import { LANGUAGES } from "../src/languages/table.ts";

const ENTRY = "dist/types/index.d.ts";

/** Every word that the user docs show as code. */
const SHOWN = new Set(
  ["command", "lessons", "views", "tutorial"]
    .flatMap((name) => readFileSync(`docs/${name}.md`, "utf8").match(/```.*?```|`[^`\n]+`/gs))
    .flatMap((code) => code.match(/\w+/g) ?? []),
);

/** The members that the docs show, and all the options of a call. */
const promisedIn = (type) =>
  type.members.filter(({ name }) => type.name.text.endsWith("Options") || SHOWN.has(name?.text));

/** Each export that the docs show, with its type, and the promised members of the types that those lead to. */
function libraryLines() {
  const program = ts.createProgram([ENTRY], {
    strict: true,
    module: ts.ModuleKind.Preserve,
    target: ts.ScriptTarget.ES2022,
    types: [],
  });
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const print = (node) =>
    printer
      .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
      .replace(/\s+/g, " ")
      .replace(/^(export )?(declare )?/, "");
  const resolved = (symbol) =>
    symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(ENTRY)))
    .filter(({ name }) => SHOWN.has(name));
  const reached = new Set(exported.flatMap((symbol) => resolved(symbol).declarations));
  const follow = (node) => {
    const named = ts.isIdentifier(node)
      ? resolved(checker.getSymbolAtLocation(node))?.declarations
      : undefined;
    for (const each of named ?? [])
      if (
        (ts.isInterfaceDeclaration(each) || ts.isTypeAliasDeclaration(each)) &&
        each.getSourceFile().fileName.includes("dist/types/")
      )
        reached.add(each);
    if (ts.isInterfaceDeclaration(node))
      [...(node.heritageClauses ?? []), ...promisedIn(node)].forEach(follow);
    else ts.forEachChild(node, follow);
  };
  for (const declaration of reached) follow(declaration);
  const described = [...reached].flatMap((node) =>
    ts.isInterfaceDeclaration(node)
      ? promisedIn(node).map((member) => `${node.name.text}: ${print(member)}`)
      : print(node),
  );
  return [...exported.map(({ name }) => `export ${name}`), ...described];
}

function commandLines() {
  const help = (...words) => execFileSync("node", ["bin/gaam.js", ...words, "--help"], { encoding: "utf8" });
  const commands = help()
    .split("Commands:")[1]
    .match(/(?<=^ {2})(?!help)\w+/gm);
  return commands.flatMap((command) =>
    help(command)
      .match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm)
      .map((flag) => `gaam ${command} ${flag}`),
  );
}

/** What addresses and the command's JSON name. */
async function lessonLines() {
  return (await loadBook()).lessons.flatMap(({ slug, lesson }) =>
    ["inputs", "events", "invariants"].flatMap((part) =>
      Object.keys(lesson[part]).map((name) => `lesson ${slug} ${part} ${name}`),
    ),
  );
}

test("the library, the command and the lessons' names are as listed", async () => {
  const lines = [...new Set([...libraryLines(), ...commandLines(), ...(await lessonLines())])].sort();
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("samples/api.txt");
});

test("no more than six files outside src/languages name a language", () => {
  const named = new RegExp(`["'\`./](${LANGUAGES.join("|")})["'\`./]|\\b(${LANGUAGES.join("|")}):`);
  const files = readdirSync("src", { recursive: true }).filter(
    (path) => /(?<!\.test)\.tsx?$/.test(path) && !path.startsWith("languages/"),
  );
  const naming = files.filter((path) => named.test(readFileSync(`src/${path}`, "utf8")));
  expect(naming).toContain("locale/en/loading.ts");
  expect(naming.length, naming.join()).toBeLessThanOrEqual(6);
});

test("a lesson's address from the first release opens the same step", () => {
  const [, slug, query] = /en\/(.*)\/\?(.*)/.exec(readFileSync("tests/samples/address-v1.txt", "utf8"));
  const { step, ...input } = Object.fromEntries(new URLSearchParams(query));
  const words = Object.entries(input).map((pair) => pair.join("="));
  const { at } = JSON.parse(
    execFileSync("node", ["bin/gaam.js", "run", slug, ...words, "--step", step, "--json"], {
      encoding: "utf8",
    }),
  );
  expect(at).toMatchObject({ step: 4, writes: ["board[3][1]"] });
});

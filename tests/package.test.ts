// The package, as a teacher gets it.

import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { folderWith, removeFolders, writeFiles } from "./support/folders.ts";
import { IS_SWEEP } from "./support/sweep.ts";
import { TUTORIAL } from "./support/tutorial.ts";

afterAll(removeFolders);

/** What `npm test` sets would point an inner npm back at this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/i.test(name)),
);
const shell = (cwd, command) =>
  execSync(command, {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
    env: { ...env, npm_config_prefer_offline: "true", npm_config_audit: "false" },
  });

/** The checkout without its history, so that work in progress is tested too. */
function copyOfCheckout() {
  const folder = folderWith();
  for (const name of readdirSync("."))
    if (!/^(\.git|node_modules|test-results)$/.test(name))
      cpSync(name, join(folder, name), { recursive: true });
  return folder;
}

const SOURCES = {
  "the file that npm pack makes"() {
    const folder = copyOfCheckout();
    // It is built already, and packing would build it again.
    shell(folder, "npm pkg delete scripts.prepare");
    return join(folder, shell(folder, "npm pack --silent").trim());
  },
  "a git URL"() {
    const folder = copyOfCheckout();
    shell(
      folder,
      "git init -q && git add -A && git -c user.name=test -c user.email=test@example.org commit -qm test",
    );
    return `git+${pathToFileURL(folder)}`;
  },
};

test("the command runs from a folder with any name, and through a link to it", () => {
  const folder = folderWith({ "answer.py": "print(6 * 7)" });
  const home = join(folder, "gaam (1), گام 100% #2 [a]");
  const copied = ["bin", "dist", "lessons", "package.json", "node_modules/pyodide"];
  for (const name of copied) cpSync(name, join(home, name), { recursive: true });
  for (const name of readdirSync("node_modules").map((each) => `node_modules/${each}`))
    if (!copied.includes(name)) symlinkSync(resolve(name), join(home, name));
  symlinkSync(home, join(folder, "linked"));
  for (const path of [home, "linked"]) {
    const gaam = (...words) =>
      JSON.parse(
        execFileSync(process.execPath, [join(path, "bin/gaam.js"), ...words, "--json"], { cwd: folder }),
      );
    expect(gaam("trace", "answer.py").stdout).toBe("42\n");
    expect(gaam("run", "tromino", "k=1", "row=0", "col=0").result).toBe("1");
  }
});

const stateOf = (folder) =>
  readdirSync(folder, { recursive: true }).map((path) => [path, statSync(join(folder, path)).mtimeMs]);

const PROGRAM = `import { bishopPlacements, defineLesson, integer, record, trominoTiling } from "gaam";
const count: bigint = bishopPlacements(8, 6);
const run = await record({ source: "def f(n):\\n    return 2 ** n", call: "f(70)" });
const { entry } = defineLesson({ entry: "f", inputs: { n: integer({ initial: 1, min: 0, max: 9 }) } });
// @ts-expect-error A count is no number.
const wrong: number = count;
console.log(count, run.result, trominoTiling(1, 0, 0).join(""), entry, typeof wrong);
`;

test.runIf(IS_SWEEP).each(Object.keys(SOURCES))(
  "installed from %s, it follows the tutorial and gives a typed library",
  { timeout: 600_000 },
  (source) => {
    const folder = folderWith({ "use.mts": PROGRAM });
    const [install, ...steps] = TUTORIAL;
    shell(folder, install.text.replace("GAAM", SOURCES[source]()).trim().replaceAll("\n", " && "));
    const installed = stateOf(join(folder, "node_modules/gaam"));
    const printed = steps.map(({ path, text }) =>
      path ? void writeFiles(folder, { [path]: text }) : shell(folder, text.trim().replaceAll("\n", " && ")),
    );
    expect(printed.join("\n").match(/sieve: \d+ runs, and nothing to mend/g)).toHaveLength(2);
    expect(readFileSync(join(folder, "sieve.pdf"), "latin1")).toMatch(/^%PDF/);
    expect(
      ["en/sieve", "fa/fast-power"].map((page) => existsSync(join(folder, "site", page, "index.html"))),
    ).toEqual([true, true]);
    expect(JSON.parse(shell(folder, "npx gaam run lessons/sieve n=12 --code cpp --json")).result).toBe(
      "[2, 3, 5, 7, 11]",
    );

    const tsc = `node "${resolve("node_modules/typescript/bin/tsc")}" --strict --module nodenext --target es2022 --lib es2023,dom`;
    shell(
      folder,
      `${tsc} use.mts && ${tsc} --noEmit --module preserve --moduleResolution bundler lessons/sieve/lesson.ts`,
    );
    expect(shell(folder, "node use.mjs")).toBe("5599888n 1180591620717411303424 0111 f bigint\n");
    expect(stateOf(join(folder, "node_modules/gaam"))).toEqual(installed);
  },
);

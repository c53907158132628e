// Lints every Python file with Ruff's wasm build, and checks (or, with --write, fixes) the format.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";

const settings = (select, ignore = []) => ({
  "line-length": 100,
  "target-version": "py314",
  lint: { select, ignore },
});
const BASIC = ["E", "F", "W"];

// Listings and test programs are content: they are laid out for a reader, and some are odd on purpose.
const GROUPS = [
  {
    pattern: /^tests\/(cases|programs|verdicts)\//,
    rules: settings(BASIC, ["E701", "E702", "F403", "F405", "F821"]),
  },
  {
    pattern: /^tests\/(judges|solutions|contestants|students)\//,
    rules: settings(BASIC, ["E401", "E402", "E501", "E701", "E702", "E731", "E741", "F401", "F403", "F405"]),
  },
  {
    pattern: /^(lessons|tests\/problems|src\/languages\/python\/starters)\//,
    rules: settings([...BASIC, "B"], ["B905"]),
  },
  {
    pattern: /^src\//,
    rules: settings([...BASIC, "B", "I", "UP", "SIM", "ANN"], ["ANN401"]),
    formatted: true,
  },
  { pattern: /./, rules: settings([...BASIC, "B", "I", "UP", "SIM"]), formatted: true },
];

const files = ["src", "lessons", "tests", "bench"]
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name.replaceAll("\\", "/")}`),
  )
  .filter((path) => path.endsWith(".py"));
const faults = [];
for (const path of files) {
  const { rules, formatted } = GROUPS.find(({ pattern }) => pattern.test(path));
  const ruff = new Workspace(rules, PositionEncoding.Utf16);
  let source = readFileSync(path, "utf8");
  if (formatted && ruff.format(source) !== source) {
    if (process.argv.includes("--write")) {
      source = ruff.format(source);
      writeFileSync(path, source);
    } else faults.push(`${path}: not formatted; run npm run format`);
  }
  for (const { code, message, start_location: at } of ruff.check(source))
    faults.push(`${path}:${at.row}: ${code} ${message}`);
}
console.log([...faults, `Ruff checked ${files.length} files.`].join("\n"));
process.exitCode = faults.length > 0 ? 1 : 0;

// Runs the tests in Node and in Chromium, and closes with their joint count. `--sweep` adds the long ones, and Firefox.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureChromium } from "./chromium.mjs";

const scratch = mkdtempSync(join(tmpdir(), "gaam-tests-"));
const GAAM_SWEEP = process.argv.includes("--sweep") ? "1" : "0";
const total = { passed: 0, failed: 0 };

/** A runner that fails without naming a test counts as one failure. */
function run(name, command, count) {
  const report = join(scratch, `${name}.json`);
  const env = { ...process.env, GAAM_SWEEP, PLAYWRIGHT_JSON_OUTPUT_FILE: report, XDG_CACHE_HOME: scratch };
  const { status } = spawnSync(command(report), { shell: true, stdio: "inherit", env });
  const [passed, failed] = existsSync(report) ? count(JSON.parse(readFileSync(report, "utf8"))) : [0, 0];
  total.passed += passed;
  total.failed += Math.max(failed, status === 0 ? 0 : 1);
}

run(
  "node",
  (report) => `npx vitest run --reporter=default --reporter=json --outputFile="${report}"`,
  (report) => [report.numPassedTests, report.numFailedTests],
);
if (ensureChromium()) {
  run(
    "browser",
    () => "npx playwright test --reporter=list,json",
    ({ stats }) => [stats.expected, stats.unexpected],
  );
} else total.failed++;
if (GAAM_SWEEP === "1")
  run(
    "firefox",
    (report) => `node scripts/other-browsers.mjs firefox "${report}"`,
    (worked) => [true, false].map((kind) => Object.values(worked).filter((each) => each === kind).length),
  );

rmSync(scratch, { recursive: true, force: true });
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;

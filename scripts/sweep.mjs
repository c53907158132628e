// Runs the tests of a lesson's page on every lesson, which takes too long for `npm test`.
import { spawnSync } from "node:child_process";
import { ensureChromium } from "./chromium.mjs";

const options = { shell: true, stdio: "inherit", env: { ...process.env, GAAM_SWEEP: "1" } };
process.exitCode = ensureChromium() ? (spawnSync("npx playwright test pages", options).status ?? 1) : 1;

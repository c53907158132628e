import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.mjs";
import { IS_SWEEP } from "./tests/support/sweep.ts";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  globalSetup: "./tests/browser/site.ts",
  grepInvert: IS_SWEEP ? undefined : /@sweep/,
  fullyParallel: true,
  workers: 2,
  // Starting Python takes seconds, and more on a busy machine.
  timeout: 120_000,
  expect: { timeout: 40_000 },
  // A service worker would answer in place of the routes that tests set up.
  use: { serviceWorkers: "block", launchOptions: launchOptions(), viewport: { width: 1440, height: 900 } },
});

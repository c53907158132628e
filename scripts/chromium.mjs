import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { onPath } from "./installed.mjs";

// The headless shell opens a page in two thirds of the time.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** The browser for tests: `CHROMIUM`, one on the PATH, or Playwright's own. */
function findChromium() {
  const paths = [...NAMES.map(onPath), chromium.executablePath()];
  return process.env.CHROMIUM ?? paths.find((path) => path && existsSync(path));
}

export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-software-rasterizer",
    ],
  };
}

/** Installs a browser if there is none. Says how, and returns false, if it cannot. */
export function ensureChromium() {
  const asRoot = process.getuid?.() === 0 && existsSync("/usr/bin/apt-get");
  const installs = [
    ...(asRoot
      ? [
          "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y chromium-headless-shell",
        ]
      : []),
    "npx playwright install chromium",
  ];
  for (const command of installs) if (!findChromium()) spawnSync(command, { shell: true, stdio: "inherit" });
  if (findChromium()) return true;
  console.error(
    "No browser: install Chromium (on Debian, `sudo apt-get install chromium`) or set CHROMIUM to its path.",
  );
  return false;
}

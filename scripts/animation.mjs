// Films the real player for the README. Needs ImageMagick.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.mjs";

const SCENES = [
  ["fa/tromino/?step=5", 13],
  ["en/bishops/?step=115", 8],
];

const folder = mkdtempSync(join(tmpdir(), "gaam-film-"));
const server = spawn("node", ["bin/gaam.js", "serve", "--port", "0", "--json"]);
const { url } = JSON.parse(await once(server.stdout, "data"));
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 1360, height: 800 }, reducedMotion: "reduce" });
const frames = [];
for (const [path, events] of SCENES) {
  await page.goto(url + path, { waitUntil: "networkidle" });
  for (let event = 0; event < events; event++) {
    const before = page.url();
    await page.keyboard.press("Shift+ArrowRight");
    await page.waitForURL((now) => now.href !== before);
    frames.push(join(folder, `${frames.length}.png`));
    await page.screenshot({ path: frames.at(-1) });
  }
}
await browser.close();
server.kill();
execFileSync("convert", [
  "-delay",
  "100",
  ...frames,
  "+dither",
  "-colors",
  "128",
  "-layers",
  "Optimize",
  "docs/player.gif",
]);
rmSync(folder, { recursive: true });

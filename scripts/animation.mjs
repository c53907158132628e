// Films the real player for the README. Needs ImageMagick.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.mjs";

const WRONG = readFileSync("tests/mistakes/coins.cpp", "utf8").replace(/^.*\n/, "");
const SURE = `n, x = map(int, input().split())
coins = list(map(int, input().split()))
best = [0] + [x + 1] * x
for c in coins:
    for s in range(c, x + 1):
        best[s] = min(best[s], best[s - c] + 1)
print(best[x] if best[x] <= x else -1)`;
const LESSON_EVENTS = 8;

const folder = mkdtempSync(join(tmpdir(), "gaam-film-"));
const server = spawn("node", ["bin/gaam.js", "serve", "--port", "0", "--json"]);
const { url } = JSON.parse(await once(server.stdout, "data"));
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 1360, height: 800 }, reducedMotion: "reduce" });
const frames = [];
async function film(seconds) {
  const path = join(folder, `${frames.length}.png`);
  await page.screenshot({ path });
  frames.push("-delay", `${100 * seconds}`, path);
}
const press = (name) => page.getByRole("button", { name, exact: true }).click();

page.setDefaultTimeout(200_000);
await page.goto(`${url}en/playground/`, { waitUntil: "networkidle" });
await press("Edit");
await page.locator(".cm-content").fill(WRONG);
await page.getByRole("tab", { name: "Find a failing input" }).click();
await page.getByLabel("The input looks like").selectOption("target");
await page.locator(".code-field .cm-content").first().fill(SURE);
await page.waitForTimeout(1000);
await film(3);
await press("Search");
await press("Download");
await page.locator(".found").waitFor();
await film(3);
await press("Open at the wrong step");
await page.locator(".picture > .verdict").waitFor();
await page.waitForTimeout(500);
await film(3);

await page.goto(`${url}fa/tromino/?step=5`, { waitUntil: "networkidle" });
for (let event = 0; event < LESSON_EVENTS; event++) {
  const before = page.url();
  await page.keyboard.press("Shift+ArrowRight");
  await page.waitForURL((now) => now.href !== before);
  await film(0.8);
}
await browser.close();
server.kill();
execFileSync("convert", [...frames, "+dither", "-colors", "128", "-layers", "Optimize", "docs/player.gif"]);
rmSync(folder, { recursive: true });

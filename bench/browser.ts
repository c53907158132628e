import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { type Browser, chromium, type Page } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.mjs";
import { fragmentFor } from "../src/player/playground/link.ts";
import { type Figure, quantile } from "./figures.ts";

const SEEKS = 200;
const DESKTOP = { viewport: { width: 1440, height: 900 } };
const LONG_RUN = `n = 1583
ways = [[1] * n for _ in range(n)]
for i in range(1, n):
    for j in range(1, n):
        ways[i][j] = (ways[i - 1][j] + ways[i][j - 1]) % 1000
`;

/** Moves the slider to scattered steps. Each time runs until the frame after the step is drawn. */
async function seekTimes(page: Page): Promise<number[]> {
  return page.evaluate(async (count) => {
    const slider = document.querySelector("[type=range]") as HTMLInputElement;
    const found: number[] = [];
    for (let seek = 1; seek <= count; seek++) {
      const drawn = new Promise((resolve) => {
        new MutationObserver(resolve).observe(document.querySelector(".position") as Node, {
          subtree: true,
          characterData: true,
        });
      });
      const start = performance.now();
      slider.value = `${1 + Math.floor(((seek * 0.618) % 1) * Number(slider.max))}`;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await drawn;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      found.push(performance.now() - start);
    }
    return found;
  }, SEEKS);
}

async function lessonSeekTimes(browser: Browser, url: string): Promise<number[]> {
  const page = await browser.newPage(DESKTOP);
  await page.goto(url);
  await page.waitForURL(/step=1$/, { timeout: 120_000 });
  return seekTimes(page).finally(() => page.close());
}

/** Records, scrubs and saves a long run in the playground, while timing the page's own frames. */
async function* longRun(browser: Browser, site: string): AsyncGenerator<Figure> {
  const page = await browser.newPage(DESKTOP);
  page.setDefaultTimeout(200_000);
  const program = {
    language: "python",
    source: LONG_RUN,
    stdin: "",
    call: "",
    expected: "",
    choices: {},
    step: undefined,
  } as const;
  await page.goto(`${site}en/playground/${fragmentFor(program)}`);
  await page.locator(".button.stop").waitFor();
  const frames = await page.evaluateHandle(() => {
    const seen = { longest: 0 };
    const tick = (last: number) =>
      requestAnimationFrame((now) => {
        seen.longest = Math.max(seen.longest, now - last);
        tick(now);
      });
    tick(performance.now());
    return seen;
  });
  const save = page.getByRole("button", { name: "Save run" });
  let start = performance.now();
  await save.waitFor();
  const steps = Number(await page.getByRole("slider").getAttribute("max")).toLocaleString("en");
  yield {
    what: `Recording ${steps} steps of Python in the playground`,
    value: (performance.now() - start) / 1000,
    unit: "s",
  };
  yield {
    what: "Seeking and drawing in them, median",
    value: quantile(await seekTimes(page), 0.5),
    unit: "ms",
  };
  start = performance.now();
  const [download] = await Promise.all([page.waitForEvent("download"), save.click()]);
  yield {
    what: `Saving them, as ${Math.round(statSync(await download.path()).size / 1e6)} MB`,
    value: (performance.now() - start) / 1000,
    unit: "s",
  };
  yield {
    what: "The page's longest frame through all that",
    value: await frames.evaluate(({ longest }) => longest),
    unit: "ms",
    atMost: 250,
  };
  await page.close();
}

async function pageBytes(browser: Browser, url: string): Promise<number> {
  const context = await browser.newContext();
  const urls = new Set<string>();
  context.on("request", (request) => urls.add(request.url()));
  await (await context.newPage()).goto(url, { waitUntil: "networkidle" });
  await context.close();
  const responses = await Promise.all([...urls].map((each) => fetch(each)));
  return responses.reduce((sum, response) => sum + Number(response.headers.get("content-length")), 0);
}

export async function* inBrowser(): AsyncGenerator<Figure> {
  const server = spawn("node", ["bin/gaam.js", "serve", "--port", "0", "--json"]);
  const browser = await chromium.launch(launchOptions());
  try {
    const { url } = JSON.parse(String(await once(server.stdout, "data")));
    const sizes: number[] = [];
    for (const slug of ["tromino", "bishops", "dijkstra"])
      sizes.push(await pageBytes(browser, `${url}fa/${slug}/`));
    yield {
      what: "The heaviest lesson page, gzipped, with fonts",
      value: Math.max(...sizes) / 1000,
      unit: "kB",
      atMost: 300,
    };
    const [small, large] = [
      await lessonSeekTimes(browser, `${url}en/tromino/?k=3`),
      await lessonSeekTimes(browser, `${url}en/tromino/?k=7`),
    ];
    for (const [name, share] of [
      ["median", 0.5],
      ["95th percentile", 0.95],
    ] as const) {
      const baseline = { what: "k = 3", value: quantile(small, share) };
      yield {
        what: `Seeking and drawing at k = 7, ${name}`,
        value: quantile(large, share),
        unit: "ms",
        baseline,
      };
    }
    yield* longRun(browser, url);
  } finally {
    await browser.close();
    server.kill();
  }
}

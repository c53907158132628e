import { spawn } from "node:child_process";
import { once } from "node:events";
import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.mjs";
import { type Figure, quantile } from "./figures.ts";

const SEEKS = 200;

/** Moves the slider to scattered steps. Each time runs until the frame after the step is drawn. */
async function seekTimes(browser: Browser, url: string): Promise<number[]> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(url);
  await page.waitForURL(/step=1$/, { timeout: 120_000 });
  const times = await page.evaluate(async (count) => {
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
  await page.close();
  return times;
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
      await seekTimes(browser, `${url}en/tromino/?k=3`),
      await seekTimes(browser, `${url}en/tromino/?k=7`),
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
  } finally {
    await browser.close();
    server.kill();
  }
}

// A cheap phone. Chromium can slow a page's own thread, but not its workers.
import { readFileSync } from "node:fs";
import type { Browser, Page } from "@playwright/test";
import { slowLink } from "../scripts/slow-link.mjs";
import { bytesOf, inChromium, PHONE, playgroundFor, renderers } from "./chromium.ts";
import { quantile } from "./figures.ts";

const STEPS = 30;
const VISITS = 3;

/**
 * In the page: notes when the first step has been painted, presses Next from then on, and notes the same of the
 * second. A slow device first paints the bar alone, so the browser's own mark of its first paint is too early.
 */
async function pressFromTheStart(): Promise<void> {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const step = () => Number(document.querySelector<HTMLInputElement>(".timeline input")?.value ?? 0);
  do await new Promise(requestAnimationFrame);
  while (step() < 1);
  await new Promise((resolve) => setTimeout(resolve));
  performance.mark("shown");
  while (step() < 2) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    if (step() < 2) await new Promise((resolve) => setTimeout(resolve, 100));
  }
  await painted();
  performance.mark("stepped");
}

/** From a press until the frame with its step has been painted. */
function stepTimes(page: Page): Promise<number[]> {
  return page.evaluate(async (count) => {
    const times: number[] = [];
    let drawn = () => {};
    const changes = { subtree: true, characterData: true };
    new MutationObserver(() => drawn()).observe(document.querySelector(".position") as Node, changes);
    while (times.length < count) {
      await new Promise((resolve) => setTimeout(resolve, 400));
      const start = performance.now();
      await new Promise<void>((resolve) => {
        drawn = resolve;
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
      });
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      times.push(performance.now() - start);
    }
    return times;
  }, STEPS);
}

async function visit(browser: Browser, url: string) {
  await fetch(url);
  const link = await slowLink(new URL(url), { bitsASecond: 400_000, delayMs: 150 });
  const page = await browser.newPage(PHONE);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await page.addInitScript(pressFromTheStart);
  await page.goto(new URL(new URL(url).pathname, link.url).href, { waitUntil: "commit" });
  const whole = await page.evaluate(async () => {
    while (!document.querySelector(".player[aria-busy=false]"))
      await new Promise((resolve) => setTimeout(resolve, 100));
    return performance.now() / 1000;
  });
  const step = quantile(await stepTimes(page), 0.5);
  const [shown = 0, stepped = 0] = await page.evaluate(() =>
    ["shown", "stepped"].map((name) => Number(performance.getEntriesByName(name)[0]?.startTime) / 1000),
  );
  await page.close();
  link.stop();
  return { shown, stepped, whole, step };
}

export const phone = inChromium(async function* (browser, site) {
  for (const slug of ["dijkstra", "knapsack"]) {
    // The first visit has the server make the page's files.
    await visit(browser, `${site}fa/${slug}/`);
    const visits: Awaited<ReturnType<typeof visit>>[] = [];
    while (visits.length < VISITS) visits.push(await visit(browser, `${site}fa/${slug}/`));
    const [shown, stepped, whole, step] = (["shown", "stepped", "whole", "step"] as const).map((name) =>
      quantile(
        visits.map((each) => each[name]),
        0.5,
      ),
    );
    const baseline = { what: "its first step on show", value: shown };
    yield {
      what: `On a cheap phone, ${slug} is stepped after`,
      value: stepped,
      unit: "s",
      baseline,
      atMost: 1.5,
    };
    yield { what: "At the slowest", value: Math.max(...visits.map((each) => each.stepped)), unit: "s" };
    yield { what: "Its whole run is there after", value: whole, unit: "s", baseline };
    yield { what: "A step, until painted", value: step, unit: "ms" };
  }
});

export const compiling = inChromium(async function* (browser, site) {
  const page = await browser.newPage(PHONE);
  const [source, stdin] = ["cpp", "in"].map((ending) =>
    readFileSync(`tests/cases/contest_macros.${ending}`, "utf8"),
  );
  const urls = new Set<string>();
  page.setDefaultTimeout(300_000);
  await page.goto(site + playgroundFor("cpp", source ?? "", stdin));
  page.context().on("request", (request) => request.url().startsWith(site) && urls.add(request.url()));
  await page.getByRole("button", { name: "Download" }).click();
  const start = performance.now();
  await page.locator(".listing", { hasText: "#define" }).waitFor();
  const seconds = (performance.now() - start) / 1000;
  yield {
    what: "The first download for one's own C++",
    value: (await bytesOf(urls)) / 1e6,
    unit: "MB",
    atMost: 30,
  };
  yield { what: "From then to its first run, on a fast link", value: seconds, unit: "s" };
  yield {
    what: "The peak memory of a page that compiles a contest program",
    value: Math.max(...(await renderers(browser)).map(({ peak }) => peak)),
    unit: "MB",
    atMost: 500,
  };
});

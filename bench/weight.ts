import type { Browser } from "@playwright/test";
import { BUILT_IN, slugsIn } from "../src/book/book.ts";
import { bytesOf, DESKTOP, inChromium } from "./chromium.ts";

/** The figures that are near come after the run. */
const QUIET_MS = 500;

/**
 * What a new visitor has been sent once the player has started with its worker held back, and once it is
 * whole. A file that is asked for twice is downloaded once.
 */
async function pageBytes(browser: Browser, url: string): Promise<{ toStep: number; whole: number }> {
  const context = await browser.newContext({ ...DESKTOP, serviceWorkers: "block" });
  const [page, urls] = [await context.newPage(), new Set<string>()];
  context.on("requestfinished", (request) => urls.add(request.url()));
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await context.route(/\/assets\/worker-/, (route) => released.then(() => route.continue()));
  await Promise.all([page.waitForRequest(/\/assets\/worker-/), page.goto(url)]);
  await page.keyboard.press("ArrowRight");
  await page.locator("[type=range]").evaluate(async (slider: HTMLInputElement) => {
    while (slider.value !== "2") await new Promise(requestAnimationFrame);
    await document.fonts.ready;
  });
  const toStep = await bytesOf(urls);
  release();
  await page.locator(".player[aria-busy=false]").waitFor();
  await page.waitForTimeout(QUIET_MS);
  await context.close();
  return { toStep, whole: await bytesOf([...urls, new URL("../../sw.js", url).href]) };
}

export const weight = inChromium(async function* (browser, site) {
  const pages = [];
  for (const slug of await slugsIn(BUILT_IN))
    pages.push({ slug, ...(await pageBytes(browser, `${site}fa/${slug}/`)) });
  for (const [kind, what, atMost] of [
    ["toStep", "To step the heaviest lesson", 150],
    ["whole", "All of the heaviest lesson's page", 200],
  ] as const) {
    const heaviest = pages.reduce((most, page) => (page[kind] > most[kind] ? page : most));
    yield {
      what: `${what} (${heaviest.slug}), gzipped, with fonts`,
      value: heaviest[kind] / 1000,
      unit: "kB",
      atMost,
    };
  }

  const front = await browser.newPage({ ...DESKTOP, serviceWorkers: "block" });
  const urls = new Set<string>();
  front.on("requestfinished", (request) => urls.add(request.url()));
  await front.goto(`${site}fa/`, { waitUntil: "networkidle" });
  yield { what: "The front page", value: (await bytesOf(urls)) / 1000, unit: "kB" };
});

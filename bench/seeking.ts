import { statSync } from "node:fs";
import type { Page } from "@playwright/test";
import { DESKTOP, inChromium, open, playgroundFor } from "./chromium.ts";
import { quantile } from "./figures.ts";

const SEEKS = 200;
const FRAME_MS = 1000 / 60;

const table = (side: number) => `n = ${side}
ways = [[1] * n for _ in range(n)]
for i in range(1, n):
    for j in range(1, n):
        ways[i][j] = (ways[i - 1][j] + ways[i][j - 1]) % 1000
`;

/** Moves the slider to scattered steps. For each: the time until it is laid out, and until it has been painted. */
function seekTimes(page: Page): Promise<{ laidOut: number[]; painted: number[] }> {
  return page.evaluate(async (count) => {
    const slider = document.querySelector("[type=range]") as HTMLInputElement;
    const times = { laidOut: [] as number[], painted: [] as number[] };
    let drawn = () => {};
    new MutationObserver(() => drawn()).observe(document.querySelector(".position") as Node, {
      subtree: true,
      characterData: true,
    });
    for (let seek = 1; seek <= count; seek++) {
      // So that the last picture's painting, which has no card to do it here, does not take this one's cores.
      await new Promise((resolve) => setTimeout(resolve, 50));
      const start = performance.now();
      await new Promise<void>((resolve) => {
        drawn = resolve;
        slider.value = `${1 + Math.floor(((seek * 0.618) % 1) * Number(slider.max))}`;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      });
      document.body.getBoundingClientRect();
      times.laidOut.push(performance.now() - start);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      times.painted.push(performance.now() - start);
    }
    return times;
  }, SEEKS);
}

export const seeking = inChromium(async function* (browser, site) {
  const page = await browser.newPage(DESKTOP);
  const save = page.getByRole("button", { name: "Save run" });
  async function record(side: number): Promise<string> {
    await page.goto("about:blank");
    await open(page, site + playgroundFor("python", table(side)));
    await page.waitForFunction(
      (least) => Number(document.querySelector<HTMLInputElement>("[type=range]")?.max) > least,
      2 * (side - 1) ** 2,
    );
    await save.and(page.locator(":enabled")).waitFor();
    return Number(await page.getByRole("slider").getAttribute("max")).toLocaleString("en");
  }
  const few = await record(71);
  const short = await seekTimes(page);
  let start = performance.now();
  const many = await record(2236);
  yield {
    what: `Recording ${many} steps of Python in the playground`,
    value: (performance.now() - start) / 1000,
    unit: "s",
  };
  const long = await seekTimes(page);
  for (const [kind, what] of [
    ["laidOut", "Seeking and drawing in them"],
    ["painted", "The same, until painted"],
  ] as const) {
    const baseline = { what: `in ${few} steps`, value: quantile(short[kind], 0.5) };
    yield { what: `${what}, median`, value: quantile(long[kind], 0.5), unit: "ms", baseline, atMost: 2 };
    yield {
      what: `${what}, 95th percentile`,
      value: quantile(long[kind], 0.95),
      unit: "ms",
      atMost: Math.ceil(FRAME_MS),
    };
  }
  start = performance.now();
  const [download] = await Promise.all([page.waitForEvent("download"), save.click()]);
  yield {
    what: `Saving them, as ${Math.round(statSync(await download.path()).size / 1e6)} MB`,
    value: (performance.now() - start) / 1000,
    unit: "s",
  };
});

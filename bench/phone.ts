// A cheap phone. Chromium can slow a page's own thread, but not its workers.
import { readFileSync } from "node:fs";
import { inChromium, playgroundFor, renderers } from "./chromium.ts";
import { slowLink } from "./slow-link.ts";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const phone = inChromium(async function* (browser, site) {
  await fetch(`${site}fa/dijkstra/`);
  const link = await slowLink(new URL(site), { bitsASecond: 400_000, delayMs: 150 });
  const page = await browser.newPage(PHONE);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
  let start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  await page.goto(`${link.url}fa/dijkstra/`, { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
  yield { what: "On a cheap phone, a lesson's first step is on show after", value: seconds(), unit: "s" };
  await page.locator(".player[aria-busy=false]").waitFor();
  yield { what: "It can be stepped after", value: seconds(), unit: "s" };
  start = performance.now();
  for (let step = 2; step <= 21; step++) {
    await page.keyboard.press("ArrowRight");
    await page.waitForFunction((wanted) => location.search.endsWith(`step=${wanted}`), step);
  }
  yield { what: "A step takes", value: (1000 * seconds()) / 20, unit: "ms" };
  await page.close();
  link.stop();

  const compiling = await browser.newPage(PHONE);
  const [source, stdin] = ["cpp", "in"].map((ending) =>
    readFileSync(`tests/cases/contest_macros.${ending}`, "utf8"),
  );
  compiling.setDefaultTimeout(300_000);
  await compiling.goto(site + playgroundFor("cpp", source ?? "", stdin));
  await compiling.getByRole("button", { name: "Download" }).click();
  await compiling.locator(".listing", { hasText: "#define" }).waitFor();
  yield {
    what: "The peak memory of a page that compiles a contest program",
    value: Math.max(...(await renderers(browser)).map(({ peak }) => peak)),
    unit: "MB",
  };
});

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { folderWith, writeFiles } from "../support/folders.ts";
import { sieveFiles } from "../support/tutorial.ts";
import { button, expectAccessible, expectStep, narration, open, type } from "./fixtures.ts";
import { ownHost } from "./host.ts";
import { editor, output, paste, toEnd, write } from "./playground.ts";

const test = base.extend({ ...ownHost, serviceWorkers: "allow" });

const part = (page, name) => page.getByRole("region", { name, exact: true });

async function save(page, name) {
  await button(part(page, name), "Save").click();
  await expect(part(page, name)).toContainText("Saved", { timeout: 200_000 });
}

const versionOf = (page) =>
  page
    .locator("meta[name=gaam]")
    .getAttribute("content")
    .then((stamp) => stamp.split(" ")[0]);
const expectKept = (page) =>
  expect
    .poll(() => page.evaluate(async () => (await caches.match(`${location.pathname}index.html`))?.ok))
    .toBe(true);

test("a saved book works with the server stopped: a new input, new Python and C++, and a PDF", {
  tag: "@sweep",
}, async ({ page, site }) => {
  // The whole book is some two thousand files.
  test.slow();
  await page.goto("en/offline/");
  await expect(part(page, "Python")).toContainText(/\d MB/);
  await expectAccessible(page);
  for (const name of ["The book", "Python", "The C++ compiler", "The PDF engine"]) await save(page, name);
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.stop();

  await open(page, "en/hanoi/");
  await type(page, "n", "5");
  await expect(page.locator(".description")).toContainText("5 discs");
  await page.locator(".bar .export").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download PDF").click()]);
  expect(readFileSync(await file.path(), "latin1")).toMatch(/^%PDF/);

  await open(page, "en/playground/");
  await write(page, "print(6 * 7)");
  await toEnd(page);
  await expect(output(page)).toContainText("42");
  await button(page, "Edit").click();
  await button(page, "C++").click();
  await write(page, '#include <cstdio>\nint main() {\n  printf("%d", 7 * 8);\n}');
  await toEnd(page);
  await expect(output(page)).toContainText("56");
});

test("what was opened is kept unasked, and the site can be installed", async ({ page, site, context }) => {
  await open(page, "fa/bfs/");
  await expectKept(page);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data)]).toMatchObject([[], { display: "standalone", dir: "rtl" }]);
  site.stop();
  await open(page, "fa/bfs/?step=last");
  await expect(narration(page)).toContainText("صف خالی است");
  await page.goto("en/dfs/");
  await expect(page.getByText("this page has not been saved")).toBeVisible();
});

test("a saved page opens however its address is spelt", { tag: "@sweep" }, async ({
  page,
  site,
  baseURL,
}) => {
  await page.goto("./");
  await page.waitForURL("**/fa/");
  await expectKept(page);
  await open(page, "fa/bfs/");
  await expectKept(page);
  site.stop();
  for (const spelling of ["bfs", "bfs/index.html", "bfs/index.html/", "bfs/index", "/bfs//", "%62fs/"]) {
    await open(page, `fa/${spelling}?step=3#article`);
    await expectStep(page, 3);
    expect(page.url()).toMatch(/\/book\/fa\/bfs\/\?.*#article$/);
  }
  for (const spelling of ["fa", "fa/index.html", "index.html", "./"]) {
    await page.goto(spelling, { waitUntil: "commit" });
    await expect(page).toHaveURL(`${baseURL}fa/`);
    await expect(page.getByRole("searchbox")).toBeVisible();
  }
  await page.goto("fa/dfs");
  await expect(page.getByText("this page has not been saved")).toBeVisible();
});

/** Ends a file halfway as though it were whole, as a connection that gives no length does. */
const cutShort = (site, name) => (path, response) => {
  if (!name.test(path)) return false;
  const file = readFileSync(join(site.folder, path));
  return response.writeHead(200).end(file.subarray(0, file.length / 2)) !== undefined;
};

const keptFiles = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open(`gaam ${location.origin}/book/ files`);
    return (await cache.keys()).map(({ url }) => url).join(" ");
  });

test("an engine or a run that is cut short is neither used nor kept, and the service worker carries none of it", {
  tag: "@sweep",
}, async ({ page, site, context }) => {
  const carried = [];
  context.on("response", (response) => response.fromServiceWorker() && carried.push(response.url()));
  await open(page, "en/hanoi/");
  await expectKept(page);
  const before = await keptFiles(page);
  site.intercept = cutShort(site, /\.gaam$/);
  await page.goto("en/bishops/");
  await expect(page.getByRole("alert")).toContainText("The run could not be downloaded");
  await page.goto("en/hanoi/");
  site.intercept = cutShort(site, /stdlib/);
  await type(page, "n", "7");
  await expect(page.getByRole("alert")).toContainText("Python could not be downloaded");
  expect(await keptFiles(page)).not.toContain("stdlib");
  site.intercept = () => false;
  await button(page, "Try again").click();
  await expect(page.locator(".description")).toContainText("7 discs");
  expect([before.includes("/python/"), (await keptFiles(page)).includes("stdlib")]).toEqual([false, true]);
  expect(carried.join()).toMatch(/\.js/);
  expect(carried.join()).not.toMatch(/\.bin/);
  await open(page, "en/bishops/");

  site.stop();
  await open(page, "en/hanoi/?n=6");
  await expect(page.locator(".description")).toContainText("6 discs");
});

test("a worker's own worker that did not arrive starts on a retry", async ({ page, site }) => {
  site.intercept = (path, response) => path.includes("/assets/runner-") && response.destroy();
  await page.goto("en/hanoi/?n=2&code=cpp");
  await expect(page.getByRole("alert")).toContainText("Part of this page could not be downloaded");
  site.intercept = () => false;
  await button(page, "Try again").click();
  await expect(page.locator(".description")).toContainText("2 discs");
});

test("a damaged engine in the reader's copy is replaced", async ({ page, site }) => {
  await page.goto("en/offline/");
  await save(page, "Python");
  const url = (await keptFiles(page)).split(" ").find((each) => each.includes("stdlib"));
  await page.evaluate(async (damaged) => {
    const cache = await caches.open(`gaam ${location.origin}/book/ files`);
    await cache.put(damaged, new Response((await (await cache.match(damaged)).blob()).slice(0, 1000)));
  }, url);
  await open(page, "en/hanoi/?n=7");
  await expect(page.locator(".description")).toContainText("7 discs");
  expect(site.asked.filter((path) => path.includes("/python/") && !path.includes("stdlib"))).toHaveLength(2);
  expect(site.asked.filter((path) => path.includes("stdlib"))).toHaveLength(2);
});

test("a download that is cut, or answered by a filter, is tried again for what is missing", async ({
  page,
  site,
}) => {
  await page.goto("en/offline/");
  const python = part(page, "Python");
  const faults = [
    (response) => response.writeHead(200, { "content-length": 1e6 }).write("half", () => response.destroy()),
    (response) => response.writeHead(200).end("<html>This site is blocked.</html>"),
    (response, path) => cutShort(site, /./)(path, response),
  ];
  for (const [index, fault] of faults.entries()) {
    site.intercept = (path, response) => path.includes("stdlib") && fault(response, path) !== undefined;
    await python.getByRole("button").click();
    await expect(python.getByRole("alert")).toContainText("The download stopped");
    await expect(button(python, "Try again")).toBeVisible();
    if (index === 0) site.asked.length = 0;
  }
  site.intercept = () => false;
  await button(python, "Try again").click();
  await expect(python).toContainText("Saved");
  expect(site.asked).toEqual([expect.stringContaining("stdlib")]);
  await button(python, "Remove").click();
  await expect(python).toContainText("MB");
  const hasPlayer = async () => {
    const kept = await (await caches.open(`gaam ${location.origin}/book/ files`)).keys();
    return [/assets\/page-/, /\/python\//].map((name) => kept.some(({ url }) => name.test(url)));
  };
  expect(await page.evaluate(hasPlayer), "the pages' scripts stay").toEqual([true, false]);
});

test("an update keeps a draft and the runtime, and comes whole or not at all", { tag: "@sweep" }, async ({
  page,
  site,
  context,
}) => {
  const files = sieveFiles("plain");
  const folder = folderWith(files);
  site.folder = folderWith();
  const publish = () =>
    execFileSync("node", ["bin/gaam.js", "build", folder, "-o", join(site.folder, "book")]);
  /** Waits until the updater that `start` leads to has done what it can. */
  const updating = async (tab, start) => {
    const ended = new Promise((resolve) =>
      tab.on("worker", (worker) => worker.url().includes("updater") && worker.on("close", resolve)),
    );
    await start();
    await ended;
  };
  publish();
  await page.goto("en/offline/");
  for (const name of ["The book", "Python"]) await save(page, name);
  await open(page, "en/sieve/");
  const first = await versionOf(page);
  await button(page, "Edit").click();
  await paste(page, "def sieve(n):\n    return 1000 + n");

  writeFiles(folder, {
    "sieve/en.md": files["sieve/en.md"]
      .replace("default: 15", "default: 12")
      .replace("The sieve", "The new sieve"),
  });
  publish();
  site.asked.length = 0;
  site.intercept = (path, response) => path.includes("/lessons/") && response.destroy().destroyed;
  await updating(page, () =>
    page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update())),
  );
  const other = await context.newPage();
  await updating(other, () => open(other, "en/sieve/"));
  expect(await versionOf(other)).toBe(first);

  site.intercept = () => false;
  await updating(other, () => open(other, "en/sieve/"));
  expect(await versionOf(other)).toBe(first);
  await other.close();
  expect(site.asked.filter((path) => path.includes("/python/"))).toEqual([]);
  site.stop();
  // The open page goes on as it was.
  await button(page, "Run").click();
  await expect(page.locator(".listing")).toContainText("1000 + n");
  await open(page, "en/sieve/");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("The new sieve");
  await expect(page.locator(".narration")).toContainText("sieve(12)");
  await button(page, "Edit").click();
  await expect(editor(page)).toContainText("1000 + n");
  await expect.poll(() => page.evaluate(() => caches.keys().then(String))).not.toContain(first);
});

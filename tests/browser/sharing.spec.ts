// The ways in which a run leaves the site, and a site without what HTTPS gives.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { folderWith, writeFiles } from "../support/folders.ts";
import { sieveFiles } from "../support/tutorial.ts";
import { button, expectAccessible, expectStep, narration, open, type } from "./fixtures.ts";
import { host } from "./host.ts";
import { linkTo, output, toEnd } from "./playground.ts";
import { serving } from "./serving.ts";

const at = (path) => process.env.SITE_URL + path;
const gaam = (...words) => execFileSync("node", ["bin/gaam.js", ...words]);

test("with no service worker, caches or clipboard, lessons run and the code that embeds them is copied", {
  tag: "@sweep",
}, async ({ page }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.addInitScript(() => {
    for (const name of ["serviceWorker", "clipboard", "storage", "deviceMemory"])
      delete Navigator.prototype[name];
    for (const name of ["subtle", "randomUUID"]) delete Crypto.prototype[name];
    delete window.caches;
    addEventListener("copy", () => Object.assign(window, { copied: document.activeElement.value }));
  });
  const embedCode = async () => {
    await button(page, "Embed").click();
    return (await page.waitForFunction("window.copied")).jsonValue();
  };
  await page.goto(at("en/offline/"));
  await expect(page.getByRole("alert")).toContainText("needs HTTPS");
  await open(page, at("en/hanoi/"));
  await button(page, "C++").click();
  await type(page, "n", "5");
  await expect(page.locator(".description")).toContainText("5 discs");
  await button(page, "Next step").click();
  await expectStep(page, 2);
  const lesson = await embedCode();
  await page.goto(at(linkTo({ source: "print(6 * 7)" })));
  await toEnd(page);
  await expect(output(page)).toContainText("42");
  const program = await embedCode();

  const blog = await host(folderWith({ "index.html": `<title>Blog</title>${lesson}${program}` }));
  await page.goto(blog.origin);
  const [first, second] = [0, 1].map((index) => page.frameLocator("body > iframe").nth(index));
  await expect(first.locator(".description")).toContainText("5 discs");
  await expectStep(first, 2);
  await expect(first.locator(".bar")).toBeHidden();
  await expect(first.getByRole("link", { name: "Open in full" })).toBeVisible();
  await expect(output(second)).toContainText("42");
  blog.stop();
  expect(errors).toEqual([]);
});

test("a run in one file plays from the disk, with no request, and keeps a program's text as text", async ({
  page,
}) => {
  const folder = folderWith({ "a.py": 'a = [3, 1]\na.sort()\nprint("</script><h1>no")' });
  gaam("run", "tromino", "k=2", "--lang", "fa", "-o", join(folder, "run.html"));
  gaam("trace", join(folder, "a.py"), "--step", "2", "-o", join(folder, "a.html"));
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page, pathToFileURL(join(folder, "run.html")).href);
  await page.keyboard.press("End");
  await expect(narration(page)).toContainText("۵ کاشی");
  await expectAccessible(page);
  await open(page, pathToFileURL(join(folder, "a.html")).href);
  await expectStep(page, 2);
  await page.keyboard.press("End");
  await expect(output(page)).toContainText("</script><h1>no");
  expect(requests.filter((url) => !/^data:|\.html$/.test(url))).toEqual([]);
});

test("serve reloads on each save, shows a mistake, and comes back to the same step", async ({ page }) => {
  const files = sieveFiles("plain");
  const folder = folderWith(files);
  const editAndMend = async (url) => {
    await open(page, `${url}en/sieve/?step=9`);
    writeFiles(folder, { "sieve/listing.py": files["sieve/listing.py"].replace("= []", "= 0") });
    await expect(page.getByRole("alert")).toContainText("listing.py:6");
    await expect(page.locator("mark")).toContainText("primes.append(p)");
    writeFiles(folder, files);
    await expectStep(page, 9);
  };
  await serving(folder, editAndMend, ["--host", "127.0.0.1"]);
});

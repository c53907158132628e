import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import {
  button,
  expect,
  expectAccessible,
  expectStep,
  narration,
  open,
  PHONE,
  test,
  type,
  usedPython,
} from "./fixtures.ts";

const usedCompiler = (requests) => requests.some((request) => request.url().includes("/cpp/"));

test("a lesson's C++ tab runs a new input for one small download, with no compiler and no Python", async ({
  page,
  requests,
}) => {
  await open(page, "en/bishops/");
  const before = requests.length;
  await button(page, "C++").click();
  await expect(page.locator(".listing")).toContainText("__int128");
  await type(page, "n", "16");
  await type(page, "k", "15");
  await expect(page).toHaveURL(/\?n=16&k=15&code=cpp&step=1$/);
  await page.getByRole("slider").press("End");
  await expect(narration(page)).toContainText("19,996,779,637,600,237,056");
  await expectAccessible(page);

  expect([usedPython(requests), usedCompiler(requests)]).toEqual([false, false]);
  const urls = new Set(requests.slice(before).map((request) => request.url()));
  const bodies = await Promise.all([...urls].map(async (url) => (await page.request.get(url)).body()));
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(150_000);

  await page.reload();
  await expect(narration(page)).toContainText("19,996,779,637,600,237,056");
});

test("changing the listing keeps the event, and so do the article's links and Back", async ({ page }) => {
  await open(page, "en/tromino/");
  for (let event = 0; event < 5; event++) await page.getByRole("slider").press("Shift+ArrowRight");
  await expect(page.locator(".counters")).toContainText("5 of 21");
  const [sentence, step] = [
    await narration(page).innerText(),
    await page.getByRole("slider").getAttribute("aria-valuenow"),
  ];
  await button(page, "C++").click();
  await expect(button(page, "C++")).toHaveAttribute("aria-pressed", "true");
  await expect(narration(page)).toHaveText(sentence);
  await page.locator("a[data-run='centre:1']").first().click();
  await expect(narration(page)).toContainText(/tile 1\b/i);
  await expect(page).toHaveURL(/code=cpp&step=\d+$/);
  await page.goBack();
  await page.goBack();
  await expect(button(page, "Python")).toHaveAttribute("aria-pressed", "true");
  await expectStep(page, step);
});

test("no file of the site is too large for the hosts that stop at 25 MB", () => {
  const folder = process.env.SITE_FOLDER;
  const sizes = readdirSync(folder, { recursive: true }).map((path) => statSync(join(folder, path)).size);
  expect(Math.max(...sizes)).toBeLessThan(25e6);
});

test.describe("on a phone that saves data", () => {
  test.use(PHONE);

  test("the reader is offered C++ in place of downloading Python", async ({ page, requests }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "connection", { value: { saveData: true } }),
    );
    await open(page, "fa/tromino/");
    await type(page, "row", "7");
    await page.getByRole("button", { name: /به‌جایش/ }).click();
    await expect(page).toHaveURL(/\?k=3&row=7&col=5&code=cpp&step=1$/);
    expect(usedPython(requests)).toBe(false);
  });
});

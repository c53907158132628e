import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { IS_SWEEP } from "../support/sweep.ts";
import { expect, expectAccessible, expectStep, open, PHONE, test, usedPython } from "./fixtures.ts";

const PAGES = IS_SWEEP
  ? readdirSync("lessons")
      .filter((name) => name !== "book.yaml")
      .flatMap((slug) => [`fa/${slug}/`, `en/${slug}/`])
  : ["fa/tromino/", "en/dijkstra/"];

for (const path of PAGES) {
  test(`${path} needs at most 200 kB, and plays its examples and links without Python`, async ({
    page,
    requests,
  }) => {
    await open(page, path);
    await page.waitForLoadState("networkidle");
    // A module that the page and its worker share is asked for twice, but downloaded once.
    const urls = new Set(requests.map((request) => request.url()));
    const bodies = await Promise.all([...urls].map(async (url) => (await page.request.get(url)).body()));
    expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(200_000);
    const examples = page.locator(".examples");
    for (const option of await examples.locator("option:not([hidden])").all()) {
      const before = page.url();
      await examples.selectOption(await option.getAttribute("value"));
      await expect(page).not.toHaveURL(before);
    }
    for (const folded of await page.locator("article summary").all()) await folded.click();
    for (const link of await page.locator("article a[data-run]").all()) {
      await link.click();
      await expectStep(page, new URLSearchParams(await link.getAttribute("href")).get("step"));
    }
    expect(usedPython(requests)).toBe(false);
  });
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    for (const [index, path] of PAGES.entries()) {
      if (!IS_SWEEP && index !== Number(device === "desktop")) continue;
      test(`${path} is accessible, fits the screen and holds still`, async ({ page }) => {
        await page.emulateMedia({ colorScheme: (index + Number(device === "phone")) % 2 ? "dark" : "light" });
        await open(page, path);
        await page.evaluate(() => document.fonts.ready);
        const layout = () =>
          page.evaluate(() => ({
            boxes: [...document.querySelectorAll(".card, .stage, .transport, .timeline")].map((part) =>
              JSON.stringify(part.getBoundingClientRect()),
            ),
            clipped: [
              ...document.querySelectorAll(".narration, .picture > .verdict, .verdict:not(.finding) > p"),
            ]
              .filter((part) => part.scrollHeight > part.clientHeight + 3)
              .map((part) => part.textContent),
            fits:
              document.querySelector(".player").getBoundingClientRect().bottom <= innerHeight &&
              document.documentElement.scrollWidth <= innerWidth,
          }));
        const spills = (link) =>
          link.scrollWidth > link.clientWidth && getComputedStyle(link).overflow === "visible";
        for (const link of await page.locator(".bar a:not(.skip)").all())
          expect(await link.evaluate(spills)).toBe(false);
        const { boxes } = await layout();
        const slider = page.getByRole("slider");
        for (let step = "1"; step !== (await slider.getAttribute("max")); step = await slider.inputValue()) {
          await page.keyboard.press("Shift+ArrowRight");
          await expect(slider).not.toHaveValue(step);
          expect(await layout()).toEqual({ boxes, clipped: [], fits: true });
        }
        await expectAccessible(page);
      });
    }

    test("the front door leads through the catalogue to a lesson, in the chosen theme", async ({ page }) => {
      await page.goto("./");
      await expect(page).toHaveURL(/\/book\/fa\/$/);
      await expectAccessible(page);
      await page.locator(".theme").click();
      await page.getByRole("link", { name: /فیل‌ها/ }).last().click();
      await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 24, 31)");
      await page.locator("header a[rel=next]").click();
      await expect(page.getByRole("heading", { level: 1 })).toContainText(IS_SWEEP ? "سیلابی" : "سطح‌اول");
    });
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the article reads, with its maths, figures and hidden hints", async ({ page }) => {
    await page.goto("en/tromino/");
    await expect(page.locator("article .katex-display").first()).toBeVisible();
    expect(
      await page
        .locator("article figure img")
        .first()
        .evaluate(({ naturalWidth }) => naturalWidth),
    ).toBeGreaterThan(0);
    const hint = page.getByText("Count the squares of each size.");
    await expect(hint).toBeHidden();
    await page.getByText("Hint", { exact: true }).first().click();
    await expect(hint).toBeVisible();
  });
});

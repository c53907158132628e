import { button, expect, expectStep, field, narration, open, test, type } from "./fixtures.ts";
import { editor, finding, output, paste, toEnd, write } from "./playground.ts";

test("the worker that holds the run is killed mid-run, and nothing typed is lost", async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        window.lastWorker = this;
      }
    };
  });
  await open(page, "en/playground/");
  await write(page, "n = 0\nwhile True:\n    n += 1");
  await expect(page.locator(".button.stop")).toBeVisible();
  await page.evaluate("lastWorker.terminate()");
  await expect(page.getByRole("alert")).toContainText("The browser stopped the run");
  await expect(page.locator("iframe")).toHaveCount(0);
  await button(page, "Edit").click();
  await expect(editor(page)).toContainText("while True");
  await write(page, "print(6 * 7)");
  await toEnd(page);
  await expect(output(page)).toContainText("42");

  await open(page, "en/hanoi/?n=3");
  await page.evaluate("lastWorker.terminate()");
  await button(page, "Try again").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Next step").click();
  await expectStep(page, 2);
});

test("Python's own worker is killed mid-run, and the run is made again", { tag: "@sweep" }, async ({
  page,
}) => {
  await open(page, "en/playground/");
  await write(page, "n = 0\nwhile n < 300_000:\n    n += 1\nprint(n)");
  await expect(page.locator(".button.stop")).toBeVisible();
  await page.locator("iframe").evaluate((frame) => frame.remove());
  await toEnd(page);
  await expect(output(page)).toContainText("300000");
  await expect(finding(page)).toHaveCount(0);
});

test("of twenty quick changes, with storage denied, the last is on show", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB", "caches"]) Object.defineProperty(window, name, { get });
  });
  await open(page, "en/insertion-sort/");
  for (let change = 1; change <= 20; change++) await type(page, "values", `${change} 0`);
  await expect(narration(page)).toContainText("insertion_sort([20, 0])");
  await expect(field(page, "values")).toHaveValue("20 0");
  await expect(page).toHaveURL(/values=20\+0/);
});

test("with storage full, a draft still runs, and the reader is told that it is not kept", {
  tag: "@sweep",
}, async ({ page }) => {
  await open(page, "en/playground/");
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await button(page, "Edit").click();
  await paste(page, "print('still here')");
  await expect(page.locator(".toolbar").first()).toContainText("no room to keep");
  await button(page, "Run").click();
  await expect(output(page)).toContainText("still here");
});

import { button, expect, expectStep, field, open, test, type } from "./fixtures.ts";
import { editor, finding, output, paste, toEnd, write } from "./playground.ts";

const noteWorkers = (page) =>
  page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        window.lastWorker = this;
      }
    };
  });

test("the worker that holds the run is killed mid-run, and nothing typed is lost", async ({ page }) => {
  await noteWorkers(page);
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

test("a lesson's new worker keeps the fields and the listing that were on show", async ({ page }) => {
  await noteWorkers(page);
  await open(page, "en/tromino/?k=2&row=1&col=0&code=cpp");
  await type(page, "col", "3");
  await expect(page).toHaveURL(/col=3/);
  await page.evaluate("lastWorker.terminate()");
  await button(page, "Try again").click();
  await type(page, "row", "2");
  await expect(page).toHaveURL(/k=2&row=2&col=3.*code=cpp/);
});

test("Python's own worker is killed mid-run, and the run is made again", { tag: "@sweep" }, async ({
  page,
}) => {
  await open(page, "en/playground/");
  // It must outlast Stop's delay and the frame's end on a quick machine too, so its steps are few and slow.
  await write(page, "n = 0\nfor _ in range(10_000):\n    n += sum(range(40_000))\nprint(n)");
  await expect(page.locator(".button.stop")).toBeVisible();
  await page.locator("iframe").evaluate((frame) => frame.remove());
  // Only a run that was cut short starts another Python.
  await expect(page.locator("iframe")).toHaveCount(1);
  await toEnd(page);
  await expect(output(page)).toContainText(`${(10_000 * 40_000 * 39_999) / 2}`);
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
  await expect(page.locator("[data-picture] text", { hasText: "20" })).toBeVisible();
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

test.describe("when the connection drops", () => {
  test.use({ toleratedErrors: /Failed to load (resource|module script)/ });
  const MISSING = "Part of this page could not be downloaded";

  /** Does `act` with no connection, and tries again, first without one and then with. */
  async function recover(page, act, [missing, retry] = [MISSING, "Try again"]) {
    const refused = page.context().waitForEvent("requestfailed");
    await page.context().route("**/assets/*.js", (route) => route.abort());
    await act();
    await refused;
    await expect(page.getByRole("alert")).toContainText(missing);
    const first = await page.getByRole("alert").elementHandle();
    await button(page, retry).click();
    await first.waitForElementState("hidden");
    await expect(page.getByRole("alert")).toContainText(missing);
    await page.context().unrouteAll();
    await button(page, retry).click();
  }

  test("the editor, a new input and an edit each load on a retry, and what was typed stays", async ({
    page,
  }) => {
    await open(page, "en/hanoi/");
    await recover(page, () => type(page, "n", "7"));
    await expect(page.locator(".description")).toContainText("7 discs");
    await recover(page, () => button(page, "Edit").click());
    await paste(page, "def hanoi(*given):\n    print(6 * 7)");
    await recover(page, () => button(page, "Run").click());
    await expect(page.locator(".listing")).toContainText("6 * 7");
    await expect(field(page, "n")).toHaveValue("7");
  });

  test("two puzzles that share code load on a retry, and say why not in Persian", async ({ page }) => {
    await open(page, "fa/tromino/");
    const [first, second] = await page.locator(".puzzle").all();
    await recover(page, () => first.locator("summary").click(), [
      "بخشی از این صفحه دریافت نشد",
      "تلاش دوباره",
    ]);
    await second.locator("summary").click();
    for (const puzzle of [first, second]) await expect(puzzle.locator(".puzzle-body")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("Predict starts on a retry", async ({ page }) => {
    await open(page, "en/bfs/");
    await recover(page, () => button(page, "Predict").click());
    await expect(page.locator(".prompt")).toBeVisible();
  });

  test("a run at full speed that is retried shows its output", async ({ page }) => {
    await open(page, "en/playground/");
    await button(page, "Edit").click();
    await paste(page, "print(6 * 7)");
    await recover(page, () => button(page, "Full speed").click());
    await expect(page.locator(".executed")).toContainText("42");
  });

  test("the files of a test are read on a retry", async ({ page }) => {
    await open(page, "en/playground/");
    await button(page, "Edit").click();
    await page.getByRole("tab", { name: "Tests" }).click();
    const files = ["seven.in", "seven.out"].map((name) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from("7\n"),
    }));
    await recover(page, () => page.locator(".side input[type=file]").first().setInputFiles(files));
    await expect(page.locator(".side")).toContainText("seven");
  });

  test("printing loads on a retry", async ({ page, context }) => {
    await open(page, "en/hanoi/");
    await context.route("**/assets/*.js", (route) => route.abort());
    await page.locator(".bar .export").click();
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await context.unrouteAll();
    await button(page, "Try again").click();
    await expect(button(page, "Download PDF")).toBeEnabled();
  });

  for (const [name, address] of [
    ["en", "en/hanoi/?step=2"],
    ["worker", "en/hanoi/?step=2"],
    ["program-service", "en/playground/"],
  ])
    test(`a page whose ${name} script did not arrive starts on a retry`, async ({ page, context }) => {
      await context.route(`**/assets/${name}-*.js`, (route) => route.abort());
      await page.goto(address);
      await expect(page.getByRole("alert")).toContainText(MISSING);
      await context.unrouteAll();
      await button(page, "Try again").click();
      await expect(page.locator(".player")).toHaveAttribute("aria-busy", "false");
      await expect(page.getByRole("alert")).toHaveCount(0);
    });

  test("a script that a filter answers for, or that is cut short, is not run, and one that is gone asks for a reload", async ({
    page,
    context,
  }) => {
    await open(page, "en/hanoi/");
    for (const [answer, said] of [
      [{ contentType: "text/html", body: "<h1>Blocked</h1>" }, MISSING],
      [{ status: 404 }, "Reload the page"],
      [{ contentType: "text/javascript", body: "function half() {" }, MISSING],
    ]) {
      await context.route("**/lesson-editor-*.js", (route) => route.fulfill(answer));
      await button(page, "Edit").click();
      await expect(page.getByRole("alert")).toContainText(said);
      await button(page, "Cancel").click();
      await context.unrouteAll();
    }
    await button(page, "Edit").click();
    await expect(editor(page)).toContainText("def hanoi");
  });
});

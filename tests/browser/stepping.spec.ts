import { button, expect, expectAccessible, expectStep, narration, open, PHONE, test } from "./fixtures.ts";

const currentLine = (page) => page.locator(".listing [aria-current] .number");
const rows = (page, panel) => page.locator(`#panel-${panel} .row`);

/** The share of two screenshots' bytes that are far apart. */
const differenceOf = (page, ...images) =>
  page.evaluate(
    async (files) => {
      const [one, other] = await Promise.all(
        files.map(async (bytes) => {
          const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
          const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
          pen.drawImage(image, 0, 0);
          return pen.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      return one.filter((byte, at) => Math.abs(byte - other[at]) > 48).length / one.length;
    },
    images.map((image) => [...image]),
  );

test("a reader steps, scrubs, reloads and switches language", async ({ page }) => {
  await open(page, "fa/tromino/");
  await button(page, "گام بعدی").click();
  await expect(narration(page)).toHaveText("size برابر 8 می‌شود.");
  await expect(currentLine(page)).toHaveText("4");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(narration(page)).toContainText("کاشی ۱ را وسط این مربع");
  await page.keyboard.press("End");
  await expect(narration(page)).toContainText("۲۱ کاشی");

  const slider = page.getByRole("slider");
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width - 9, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 30 });
  await page.mouse.up();
  const step = Number(await slider.inputValue());
  expect(Math.abs(step - Number(await slider.getAttribute("max")) / 2)).toBeLessThan(3);
  await expect(page).toHaveURL(new RegExp(`\\?k=3&row=2&col=5&step=${step}$`));
  await page.reload();
  await expectStep(page, step);
  await page.keyboard.press("ArrowLeft");
  await expectStep(page, step - 1);
  await page.getByRole("link", { name: "English" }).click();
  await expect(page.getByText(`Step ${step - 1} of`)).toBeVisible();
});

test("a step past the end goes to the last step", async ({ page }) => {
  await open(page, "en/bishops/?N=۵&step=99999");
  await expect(narration(page)).toContainText("2,728 ways");
  await expectStep(page, await page.getByRole("slider").getAttribute("max"));
});

test("playing moves by events, and stops at the end", async ({ page }) => {
  await open(page, "en/tromino/?k=2&row=0&col=1");
  await page.keyboard.press("Space");
  await expect(narration(page)).toContainText("Tile 1 goes in the centre");
  await page.getByLabel("Speed").selectOption("16");
  await expect(narration(page)).toContainText("covered with 5 tiles");
  await expect(button(page, "Play")).toBeVisible();
});

test("the listing, the stack and the tree all lead somewhere", async ({ page }) => {
  await open(page, "en/tromino/");
  await page.getByTitle("Run to line 32").click();
  await expect(narration(page)).toHaveText("board[3][3] becomes 1.");
  await page.getByTitle("Run to line 32").click();
  await expect(narration(page)).toHaveText("board[4][3] becomes 1.");
  await button(page, "Back to the previous run of line 32").click();
  await expect(narration(page)).toHaveText("board[3][3] becomes 1.");
  await expect(page.locator(".listing .caller .number")).toHaveText(["7", "22"]);

  await button(page, "board").click();
  await button(page, "[3]").first().click();
  await expect(page.locator("#panel-variables .row.changed")).toHaveText([
    /^board/,
    /^\[3\]/,
    /^\[3\]was None 1/,
  ]);
  await rows(page, "stack").last().click();
  await expect(rows(page, "variables").first()).toHaveText("k 3");

  await page.keyboard.press("End");
  await page.locator("#panel-tree").getByRole("button", { name: "tile([8×8], 4, 4, 0, 4, 3, 11)" }).click();
  await expect(narration(page)).toContainText("This 4 × 4 square has one filled cell, (4, 3).");
});

test("a value is followed back to where it came from", async ({ page }) => {
  await open(page, "en/bishops/?step=last");
  await rows(page, "variables").filter({ hasText: /^ans/ }).getByRole("button").click();
  await expect(rows(page, "origin")).toHaveText([
    /ans = 2728/,
    /D\[9\]\[4\] = 8/,
    /D\[8\]\[0\] = 1/,
    /ans = 2720/,
  ]);
  await rows(page, "origin").nth(1).click();
  await expect(rows(page, "origin")).toHaveText([
    /D\[9\]\[4\] = 8this step/,
    /D\[7\]\[4\] = 0/,
    /D\[7\]\[3\] = 4/,
    /free = 2/,
  ]);
  await expect(currentLine(page)).toHaveText("16");
});

test("a trusted call appears solved, and can be opened", async ({ page }) => {
  await open(page, "en/tromino/");
  await page.getByLabel("Trust the hypothesis").check();
  await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(narration(page)).toContainText("by the hypothesis");
  await expect(page.getByText("Tiles: 6 of 21")).toBeVisible();
  await button(page, "Open this call").click();
  await expect(page.getByText("Tiles: 1 of 21")).toBeVisible();
});

test("an article's link moves the player, and Back returns to the article", async ({ page }) => {
  await open(page, "en/tromino/");
  const link = page.getByRole("link", { name: "they form a tromino" });
  await link.click();
  await expect(narration(page)).toContainText("form an L: tile 1.");
  await expect(narration(page)).toBeInViewport();
  await page.goBack();
  await expect(page.locator(".description")).toContainText("8 × 8");
  await expect(link).toBeInViewport();
});

test("help opens on ?, and the listing can be copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "en/dijkstra/");
  await button(page, "Copy").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^from heapq import.*return graph\n$/s,
  );
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Previous or next event");
  await expectAccessible(page);
});

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1024, height: 768 } });

  test("text is large, and a clicker moves by event", async ({ page }) => {
    await open(page, "en/bishops/");
    await page.keyboard.press("f");
    await page.keyboard.press("PageDown");
    await expect(narration(page)).toContainText("One bishop stands");
    await expect(page).toHaveURL(/&present$/);
    await expect(page.locator(".listing")).toBeHidden();
    await page.getByRole("checkbox", { name: "Code" }).check();
    for (const part of [narration(page), currentLine(page)]) {
      await expect(part).toBeInViewport();
      expect(
        await part.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize)),
      ).toBeGreaterThanOrEqual(24);
    }
    await page.keyboard.press("f");
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the panels are tabs, and every option is within reach", { tag: "@sweep" }, async ({ page }) => {
    await open(page, "en/tromino/");
    await button(page, "Options").tap();
    await page.getByLabel("Step by").selectOption("key");
    await button(page, "Next step").tap();
    await expect(narration(page)).toContainText("Tile 1 goes");
    await button(page, "Options").tap();
    for (const [tab, text] of [
      ["Variables", "cells"],
      ["Stack", "place("],
      ["Tree", "8×8"],
      ["Origin", "board[4][4] = 1"],
    ]) {
      await page.getByRole("tab", { name: tab }).tap();
      await expect(page.locator(".panel:visible")).toContainText(text);
      await expectAccessible(page);
    }
  });
});

test("the first steps need no worker, and are those that the run then has", async ({ page, context }) => {
  const shown = () =>
    page
      .locator(".workspace")
      .evaluate((all) =>
        [".narration", ".canvas", ".listing .current"].map((part) => all.querySelector(part).textContent),
      );
  await open(page, "en/dijkstra/?step=4");
  const expected = await shown();

  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await context.route(/assets\/worker-/, (route) => released.then(() => route.continue()));
  await Promise.all([page.waitForRequest(/assets\/worker-/), page.goto("en/dijkstra/")]);
  for (const key of ["Right", "Right", "Right", "Right", "Left"]) await page.keyboard.press(`Arrow${key}`);
  await expectStep(page, 4);
  await expect(page.locator(".player")).toHaveAttribute("aria-busy", "true");
  expect(await shown()).toEqual(expected);
  // These go past the steps that the page came with.
  for (let press = 0; press < 10; press++) await page.keyboard.press("ArrowRight");
  release();
  await expect(page).toHaveURL(/step=14$/);
});

for (const lesson of ["en/dijkstra/", "fa/tromino/"]) {
  test(`${lesson} is stepped before its player arrives, which then carries on from there`, async ({
    page,
    context,
  }) => {
    const shown = () =>
      page
        .locator(".player")
        .evaluate((all) =>
          [".narration", "[data-picture] g", ".listing .current", "#panel-variables", ".position"].map(
            (part) => all.querySelector(part).textContent,
          ),
        );
    const expected = [];
    for (const step of [1, 2, 3]) {
      await open(page, `${lesson}?step=${step}`);
      expected[step] = await shown();
    }
    let release = () => {};
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await context.route(/assets\/page-/, (route) => released.then(() => route.continue()));
    await page.goto(lesson, { waitUntil: "commit" });
    await expect(page.locator("#article")).toBeAttached();
    const [back, on] = [page.locator(".step-back"), page.locator(".step-on")];
    for (const [press, step] of [
      [() => back.click(), 1],
      [() => on.click(), 2],
      [() => page.keyboard.press("ArrowRight"), 3],
      [() => page.keyboard.press("ArrowLeft"), 2],
      [() => back.click(), 1],
      [() => on.dblclick(), 3],
    ]) {
      await press();
      expect(await shown()).toEqual(expected[step]);
      await expect(page.getByRole("slider")).toHaveValue(`${step}`);
    }
    release();
    await expect(page).toHaveURL(/step=3$/);
    expect(await shown()).toEqual(expected[3]);
    await back.click();
    await expectStep(page, 2);
    expect(await shown()).toEqual(expected[2]);
  });
}

test("a crowded picture is painted while the timeline moves, and can be pressed again once it rests", async ({
  page,
}) => {
  await page.clock.install();
  await open(page, "en/tromino/?k=5&step=last");
  await expect(narration(page)).toContainText("341 tiles");
  const picture = page.locator("[data-picture]");
  const drawn = await picture.screenshot();
  const [slider, last] = [page.getByRole("slider"), await page.getByRole("slider").getAttribute("max")];
  await page.clock.pauseAt(Date.now() + 60_000);
  await slider.fill(`${last - 1}`);
  await slider.fill(last);
  await page.clock.runFor(100);
  await expect(picture.locator("canvas")).toBeVisible();
  expect(await differenceOf(page, drawn, await picture.screenshot())).toBeLessThan(0.01);
  await page.clock.resume();
  await expect(picture.locator("svg")).toBeVisible();
});

test("before the player arrives, a phone's listing follows the current line", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.route(/assets\/page-/, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.goto("fa/bfs/");
  await page.locator(".step-on").dblclick();
  await expect(page.locator(".listing .current")).toContainText("def neighbours");
  await expect(page.locator(".listing .current")).toBeInViewport();
});

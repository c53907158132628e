// The article beside the picture, and finding one's way through the book.
import { button, expect, expectAccessible, expectStep, narration, open, PHONE, test } from "./fixtures.ts";
import { scrollToRest, topOf } from "./scrolling.ts";

const picture = (page) => page.locator("[data-picture]");

/** Presses each link to a step, at this height of the screen, and checks that neither it nor the picture is lost. */
async function pressEveryLink(page, share) {
  for (const link of await page.locator("article a[data-run]:visible").all()) {
    await link.evaluate(scrollToRest, share);
    const before = await topOf(link);
    await link.dispatchEvent("click");
    await expectStep(page, new URL(await link.evaluate(({ href }) => href)).searchParams.get("step") ?? 1);
    await expect(picture(page)).toBeInViewport({ ratio: 1 });
    expect(await topOf(link)).toBeCloseTo(before, 0);
    const isCovered = await link.evaluate((element) => {
      const [{ x, y, width, height }] = element.getClientRects();
      return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(isCovered).toBe(false);
  }
}

test("on a wide screen the player stays beside the article, and marks a name that is pointed at", async ({
  page,
}) => {
  await open(page, "fa/dijkstra/");
  await expect(narration(page)).not.toContainText("dijkstra(");
  await pressEveryLink(page, 0.5);
  await expect(page.getByRole("slider")).toHaveCount(1);
  await expect(page.locator(".listing .current")).toBeInViewport();
  await expectAccessible(page);
  await page.locator("article p code", { hasText: /^dist/ }).first().hover();
  await expect(page.locator(".listing mark").first()).toHaveText("dist");
  await expect(
    picture(page).locator('rect[stroke="var(--readInk)"][stroke-width="2.5"]').first(),
  ).toBeVisible();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.getByRole("heading", { level: 1 })).toBeInViewport();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 740 } });

  test("a link opens a sheet that leaves its paragraph in view, and a swipe closes it", async ({ page }) => {
    await open(page, "fa/knapsack/");
    await pressEveryLink(page, 0.8);
    await pressEveryLink(page, 0.2);
    await expectAccessible(page);
    const y = (await topOf(narration(page))) + 10;
    await page.mouse.move(180, y);
    await page.mouse.down();
    await page.mouse.move(180, y + 90);
    await page.mouse.up();
    await expect(picture(page)).not.toBeInViewport();
    const wide = await page.evaluate(
      () =>
        [document.documentElement, ...document.querySelectorAll(".formula")].filter(
          (each) => each.scrollWidth > each.clientWidth + 2,
        ).length,
    );
    expect(wide).toBe(0);
  });
});

test("figures load as they come near, and then follow the theme", async ({ page, requests }) => {
  await open(page, "en/dijkstra/");
  const figures = page.locator("article figure");
  const last = await figures
    .last()
    .locator("img")
    .evaluate(({ src }) => src);
  expect(requests.map((request) => request.url())).not.toContain(last);
  await figures.last().scrollIntoViewIfNeeded();
  await expect(figures.last().locator("svg.scene")).toBeVisible();
});

test("a lesson has the contents and the search one press away", async ({ page }) => {
  await open(page, "en/dijkstra/");
  await page.getByTitle("Contents").click();
  await expect(page.locator("dialog [aria-current=page]")).toContainText("Dijkstra");
  await expectAccessible(page);
  await page.getByRole("searchbox").fill("napsack problem");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/en\/knapsack\/$/);
});

test("Back keeps the front page's search, and a route leads on from what is done", async ({ page }) => {
  await page.goto("en/");
  await page.getByRole("searchbox").fill("Towers of Hanoi");
  await page.keyboard.press("Enter");
  await expect(page.locator(".player")).toHaveAttribute("aria-busy", "false");
  await button(page, "Last step").click();
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem("gaam.progress.hanoi")))
    .toContain('"isWatched":true');
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("Towers of Hanoi");
  await expect(page.locator(".lesson-card:visible").first()).toHaveAttribute("data-slug", "hanoi");
  await page.getByRole("searchbox").fill("");
  const route = page
    .locator(".route")
    .filter({ has: page.locator('[data-slug="hanoi"]') })
    .first();
  await expect(route.locator(".count")).toHaveText("1");
  await expect(route.locator(".onward")).toContainText("Next:");
});

test("a number that is typed before the scripts arrive is run", async ({ page }) => {
  let resolve = () => {};
  const typed = new Promise((done) => {
    resolve = done;
  });
  await page.route("**/assets/page-*.js", async (route) => typed.then(() => route.continue()));
  await page.goto("en/hanoi/", { waitUntil: "commit" });
  await page.locator(".field input").first().fill("1");
  resolve();
  await expect(page).toHaveURL(/=1/);
});

test("the focus is kept through the editor and the help", async ({ page }) => {
  await open(page, "en/hanoi/");
  await button(page, "Edit").click();
  await expect(page.locator(".cm-content")).toBeFocused();
  await button(page, "Back").click();
  await expect(page.getByRole("slider")).toBeFocused();
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press("?");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("slider")).toBeFocused();
});

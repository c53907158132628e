import {
  button,
  expect,
  expectAccessible,
  expectStep,
  field,
  narration,
  open,
  test,
  type,
  usedPython,
} from "./fixtures.ts";

const description = (page) => page.locator(".description");

test("a new input loads Python behind a progress bar; Back and reload work", async ({
  page,
  context,
  requests,
}) => {
  const held = [];
  await context.route("**/*.wasm.bin", (route) => held.push(route), { times: 1 });
  await open(page, "fa/tromino/?step=40");
  expect(usedPython(requests)).toBe(false);
  await type(page, "row", " ۶\u200f");
  await expect(page.getByRole("progressbar", { name: /دریافت پایتون/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("slider").press("ArrowRight");
  await expectStep(page, 41);
  await held[0].continue();
  await expect(page).toHaveURL(/\?k=3&row=6&col=5&step=1$/);
  await expect(field(page, "row")).toHaveValue("6");

  await page.locator(".picture .target").click({ position: { x: 5, y: 5 } });
  await expect(description(page)).toContainText("(0, 0)");
  await page.goBack();
  await page.reload();
  await expect(description(page)).toContainText("(6, 5)");
  await page.goBack();
  await expect(description(page)).toContainText("(2, 5)");
  await expectStep(page, 41);
});

test("bad input is named beside its field, and the last good run stays", async ({ page, requests }) => {
  await open(page, "en/tromino/?step=40");
  for (const [name, text, message] of [
    ["col", "8", "col must be a whole number from 0 to 7, not 8."],
    ["row", "-1", "row must be a whole number from 0 to 7, not -1."],
    ["k", "2.5", "k must be a whole number from 0 to 7, not 2.5."],
    ["k", "<b>9", "k must be a whole number from 0 to 7, not <b>9."],
  ]) {
    await type(page, name, text);
    await expect(field(page, name)).toHaveAccessibleDescription(message);
    await expect(field(page, name)).toHaveValue(text);
    await expectStep(page, 40);
  }
  await expectAccessible(page);
  expect(usedPython(requests)).toBe(false);
});

test("a bad link says what is wrong, over a run that still plays", async ({ page }) => {
  await open(page, "en/dijkstra/?edges=0+1+-4");
  await expect(page.getByRole("alert")).toContainText("edges: edge 1, 0 1 -4, has a negative weight.");
  await expect(field(page, "edges")).toHaveValue("0 1 -4");
  await button(page, "Next step").click();
  await expectStep(page, 2);
  await open(page, "en/tromino/?size=8&utm_source=chat");
  await expect(page.getByRole("alert")).toContainText("no input called size");
});

test("of many quick changes the last wins, and the largest board zooms", { tag: "@sweep" }, async ({
  page,
}) => {
  await open(page, "en/tromino/");
  for (const k of ["6", "1", "5", "2", "7"]) await type(page, "k", k);
  await expect(description(page)).toContainText("128 × 128");
  await button(page, "Last step").click();
  await expect(narration(page)).toContainText("5,461 tiles");
  const labels = page.locator(".picture text");
  expect(await labels.count()).toBeLessThan(20);
  for (let times = 0; times < 4; times++) await button(page, "Zoom in").click();
  await expect(labels.getByText("1347", { exact: true })).toHaveCount(3);
  await expect.poll(() => labels.count()).toBeLessThan(400);
});

test("a typed graph, a clicked vertex and a random input all run", { tag: "@sweep" }, async ({ page }) => {
  await open(page, "en/dijkstra/");
  await type(page, "edges", "0 1 5\n1 2 6");
  await expect(description(page)).toContainText("3 vertices and 2 edges");
  await button(page, "Start from vertex 2").press("Enter");
  await expect(field(page, "source")).toHaveValue("2");
  await expect(description(page)).toContainText("from vertex 2");
  await button(page, "Random").click();
  await expect(description(page)).toContainText(/[5-8] vertices/);
});

test("the arrow keys reach every example, and a large table opens where it can be read", async ({ page }) => {
  await open(page, "en/bishops/");
  await page.locator(".examples").focus();
  for (const k of [0, 2, 6]) {
    await page.keyboard.press("ArrowDown");
    await expect(field(page, "k")).toHaveValue(`${k}`);
  }
  await open(page, "en/bishops/?n=16&k=15&step=last");
  await expect(page.locator(".picture text", { hasText: "19996779637600237056" })).toBeInViewport();
});

test("on a data-saving connection, Python waits to be asked for", { tag: "@sweep" }, async ({
  page,
  requests,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "connection", { value: { saveData: true } }),
  );
  await open(page, "en/bishops/?n=14&k=13&step=last");
  await expect(page.getByRole("alert")).toContainText(/a download of \d\.\d MB/);
  expect(usedPython(requests)).toBe(false);
  await button(page, "Download").click();
  await expect(narration(page)).toContainText("10,935,805,473,310,208 ways");
});

test.describe("with a failing connection", () => {
  test.use({ toleratedErrors: /Failed to load resource/ });

  test("a failed download offers a retry, which fetches only what is missing", async ({
    page,
    context,
    requests,
  }) => {
    await context.route("**/*.wasm.bin", (route) => route.abort(), { times: 1 });
    await context.route("**/*.json.bin", (route) => route.fulfill({ body: "<h1>Blocked</h1>" }), {
      times: 1,
    });
    await open(page, "en/bishops/");
    await type(page, "n", "6");
    await expect(page.getByRole("alert")).toContainText("Python could not be downloaded.");
    await expect(field(page, "n")).toHaveValue("6");
    await button(page, "Try again").click();
    await expect(description(page)).toContainText("6 × 6");
    expect(requests.filter((request) => request.url().endsWith("stdlib.zip.bin"))).toHaveLength(1);
  });

  for (const file of ["**/*.gaam", "**/lessons/*.js"]) {
    test(`a page whose ${file} did not arrive recovers on a retry`, async ({ page, context }) => {
      await context.route(file, (route) => route.abort(), { times: 1 });
      await page.goto("en/bishops/?step=7");
      await button(page, "Try again").click();
      await expectStep(page, 7);
    });
  }
});

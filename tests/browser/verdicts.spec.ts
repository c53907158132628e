import { readFileSync } from "node:fs";
import { sliceOf } from "../support/sweep.ts";
import { WRONG_RETURNS } from "../support/wrong-returns.ts";
import { button, expect, expectAccessible, field, open, test, type } from "./fixtures.ts";
import { finding, write } from "./playground.ts";

for (const { slug, language, name, source } of sliceOf(WRONG_RETURNS, 48))
  test(`a wrong return from ${slug}'s ${name} is a wrong answer, with no tick`, async ({ page }) => {
    await open(page, `en/${slug}/?code=${language}`);
    await write(page, source);
    if (language === "cpp") await button(page, "Download").click();
    await expect(finding(page)).toContainText("Wrong answer. It returns", { timeout: 100_000 });
    await expect(page.locator(".verdict.holds")).toHaveCount(0);
    const timeline = page.getByRole("slider");
    await expect(timeline).toHaveAttribute("aria-valuenow", await timeline.getAttribute("aria-valuemax"));
  });

test("a lucky answer is tried on other inputs, and one that fails opens with a press", async ({ page }) => {
  await open(page, "en/insertion-sort/?values=2+1");
  await write(page, "def insertion_sort(items):\n    return items[::-1]\n");
  await expect(finding(page)).toContainText("Right on this input, but not");
  await expect(page.locator(".notice.problem")).toContainText("It fails on another input");
  await button(page, "Open that input").click();
  await expect(finding(page)).toContainText("Wrong answer.");
  await expect(field(page, "values")).not.toHaveValue("2 1");

  await page.locator("button.edit").click();
  await write(page, "def insertion_sort(items):\n    return sorted(items)\n");
  await expect(page.locator(".notice")).toContainText("Its answers are right on all");
});

test("a paste with two readings asks, and an address keeps its plain reading", async ({ page }) => {
  await open(page, "en/bfs/?code=cpp&edges=4%0A1+2%0A2+3%0A3+1");
  await expect(field(page, "edges")).toHaveValue("1 2, 2 3, 3 1, 4");
  await type(page, "edges", "4\n1 2\n2 3\n3 1");
  await expect(page.locator(".reading")).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole("button", { name: /a contest's input/ }).click();
  await expect(field(page, "edges")).toHaveValue("0 1, 1 2, 2 0, 3");
  await expect(page.locator(".notice.problem")).toHaveCount(0);
});

test("a saved run comes back with its right output and its verdict", async ({ page }) => {
  await open(page, "en/playground/");
  await button(page, "Edit").click();
  const buffer = readFileSync("tests/samples/run-v1-expected.gaam");
  await page.locator("input[type=file]").first().setInputFiles({ name: "run.gaam", mimeType: "", buffer });
  await expect(finding(page)).toContainText("Wrong answer.");
  await button(page, "Edit").click();
  await expect(page.locator("#expected")).toHaveValue("total 61\n");
});

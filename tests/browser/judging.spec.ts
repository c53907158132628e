import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { MISTAKES } from "../mistakes/table.ts";
import { button, expect, expectAccessible, expectStep, narration, open, PHONE, test } from "./fixtures.ts";
import { finding, linkTo, paste, problem, write } from "./playground.ts";

const SLOW = { timeout: 100_000 };
const tab = (page, name) => page.getByRole("tab", { name }).click();
const edit = async (page, source) => {
  await open(page, "en/playground/");
  await button(page, "Edit").click();
  await paste(page, source);
};
const giveSure = (page, source) => page.locator(".code-field .cm-content").first().fill(source);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a student goes from a wrong solution to its wrong step, and keeps what was found", {
    tag: "@sweep",
  }, async ({ page }) => {
    const { wrong, sure } = MISTAKES["greedy coins"];
    await edit(page, wrong.source);
    await tab(page, "Find a failing input");
    await page.getByLabel("The input looks like").selectOption("target");
    await expect(page.locator(".quoted pre")).toHaveCount(3);
    await giveSure(page, sure.source);
    await button(page, "Search").click();
    await button(page, "Download").click();
    await expect(page.locator(".found")).toContainText("Wrong answer", SLOW);
    await expectAccessible(page);
    await button(page, "Open at the wrong step").click();
    await expect(narration(page)).toContainText("prints -1", SLOW);
    await page.reload();
    await tab(page, "Find a failing input");
    await expect(page.getByRole("tab", { name: "Tests (1)" })).toBeVisible();
    await expect(page.getByLabel("Format", { exact: true })).toHaveValue(/distinct/);

    await tab(page, "Code and input");
    await paste(
      page,
      "#include <iostream>\nint f(int n) { return n ? f(n - 1) * 3 % 7 + 1 : 0; }\nint main() { std::cout << f(200000); }",
    );
    await button(page, "Full speed").click();
    await button(page, "Download").click();
    await expect(page.locator(".executed pre")).toHaveText("4", SLOW);
  });
});

test("a search can be stopped, and a run stepped meanwhile", async ({ page }) => {
  await open(page, "en/playground/");
  await write(page, "input()\nx = input()\nprint(x)", { stdin: "1\n2" });
  await button(page, "Edit").click(SLOW);
  await tab(page, "Find a failing input");
  await page.getByLabel("Format", { exact: true }).fill("1..9\nrow 5 of 1..3 distinct");
  await expect(problem(page)).toContainText("Line 2 of the format cannot be met");
  await page.getByLabel("Format", { exact: true }).fill("1..9\nrow 5 of 1..3");
  await giveSure(page, "print(open(0).readlines()[1])");
  await button(page, "Search").click();
  await expect(page.locator(".told").first()).toContainText("so far", SLOW);
  await button(page, "Back").click();
  await page.getByRole("slider").press("End");
  await expectStep(page, 3);
  await button(page, "Edit").click();
  await button(page, "Stop").click();
  await expect(page.locator(".told")).toContainText(/No difference in \d+ tests/);
});

test("tests come from a zip and by hand, are judged as the reader says, and go with a link", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await edit(page, "print(int(input()) / 3)");
  await tab(page, "Tests");
  const buffer = Buffer.from(zipSync({ "a/1.in": strToU8("1"), "a/1.out": strToU8("0.3333333") }));
  await page.getByLabel("Zip or files").setInputFiles({ name: "t.zip", mimeType: "application/zip", buffer });
  await expect(page.locator(".test")).toHaveCount(1);
  await button(page, "Add a test").click();
  await page.getByLabel("Input", { exact: true }).fill("3");
  await page.getByLabel("Right output").fill("1.0");
  await button(page, "Run all").click();
  await expect(page.locator(".test b")).toHaveText(["Wrong answer", "Accepted"], SLOW);
  await expectAccessible(page);
  await page.getByText("Outputs are compared exactly").click();
  await page.getByLabel("Tolerance for numbers").fill("1e-6");
  await expect(page.locator(".test b")).toHaveText(["", ""]);
  await button(page, "Copy link").click();

  const other = await context.newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await button(other, "Edit").click(SLOW);
  await tab(other, "Tests (2)");
  await button(other, "Run all").click();
  await expect(other.locator(".test b")).toHaveText(["Accepted", "Accepted"], SLOW);
});

test("a long opening is folded unasked, but not in a link of version 1", { tag: "@sweep" }, async ({
  page,
}) => {
  const source = "total = 0\nfor i in range(700_000):\n    total += i\nn = int(input())\nprint(total + n)";
  await open(page, "en/playground/");
  await write(page, source, { stdin: "1" });
  await expect(finding(page)).toContainText("The first 1,400,002 steps are folded", SLOW);
  await expect(page.locator(".track .fold")).toBeVisible();
  await expect(button(page, "Record them after all")).toBeVisible();
  await page.goto(linkTo({ source, stdin: "1" }, 1_400_003));
  await expect(narration(page)).toContainText("n becomes 1", SLOW);
});

test("a run goes on past a fault on the reader's word", { tag: "@sweep" }, async ({ page }) => {
  await open(page, "en/playground/");
  await write(page, readFileSync("tests/judges/benign_read.cpp", "utf8"), { stdin: "aabb" });
  await button(page, "Download").click();
  await button(page, "Go on past it").click(SLOW);
  await expect(finding(page)).toContainText("The run went on");
});

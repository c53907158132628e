// A lesson's problem, and moving one's work between devices.
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { button, expect, expectAccessible, open, PHONE, test } from "./fixtures.ts";
import { editor, finding, paste } from "./playground.ts";

const MODEL = readFileSync("lessons/dijkstra/problem/solution.py", "utf8");
const WORK = readFileSync("tests/samples/work-v1.json", "utf8");
const told = (page) => page.locator(".side .told");
const downloadOf = async (page, press) =>
  readFileSync(await (await Promise.all([page.waitForEvent("download"), press.click()]))[0].path());

test("a wrong solution gets a small input and its wrong step, and a right one is kept as solved", async ({
  page,
  requests,
}) => {
  await open(page, "en/dijkstra/");
  expect(requests.filter((request) => /solve/.test(request.url()))).toEqual([]);
  await page.getByRole("link", { name: "Solve", exact: true }).click();
  await expect(editor(page)).toContainText("hospitals = ");
  await expect(page.locator(".statement")).not.toContainText("heappop");
  await button(page, "Show a hint").click();
  await expect(page.locator(".given-hint")).toHaveCount(1);

  await paste(page, "def f(:");
  await button(page, "Submit").click();
  await expect(page.getByRole("alert")).toContainText("SyntaxError");
  // Right on the sample, whose distances are small.
  await paste(page, MODEL.replace("d + time", "min(d + time, 10**9)"));
  await button(page, "Run on the samples").click();
  await expect(told(page)).toContainText("Right on the sample");
  await button(page, "Submit").click();
  await expect(told(page)).toContainText("Wrong answer", { timeout: 90_000 });
  expect((await page.locator(".side pre").first().textContent()).trim().split("\n").length).toBeLessThan(6);
  await expectAccessible(page);
  await page.locator(".side .primary").click();
  await expect(finding(page)).toContainText("Wrong answer");
  await expect(page.locator(".listing .current")).toContainText("print");

  await button(page, "Back to your code").click();
  await paste(page, `${MODEL}# mine\n`);
  await button(page, "Submit").click();
  await expect(told(page)).toContainText("Accepted", { timeout: 90_000 });
  await page.reload();
  await expect(editor(page)).toContainText("heappop");
  await page.goto("en/");
  await expect(page.locator('.lesson-card[data-slug="dijkstra"] .solved')).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a solution that never ends gets that verdict, and a teacher exports the tests @sweep", async ({
    page,
  }) => {
    await open(page, "en/dijkstra/solve.html");
    await page.getByRole("tab", { name: "Code" }).click();
    await paste(page, "while True:\n    pass\n");
    await button(page, "Submit").click();
    await expect(told(page)).toContainText("Time limit", { timeout: 100_000 });
    await page.getByRole("tab", { name: "Problem" }).click();
    await page.getByText("For teachers").click();
    const files = unzipSync(await downloadOf(page, button(page, "Save as a zip")));
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining(["statement.fa.md", "in/input1.txt", "out/output9.txt"]),
    );
  });
});

test("a file of work merges with what is here, and a bad one is refused whole", async ({ page }) => {
  const load = async (name, text) =>
    page
      .locator(".work input")
      .setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  const status = page.locator(".work [role=status]");
  await open(page, "en/dijkstra/solve.html");
  const long = `print('from here')\n${"# padding\n".repeat(3000)}`;
  await paste(page, long);
  await page.goto("en/");
  for (const [name, text, reason] of [
    ["cut.json", WORK.slice(0, -40), "damaged"],
    ["odd.json", WORK.replace('"python"', "7"), "damaged"],
    ["new.json", JSON.stringify({ ...JSON.parse(WORK), version: 2 }), "newer"],
    ["other.json", "{}", "not a file of your work"],
  ]) {
    await load(name, text);
    await expect(status).toContainText(RegExp(`${name}.*${reason}`));
  }
  await expect(page.locator(".lesson-card .solved:visible")).toHaveCount(0);
  await load("work.json", `\ufeff${WORK}\r\n`);
  await expect(status).toContainText("1 new draft");
  await expect(page.locator('.lesson-card[data-slug="heap"] .solved')).toBeVisible();
  await load("work.json", WORK);
  await expect(status).toContainText("0 new drafts");
  const saved = await downloadOf(page, button(page, "Save to a file"));
  const sources = JSON.parse(saved).drafts.map(({ source }) => source);
  expect(sources.sort()).toEqual([long, "print('from the other device')\n"]);

  await page.evaluate(() => localStorage.clear());
  await load("again.json", saved);
  await expect(status).toContainText("2 new drafts");
  expect(JSON.parse(await downloadOf(page, button(page, "Save to a file")))).toEqual(JSON.parse(saved));
});

import { readFileSync } from "node:fs";
import {
  button,
  expect,
  expectAccessible,
  expectStep,
  narration,
  open,
  PHONE,
  test,
  usedPython,
} from "./fixtures.ts";
import { editor, finding, linkTo, output, paste, problem, toEnd, write } from "./playground.ts";

const read = (name) => readFileSync(new URL(`../cases/${name}`, import.meta.url), "utf8");

test("a starter plays with no download; a wrong answer opens on the step that printed it, and goes by link and by file", async ({
  page,
  context,
  requests,
}) => {
  await open(page, "en/playground/");
  await expect(page.locator(".picture .scene")).toContainText("9");
  expect(usedPython(requests)).toBe(false);
  await expectAccessible(page);

  await write(page, "a = [int(x) for x in input().split()]\nfor i in range(3):\n    print(a[i] * 2)", {
    stdin: "1 5 3",
    expected: "2 25 9",
  });
  await expect(finding(page)).toContainText("Token 2 of the output is 10, and should be 25.");
  await expectStep(page, 5);
  await output(page).getByRole("button", { name: "2", exact: true }).click();
  await expectStep(page, 3);
  await expect(output(page)).toHaveText("2");
  await page.locator(".views summary").click();
  await page.getByLabel("How to draw a").selectOption("heap");
  await expectAccessible(page);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy link").click();
  const friend = await context.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expectStep(friend, 3);
  await expect(finding(friend)).toContainText("should be 25");
  await expect(friend.getByLabel("How to draw a")).toHaveValue("heap");

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save run").click()]);
  const buffer = readFileSync(await download.path());
  const openFile = (bytes) =>
    friend
      .getByLabel("Open a program or a saved run")
      .setInputFiles({ name: "run.gaam", mimeType: "", buffer: bytes });
  await button(friend, "Edit").click();
  await openFile(buffer.subarray(0, 60));
  await expect(problem(friend)).toHaveText("run.gaam is damaged or cut short.");
  await openFile(buffer);
  await toEnd(friend);
  await expect(output(friend)).toHaveText("2106");
});

test("a draft survives a reload and is not rerun; a link never overwrites it, even once edited", async ({
  page,
  requests,
}) => {
  await open(page, "en/playground/");
  await button(page, "Edit").click();
  await paste(page, "mine = 1");
  await page.reload();
  await expect(editor(page)).toHaveText("mine = 1");
  await expectAccessible(page);
  expect(usedPython(requests)).toBe(false);

  await page.goto(linkTo({ source: "theirs = 2" }));
  await expect(narration(page)).toHaveText("theirs becomes 2.");
  await write(page, "theirs = 3");
  await expect(page).toHaveURL(/playground\/$/);
  await page.getByLabel("Programs").focus();
  await page.getByLabel("Programs").selectOption({ label: "mine = 1" });
  await expect(editor(page)).toHaveText("mine = 1");
});

test("a link that is cut short says so", async ({ page }) => {
  await page.goto(linkTo({ source: "cut = 'short'" }).slice(0, -30));
  await expect(problem(page)).toContainText("cut short or damaged");
  await expect(editor(page)).toContainText("a = list");
});

test("the first steps play while an endless run is recorded; Stop keeps them, and a link that never ended is not rerun", {
  tag: "@sweep",
}, async ({ page }) => {
  const link = linkTo({ source: "n = 0\nwhile True:\n    try:\n        n += 1\n    except:\n        pass" });
  await page.goto(link);
  await expect(page.locator(".button.stop")).toBeVisible();
  await page.getByRole("slider").press("ArrowRight");
  await expectStep(page, 2);
  await page.reload();
  await expect(problem(page)).toContainText("has not been run again");

  await button(page, "Run").click();
  await page.locator(".button.stop").click();
  await expect(finding(page)).toContainText("You stopped the run here.");
  await write(page, "print(6 * 7)");
  await expect(output(page)).toHaveText("42");
});

test("one endless native call meets the time limit on its own line, and the next run works", {
  tag: "@sweep",
}, async ({ page }) => {
  await page.goto(linkTo({ source: "a = 1\nb = 2\nc = 10 ** 10 ** 9" }));
  await toEnd(page);
  await expect(finding(page)).toContainText("20 s without a step");
  await expect(page.locator(".listing [aria-current] .number")).toHaveText("3");
  await write(page, "print(6 * 7)");
  await expect(output(page)).toHaveText("42");
});

test("a memoised recursion 10,000 deep works, and memory and output meet their limits", {
  tag: "@sweep",
}, async ({ page }) => {
  const memoised =
    "import sys\nfrom functools import cache\nsys.setrecursionlimit(10**5)\n@cache\ndef f(n):\n    return n and f(n - 1) + 1\nprint(f(10000))";
  await page.goto(linkTo({ source: memoised }, 20_000));
  await expect(page.locator(".panel.stack")).toContainText(/9,9\d\d more/);
  await toEnd(page);
  await expect(output(page)).toHaveText("10000");
  await write(page, "a = 1\nb = bytearray(1_900_000_000)");
  await expect(finding(page)).toContainText("memory limit");
  await write(page, "while True: print('x' * 9999)");
  await expect(finding(page)).toContainText("The output reached the limit");
});

test("damaged code is named and mended, and a pasted Python Tutor link opens", { tag: "@sweep" }, async ({
  page,
}) => {
  await open(page, "en/playground/");
  await write(page, "x = 1\nprint(“hi”)");
  await expect(problem(page)).toContainText("Line 2 has curly quotes");
  await expect(page.locator(".at-fault")).toHaveText("print(“hi”)");
  await button(page, "Mend it and run").click();
  await toEnd(page);
  await expect(output(page)).toHaveText("hi");
  await button(page, "Edit").click();
  await paste(
    page,
    "https://pythontutor.com/visualize.html#code=print%28input%28%29%29&py=3&rawInputLstJSON=%5B%22tutor%22%5D",
  );
  await expect(output(page)).toHaveText("tutor");
});

test("a fresh C++ program is compiled, after asking; its errors are named, and it may recur deeply", async ({
  page,
}) => {
  test.slow();
  await open(page, "en/playground/");
  await write(page, read("contest_macros.cpp"), { stdin: read("contest_macros.in") });
  await expect(problem(page)).toContainText(/needs the C\+\+ compiler, a download of \d\d/);
  await button(page, "Download").click();
  await toEnd(page);
  await expect(output(page)).toHaveText(read("contest_macros.out"));

  await write(page, "int main() {\n  int x = 1\n}");
  await expect(problem(page)).toContainText("Line 2, column 12: The program does not compile: expected ';'");
  await write(
    page,
    "int f(int n) { return n ? f(n - 1) + 1 : 0; }\nint main() { return f(200000) != 200000; }",
  );
  await toEnd(page);
  await expect(narration(page)).toContainText("f returned 200000");
});

test("a run prints as a PDF", async ({ page }) => {
  await open(page, "en/playground/");
  await button(page, "PDF").click();
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 100_000 }),
    button(page, "Download PDF").click(),
  ]);
  expect(readFileSync(await download.path(), "latin1")).toMatch(/^%PDF/);
});

test("a lesson judges an edited listing, opens on its first wrong step, and says what an edit has taken away", {
  tag: "@sweep",
}, async ({ page }) => {
  const listing = readFileSync("lessons/tromino/listing.py", "utf8");
  await open(page, "en/tromino/");
  await write(page, listing.replace("mr >= r", "mr > r"));
  await expect(finding(page)).toContainText("broken at step");
  const step = await page.getByRole("slider").getAttribute("aria-valuenow");
  await expect(finding(page)).toContainText(`broken at step ${step}`);

  await button(page, "Edited").click();
  await write(page, listing.replaceAll("board", "floor"));
  await expect(finding(page)).toContainText("The lesson needs board");
  await expect(page.locator(".picture .scene")).toContainText("floor");

  await page.reload();
  await expect(page.locator(".listing")).toContainText("board");
  await button(page, "Edit").click();
  await expect(editor(page)).toContainText("floor");
  await button(page, "Lesson's code").click();
  await expect(editor(page)).toContainText("board");
});

test.describe("on a phone, in Persian", () => {
  test.use(PHONE);

  test("the run and the editor each fit the screen", async ({ page }) => {
    await open(page, "fa/playground/");
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    await page.getByRole("tab", { name: "خروجی" }).tap();
    await expect(page.locator(".panel.output")).toBeInViewport();
    expect(await overflow()).toBe(0);
    await button(page, "ویرایش").tap();
    for (const part of [editor(page), page.locator("#stdin"), button(page, "اجرا")])
      await expect(part).toBeInViewport();
    expect(await overflow()).toBe(0);
    await expectAccessible(page);
  });
});

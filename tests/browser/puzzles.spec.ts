import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, open, PHONE, test, usedPython } from "./fixtures.ts";

async function puzzle(page, slug, title) {
  await open(page, `en/${slug}/`);
  await page.getByText(title, { exact: true }).click();
  return page.locator(".puzzle[open]");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("hints lead to a tiled board, and three cells in a line are no tile", { tag: "@sweep" }, async ({
    page,
    requests,
  }) => {
    const card = await puzzle(page, "tromino", "Tile a board yourself");
    await card.getByRole("combobox").selectOption("2");
    const row = (await card.getByRole("button", { name: /^\(0, \d\) missing/ }).count()) > 0 ? 3 : 0;
    for (const column of [0, 1, 2]) await card.getByRole("button", { name: `(${row}, ${column})` }).tap();
    await expect(card).toContainText("no L");
    for (let tile = 0; tile < 5; tile++) {
      await button(card, "Hint").tap();
      await expect(card.locator(".hinted")).toHaveCount(3);
      for (const cell of await card.locator(".hinted").elementHandles()) await cell.tap();
    }
    await expect(card).toContainText("The board is tiled.");
    await expectAccessible(page);
    expect(usedPython(requests)).toBe(false);
  });
});

test("the explorer goes to the missing cell, moves by keys, and saves its view", async ({ page }) => {
  const card = await puzzle(page, "tromino", "Explore a board a billion cells wide");
  await button(card, "To the missing cell").click();
  await expect(card).toContainText("the missing one, (314159265, 271828182)");
  await card.getByRole("application").press("ArrowRight");
  await expect(card).toContainText(/\(314159265, 27182818[3-9]\), in tile/);
  for (const [format, opening] of [
    ["SVG", "<svg"],
    ["PNG", "PNG"],
  ]) {
    const [file] = await Promise.all([page.waitForEvent("download"), button(card, `Save ${format}`).click()]);
    expect(readFileSync(await file.path(), "latin1").slice(0, 60)).toContain(opening);
  }
  await card.getByRole("textbox", { name: "k" }).fill("41");
  await expect(card).toContainText("k must be a whole number from 0 to 40, not 41.");
});

test("bishops are placed by keyboard, and at random", async ({ page }) => {
  const card = await puzzle(page, "bishops", "Place bishops yourself");
  await card.getByRole("button", { name: "(0, 0)" }).press("Enter");
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(card).toContainText("2 bishops attack one another.");
  await button(card, "Random").click();
  await expect(card).toContainText("one of 5,599,888 ways to place 6");
});

test("the calculator counts, can be cancelled, and refuses as the command does", { tag: "@sweep" }, async ({
  page,
  requests,
}) => {
  const card = await puzzle(page, "bishops", "Count for any board, exactly");
  const count = async (fields) => {
    for (const [name, text] of Object.entries(fields)) await card.getByRole("textbox", { name }).fill(text);
    await button(card, "Count").click();
  };
  await count({ n: "2000" });
  await button(card, "Cancel").click();
  await expect(card.getByRole("progressbar")).toHaveCount(0);
  await count({ n: "۳۰", k: "5" });
  await expect(card.locator("output")).toHaveText("3127859642656");
  await expectAccessible(page);
  await count({ n: "2001" });
  await expect(card).toContainText("n must be a whole number from 1 to 2,000, not 2001.");
  expect(usedPython(requests)).toBe(false);
});

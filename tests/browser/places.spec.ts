import { expect, expectAccessible, expectStep, narration, open, test } from "./fixtures.ts";
import { linkTo, toEnd } from "./playground.ts";

const rings = (page) => page.locator('.picture rect[rx="8"][stroke-width="2.5"][stroke="var(--readInk)"]');

async function press(page, text) {
  const { x, y, width, height } = await page
    .locator(".picture text")
    .getByText(text, { exact: true })
    .first()
    .boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

test("pressing a lesson's cell marks what it came from, and pressing it again goes to its write", async ({
  page,
}) => {
  await open(page, "en/bishops/?step=last");
  // Only D[8][3] is 32, and it is made from two entries of row 6.
  await press(page, "32");
  await expect(rings(page)).toHaveCount(2);
  await press(page, "32");
  await expect(narration(page)).toContainText("32");
  await expect(page).not.toHaveURL(/step=last/);
});

test("the keyboard does the same in an automatic picture", async ({ page }) => {
  const source = "f = [1, 1, 0, 0]\nfor i in range(2, 4):\n    f[i] = f[i - 1] + f[i - 2]\nprint(len(f))\n";
  await open(page, linkTo({ source }));
  await toEnd(page);
  await page.getByRole("button", { name: /The picture's values/ }).focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(rings(page)).toHaveCount(2);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expectStep(page, 3);
  await page.keyboard.press("Escape");
  await expect(rings(page)).toHaveCount(0);
});

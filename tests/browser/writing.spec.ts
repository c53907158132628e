import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { folderWith, writeFiles } from "../support/folders.ts";
import { sieveFiles } from "../support/tutorial.ts";
import { button, open } from "./fixtures.ts";
import { serving } from "./serving.ts";

test("a book being written opens in more tabs than a browser has connections, and a save reloads each", async ({
  context,
}) => {
  const files = sieveFiles("plain");
  const folder = folderWith(files);
  await serving(folder, async (url) => {
    for (let tab = 0; tab < 8; tab++) await (await context.newPage()).goto(`${url}en/`);
    writeFiles(folder, { "sieve/en.md": files["sieve/en.md"].replace("The sieve", "The new sieve") });
    for (const page of context.pages()) await expect(page.getByRole("main")).toContainText("The new sieve");
  });
});

test("a teacher's statement shows its image, and the page's zip holds it @sweep", async ({ page }) => {
  const map = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>';
  const folder = folderWith({
    "sum/en.md": "---\ntitle: Sums\nentry: f\n---\n",
    "sum/listing.py": "def f():\n    return 1\n",
    "sum/problem/en.md": "# Sum\n\n![A map](a%20map.svg)\n",
    "sum/problem/a map.svg": map,
    "sum/problem/format.txt": "n=1..50\nrow n of 1..9\n",
    "sum/problem/tests.yaml": "samples:\n  - input: |\n      2\n      3 4\n    output: 7\n",
    "sum/problem/solution.py": "input()\nprint(sum(map(int, input().split())))\n",
  });
  await serving(folder, async (url) => {
    await open(page, `${url}en/sum/solve.html`);
    await expect(page.getByAltText("A map")).toHaveJSProperty("naturalWidth", 40);
    await page.getByText("For teachers").click();
    const [zip] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a zip").click()]);
    expect(strFromU8(unzipSync(readFileSync(await zip.path()))["a map.svg"])).toBe(map);
  });
});

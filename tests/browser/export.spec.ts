import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { decode } from "fast-png";
import { readPdf } from "../support/pdf.ts";
import { button, expect, expectAccessible, field, open, PHONE, test } from "./fixtures.ts";

const usedEngine = (requests) => requests.some((request) => request.url().includes("/typst"));
const status = (page) => page.getByRole("dialog").getByRole("status");

async function openDialog(page, path) {
  await open(page, path);
  await page.locator("a.export").click();
}

async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 90_000 }),
    button(page, name).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test("the default handout needs no engine, and has the pages promised", async ({ page, requests }) => {
  await openDialog(page, "en/tromino/");
  await expect(status(page)).toHaveText(/^\d+ pages$/);
  await expectAccessible(page);
  const { name, bytes } = await downloaded(page, "Download PDF");
  expect(name).toBe("tromino-handout-en.pdf");
  await expect(status(page)).toHaveText(`${(await readPdf(bytes)).pages.length} pages`);
  expect(usedEngine(requests)).toBe(false);
});

test(
  "another request is set in the browser, to the same bytes as by the command",
  { tag: "@sweep" },
  async ({ page, baseURL }, info) => {
    await openDialog(page, "fa/bishops/?n=3&k=2");
    await page.getByLabel("همه‌ی رویدادها").check();
    await page.getByLabel("Letter").check();
    await expect(status(page)).toContainText("به موتور PDF نیاز دارد");
    const { bytes } = await downloaded(page, "دریافت PDF");
    await expect(status(page)).toHaveText(`${(await readPdf(bytes)).pages.length.toLocaleString("fa")} صفحه`);
    const output = info.outputPath("same.pdf");
    execFileSync("node", [
      "bin/gaam.js",
      "pdf",
      "bishops",
      "n=3",
      "k=2",
      "--steps",
      "events",
      "--paper",
      "letter",
      "--url",
      baseURL,
      "-o",
      output,
    ]);
    expect(bytes.equals(readFileSync(output))).toBe(true);
  },
);

test.describe("on a phone with a failing connection", () => {
  test.use({ ...PHONE, toleratedErrors: /Failed to load resource/ });

  test("a long request is refused at once; a download can be cancelled, fail and be tried again", async ({
    page,
    context,
    requests,
  }) => {
    await openDialog(page, "en/tromino/?step=20");
    await page.getByLabel("Slides").check();
    await page.getByLabel("A range").check();
    await field(page, "To step").fill("800");
    await expect(status(page)).toContainText("about 781 pages, and the most is 300");
    await expect(button(page, "Download PDF")).toBeDisabled();
    await field(page, "To step").fill("۲۲");
    await expect(status(page)).toContainText("3 pages");
    expect(usedEngine(requests)).toBe(false);

    await context.route("**/typst.wasm.bin", () => {}, { times: 1 });
    await button(page, "Download PDF").tap();
    await expect(page.getByRole("progressbar", { name: /Downloading the PDF engine/ })).toBeVisible();
    await button(page, "Cancel").tap();
    await context.route("**/typst.wasm.bin", (route) => route.abort(), { times: 1 });
    await button(page, "Download PDF").tap();
    await expect(status(page)).toContainText("could not be downloaded");
    const pdf = await readPdf((await downloaded(page, "Download PDF")).bytes);
    expect(pdf.texts.map((text) => /Step (\d+) of/.exec(text)[1])).toEqual(["20", "21", "22"]);
  });
});

test("an SVG figure keeps its colours and fonts outside the site", { tag: "@sweep" }, async ({
  page,
  context,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await openDialog(page, "fa/bishops/?step=127");
  const svg = await downloaded(page, "تصویر: SVG");
  expect((await downloaded(page, "درخت فراخوانی‌ها: SVG")).bytes.toString()).toContain("squares(7) = 3");

  const outside = await context.newPage();
  await outside.setContent(svg.bytes.toString());
  await expect(outside.locator("text", { hasText: "i=7" })).toHaveCSS("fill", "rgb(194, 65, 12)");
  const loaded = () =>
    outside.evaluate(() =>
      [...document.fonts].filter((font) => font.status === "loaded").map((font) => font.family),
    );
  await expect.poll(loaded).toEqual(expect.arrayContaining(["JetBrains Mono", "Vazirmatn"]));
});

/** How far the ink differs, from 0 to 1, in the worst of the squares that a picture is cut into. Glyphs may sit a pixel apart. */
function worstDifference(one, other, side = 64) {
  const sums = new Map();
  for (let y = 0; y < one.height; y++)
    for (let x = 0; x < one.width; x++) {
      const green = ({ data, width, channels }) => data[(y * width + x) * channels + 1];
      const square = `${Math.floor(x / side)} ${Math.floor(y / side)}`;
      sums.set(square, (sums.get(square) ?? 0) + green(one) - green(other));
    }
  return Math.max(...[...sums.values()].map(Math.abs)) / 255 / side ** 2;
}

for (const [path, name, tag] of [
  ["en/knapsack/?step=20", "Picture", []],
  ["fa/knapsack/?step=20", "تصویر", "@sweep"],
  ["fa/dijkstra/?step=60", "تصویر", "@sweep"],
  ["en/tromino/?step=90", "Call tree", "@sweep"],
])
  test(`the first PNG of ${path} is what a browser draws for its SVG`, { tag }, async ({ page, browser }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await openDialog(page, path);
    const png = decode((await downloaded(page, `${name}: PNG`)).bytes);
    const outside = await browser.newPage({ deviceScaleFactor: 3, viewport: { width: 1400, height: 900 } });
    const svg = (await downloaded(page, `${name}: SVG`)).bytes;
    await outside.setContent(`<body style="margin:0">${svg}`);
    await outside.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
    const drawn = decode(await outside.screenshot());
    await outside.close();
    expect(worstDifference(png, drawn)).toBeLessThan(0.025);
  });

test("the browser's own Print gives the listing and the article, and no controls", async ({ page }) => {
  await openDialog(page, "en/dijkstra/");
  const { text } = await readPdf(await page.pdf());
  expect(text).toMatch(
    /Dijkstra's shortest paths.*def dijkstra.*return graph.*The proof.*Hide the negative edge/s,
  );
  expect(text).not.toMatch(/Step 1 of|Call stack|Download PDF|Random|Open this step/);
});

test("a worksheet's versions come without their key, which is a file of its own @sweep", async ({ page }) => {
  await openDialog(page, "en/heap/");
  await page.getByLabel("Worksheet").check();
  await page.getByLabel(/Versions/).fill("2");
  await expect(status(page)).toContainText("6 pages");
  const { text } = await readPdf((await downloaded(page, "Download PDF")).bytes);
  expect([text.match(/Question 8/g).length, text.includes("Answer 1")]).toEqual([2, false]);
  expect(
    (await readPdf((await downloaded(page, "Save its key")).bytes)).text.match(/Answer 8/g),
  ).toHaveLength(2);
});

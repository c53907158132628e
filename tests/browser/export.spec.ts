import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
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

test("a figure keeps its colours and fonts outside the site", { tag: "@sweep" }, async ({
  page,
  context,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await openDialog(page, "fa/bishops/?step=127");
  const [svg, png] = [await downloaded(page, "تصویر: SVG"), await downloaded(page, "تصویر: PNG")];
  expect((await downloaded(page, "درخت فراخوانی‌ها: SVG")).bytes.toString()).toContain("squares(7) = 3");

  const outside = await context.newPage();
  await outside.setContent(svg.bytes.toString());
  await expect(outside.locator("text", { hasText: "i=7" })).toHaveCSS("fill", "rgb(194, 65, 12)");
  const loaded = () =>
    outside.evaluate(() =>
      [...document.fonts].filter((font) => font.status === "loaded").map((font) => font.family),
    );
  await expect.poll(loaded).toEqual(expect.arrayContaining(["JetBrains Mono", "Vazirmatn"]));
  // The PNG is drawn the moment that its image loads, so it is compared with one that has had time to settle.
  const { differing, orange } = await outside.evaluate(
    async ([svgText, pngBytes]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(pngBytes)]));
      const pixelsOf = (source) => {
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(source, 0, 0, image.width, image.height);
        return new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer);
      };
      const settled = document.body.appendChild(new Image());
      settled.src = `data:image/svg+xml,${encodeURIComponent(svgText)}`;
      await settled.decode();
      await new Promise((resolve) => setTimeout(resolve, 1000));
      const [drawn, expected] = [pixelsOf(image), pixelsOf(settled)];
      return {
        differing: drawn.filter((pixel, at) => pixel !== expected[at]).length,
        orange: drawn.includes(0xff0c41c2),
      };
    },
    [svg.bytes.toString(), [...png.bytes]],
  );
  expect({ differing, orange }).toEqual({ differing: 0, orange: true });
});

test("the browser's own Print gives the listing and the article, and no controls", async ({ page }) => {
  await openDialog(page, "en/dijkstra/");
  const { text } = await readPdf(await page.pdf());
  expect(text).toMatch(
    /Dijkstra's shortest paths.*def dijkstra.*return graph.*The proof.*Hide the negative edge/s,
  );
  expect(text).not.toMatch(/Step 1 of|Call stack|Download PDF|Random|Open this step/);
});

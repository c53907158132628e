// PDF.js reads the files: it shares no code with Typst.
import { createCanvas } from "@napi-rs/canvas";
import { getDocument, OPS } from "pdfjs-dist/legacy/build/pdf.mjs";

export async function readPdf(bytes) {
  const document = await getDocument({ data: new Uint8Array(bytes), verbosity: 0, fontExtraProperties: true })
    .promise;
  const pages = await Promise.all(
    Array.from({ length: document.numPages }, (_, at) => document.getPage(at + 1)),
  );
  const items = await Promise.all(pages.map(async (page) => (await page.getTextContent()).items));
  const texts = items.map((list) =>
    list
      .map((item) => item.str + (item.hasEOL ? " " : ""))
      .join("")
      .replace(/\p{Cf}/gu, "")
      .replace(/\s+/g, " "),
  );
  const annotations = await Promise.all(pages.map((page) => page.getAnnotations()));
  return {
    pages,
    items,
    texts,
    text: texts.join("\n"),
    size: pages[0].view.slice(2).map(Math.round),
    info: (await document.getMetadata()).info,
    outline: await document.getOutline(),
    links: annotations.flat().map((annotation) => annotation.unsafeUrl),
  };
}

/** The fonts that the pages use, and whether any page holds a bitmap. */
export async function resourcesOf({ pages }) {
  const fonts = new Map();
  let hasBitmap = false;
  for (const page of pages) {
    const { fnArray, argsArray } = await page.getOperatorList();
    hasBitmap ||= fnArray.includes(OPS.paintImageXObject);
    for (const [id] of argsArray.filter((_, at) => fnArray[at] === OPS.setFont)) {
      const font = await new Promise((resolve) => page.commonObjs.get(id, resolve));
      fonts.set(font.name.replace(/^\w+\+/, ""), !font.missingFile);
    }
  }
  return { isEmbedded: Object.fromEntries(fonts), hasBitmap };
}

export async function render(page, scale) {
  const viewport = page.getViewport({ scale });
  const context = createCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height)).getContext("2d");
  await page.render({ canvasContext: context, viewport }).promise;
  return context;
}

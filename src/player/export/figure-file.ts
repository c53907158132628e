import { FONTS } from "../../scene/standalone.ts";
import { figureCanvas } from "./figure-canvas.ts";

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result as string));
    reader.addEventListener("error", reject);
    reader.readAsDataURL(blob);
  });
}

/** The site's own font files, for the scripts that a picture uses. */
async function fontFaces(svg: string): Promise<string> {
  const wanted = [
    { family: FONTS.code, file: "jetbrains-mono" },
    ...(/\p{Script=Arabic}/u.test(svg) ? [{ family: FONTS.prose, file: "vazirmatn-arabic" }] : []),
    ...(svg.includes(FONTS.latinProse) ? [{ family: FONTS.latinProse, file: "vazirmatn-latin-wght" }] : []),
  ];
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const embedded = wanted.map(async ({ family, file }) => {
    const rule = rules.find((each) => each instanceof CSSFontFaceRule && each.cssText.includes(file));
    const [, path = ""] = /url\("?([^")]+)"?\)/.exec(rule?.cssText ?? "") ?? [];
    const response = await fetch(new URL(path, rule?.parentStyleSheet?.href ?? location.href));
    if (!response.ok) throw new Error(path);
    return `@font-face{font-family:"${family}";src:url(${await dataUrl(await response.blob())})}`;
  });
  return (await Promise.all(embedded)).join("");
}

export async function toPng(svg: string): Promise<Blob> {
  const canvas = await figureCanvas(svg);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("PNG")))),
  );
}

/** As SVG, a figure has its fonts inside it, so that it looks the same anywhere. */
export async function figureFile(svg: string, format: "svg" | "png"): Promise<Blob> {
  if (format === "png") return toPng(svg);
  const style = `<style>${await fontFaces(svg)}text{font-variant-ligatures:none}</style>`;
  return new Blob([svg.replace(">", () => `>${style}`)], { type: "image/svg+xml" });
}

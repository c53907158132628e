import { FONTS } from "../scene/standalone.ts";

/** Most browsers refuse a canvas much larger than this. */
const LARGEST_PNG = 4096;
const PNG_SCALE = 3;

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result as string));
    reader.addEventListener("error", reject);
    reader.readAsDataURL(blob);
  });
}

/**
 * The site's own font files, for the scripts that a picture uses. Each is a family of its own: faces
 * that share one by `unicode-range` load too late for an image that is drawn at once.
 */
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

export async function toPng(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = await dataUrl(svg);
  await image.decode();
  const scale = Math.min(PNG_SCALE, LARGEST_PNG / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(image.width * scale);
  canvas.height = Math.round(image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("PNG")))),
  );
}

/** A figure with its fonts inside it, so that it looks the same anywhere. */
export async function figureFile(svg: string, format: "svg" | "png"): Promise<Blob> {
  const style = `<style>${await fontFaces(svg)}text{font-variant-ligatures:none}</style>`;
  const file = new Blob([svg.replace(">", () => `>${style}`)], { type: "image/svg+xml" });
  return format === "svg" ? file : toPng(file);
}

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

/** The site's own font files, for the scripts that a picture uses. */
async function fontFaces(svg: string): Promise<string> {
  const wanted = [/jetbrains-mono/];
  if (svg.includes("sans-serif")) wanted.push(/vazirmatn-latin-wght/);
  if (/\p{Script=Arabic}/u.test(svg)) wanted.push(/vazirmatn-arabic/);
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const faces = rules.filter(
    (rule) => rule instanceof CSSFontFaceRule && wanted.some((file) => file.test(rule.cssText)),
  );
  const embedded = faces.map(async ({ cssText, parentStyleSheet }) => {
    const [source = "", path = ""] = /url\("?([^")]+)"?\)/.exec(cssText) ?? [];
    const response = await fetch(new URL(path, parentStyleSheet?.href ?? location.href));
    if (!response.ok) throw new Error(path);
    return cssText.replace(source, `url(${await dataUrl(await response.blob())})`).replace(" Variable", "");
  });
  return (await Promise.all(embedded)).join("");
}

async function toPng(svg: Blob): Promise<Blob> {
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

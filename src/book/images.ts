import { lstat } from "node:fs/promises";
import { dirname, join } from "node:path";
import querystring from "node:querystring";
import { imagesIn, parseArticle } from "../article/document.ts";
import { readBytes } from "../system/disk.ts";
import { type FilePosition, Mistake } from "./mistake.ts";

/** The pictures that a Markdown file shows, by their names in its folder. */
export type Images = ReadonlyMap<string, Uint8Array>;

/** Only from the file's own folder, and never through a link, since they are published. */
export async function readImages(article: string, { path, line }: FilePosition): Promise<Images> {
  const images = new Map<string, Uint8Array>();
  // Parsing is slow, and most articles show nothing but their runs.
  if (!/!\[(?![^\]]*\]\(\?)/.test(article)) return images;
  for (const [url, within] of imagesIn(parseArticle(article))) {
    const name = querystring.unescape(url).replace(/^\.\//, "");
    const file = join(dirname(path), name);
    const isImage =
      /^[^/\\%#?]+\.(png|jpe?g|gif|webp|svg)$/i.test(name) &&
      (await lstat(file).catch(() => undefined))?.isFile();
    if (!isImage) throw new Mistake({ path, line: line + within - 1 }, "mistake.image", { name });
    images.set(name, await readBytes(file));
  }
  return images;
}

import type { standalonePage } from "../site/standalone-page.tsx";
import { writeWhole } from "../system/disk.ts";

export const isPage = (path: string): boolean => /\.html?$/i.test(path);

/** A run with no steps has nothing to play. */
export async function writePage(path: string, ...page: Parameters<typeof standalonePage>): Promise<void> {
  if (page[0].steps === 0) return;
  const html = await (await import("../site/standalone-page.tsx")).standalonePage(...page);
  await writeWhole(path, Buffer.from(html));
}

// The list of lessons and its search, for the front page and for a lesson's dialog. It is downloaded on first use.
import { downloadAs } from "../../engine/downloads/download.ts";
import { Finder, type SearchEntry } from "../../search/finder.ts";

export interface Listed {
  readonly slug: string;
  readonly title: string;
  /** From the front page. */
  readonly href: string;
}

export interface ContentsData {
  readonly chapters: readonly { readonly title: string; readonly lessons: readonly Listed[] }[];
  readonly entries: readonly SearchEntry[];
}

export interface Contents extends Pick<ContentsData, "chapters"> {
  find(query: string): string[];
}

export async function contentsAt(url: string): Promise<Contents> {
  const read = async (file: Blob): Promise<ContentsData> => JSON.parse(await file.text());
  const { chapters, entries } = await downloadAs(new URL(url, location.href), read);
  const finder = new Finder(entries);
  return { chapters, find: (query) => finder.find(query) };
}

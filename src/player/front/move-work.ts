import type { Locale } from "../../locale/locale.ts";
import { loadMessages, messageText, Refusal } from "../../locale/messages.ts";
import { plain } from "../../locale/phrase.ts";
import { decodeText } from "../../locale/text-file.ts";
import { bytesOf } from "../../trace/bytes.ts";
import { saveFile } from "../export/save-file.ts";
import { askToPersist } from "../storage/progress.ts";
import { gatherWork, MOST_WORK_BYTES, mergeWork, parseWork } from "../storage/work-file.ts";

async function save(lang: Locale): Promise<string> {
  const work = await gatherWork();
  saveFile(
    new Blob([JSON.stringify(work)], { type: "application/json" }),
    `gaam-work-${new Date().toISOString().slice(0, 10)}.json`,
  );
  return messageText(lang, "work.saved", { lessons: work.progress.length, drafts: work.drafts.length });
}

async function load(file: File, lang: Locale): Promise<string> {
  if (file.size > MOST_WORK_BYTES)
    throw new Refusal("file.large", { path: file.name, limit: MOST_WORK_BYTES });
  const work = parseWork(decodeText(await bytesOf(file)) ?? "", file.name);
  askToPersist();
  return messageText(lang, "work.loaded", await mergeWork(work));
}

/** Loads a file or, with none, saves one. */
export async function moveWork(file: File | undefined): Promise<{ told: string; isWell: boolean }> {
  const lang = document.documentElement.lang as Locale;
  await loadMessages(lang, "all");
  try {
    return { told: await (file ? load(file, lang) : save(lang)), isWell: true };
  } catch (error) {
    if (error instanceof Refusal) return { told: plain(error.in(lang), lang), isWell: false };
    throw error;
  }
}

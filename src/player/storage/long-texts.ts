// Local storage holds about 5 MB for all drafts and all progress, so a draft's long texts live in IndexedDB.
import { createStore, del, get, set } from "idb-keyval";
import { readRecord, type TextName, writeRecord } from "./drafts.ts";

const MOST_CHARACTERS = 20_000;
/** Enough to name a draft by. */
const BEGINNING = 500;

const store = createStore("gaam.drafts", "texts");

export const isLong = (text: string): boolean => text.length > MOST_CHARACTERS;
export const beginningOf = (text: string): string => text.slice(0, BEGINNING);

/** Nothing if it is gone, or IndexedDB is denied. */
export async function readLongText(id: string, name: TextName): Promise<string | undefined> {
  try {
    return await get<string>([id, name], store);
  } catch {
    return undefined;
  }
}

/** Takes the text out of the draft's record once IndexedDB has it, and no sooner. Returns whether it does. */
export async function storeLongText(id: string, name: TextName, text: string): Promise<boolean> {
  try {
    await set([id, name], text, store);
  } catch {
    return false;
  }
  const record = readRecord(id);
  if (record?.[name] === text)
    writeRecord({ ...record, [name]: beginningOf(text), long: [...record.long, name] });
  return true;
}

export async function removeLongText(id: string, name: TextName): Promise<void> {
  try {
    await del([id, name], store);
  } catch {
    // It only takes up room.
  }
}

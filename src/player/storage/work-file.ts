// All that a reader has done, as one file that another device can take in.
import * as v from "valibot";
import { LANGUAGES } from "../../languages/table.ts";
import { Refusal } from "../../locale/messages.ts";
import { parseSetup, parseTests } from "../editor/setup.ts";
import { type Draft, freshIdIn, groupOf, readRecord, savedDrafts, TEXTS, writeRecord } from "./drafts.ts";
import { beginningOf, isLong, readLongText, storeLongText } from "./long-texts.ts";
import { addProgress, allProgress } from "./progress.ts";

const [FORMAT, VERSION] = ["gaam-work", 1] as const;
export const MOST_WORK_BYTES = 200e6;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** The playground could never open a draft whose text `parse` throws for. */
const readBy = (parse: (stored: string) => object) =>
  v.pipe(
    v.string(),
    v.check((stored) => Boolean(parse(stored))),
  );
const WorkFile = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  progress: v.array(
    v.object({
      slug: v.string(),
      visitedAt: count,
      isWatched: v.boolean(),
      predicted: v.nullable(v.object({ right: count, asked: count })),
      isRepaired: v.boolean(),
      solved: v.nullable(v.picklist(["tried", "accepted"])),
    }),
  ),
  drafts: v.array(
    v.object({
      id: v.string(),
      language: v.picklist(LANGUAGES),
      isBorrowed: v.boolean(),
      savedAt: count,
      ...v.entriesFromList(TEXTS, v.string()),
      tests: readBy(parseTests),
      setup: readBy(parseSetup),
    }),
  ),
});
export type Work = v.InferOutput<typeof WorkFile>;

export async function gatherWork(): Promise<Work> {
  const drafts = savedDrafts().map(async (record) => {
    const { long, ...draft } = record;
    // Of a text that is lost, the beginning is worth keeping, unless it is JSON.
    for (const name of long)
      draft[name] =
        (await readLongText(draft.id, name)) ?? (name === "tests" || name === "setup" ? "" : draft[name]);
    return draft;
  });
  return { format: FORMAT, version: VERSION, progress: allProgress(), drafts: await Promise.all(drafts) };
}

/** Refuses a file whole, by its name. */
export function parseWork(text: string, path: string): Work {
  let data: { format?: unknown; version?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Refusal(text.includes(FORMAT) ? "work.damaged" : "work.foreign", { path });
  }
  if (data?.format !== FORMAT) throw new Refusal("work.foreign", { path });
  if (typeof data.version === "number" && data.version > VERSION) throw new Refusal("work.newer", { path });
  try {
    return v.parse(WorkFile, data);
  } catch {
    throw new Refusal("work.damaged", { path });
  }
}

const contentOf = (draft: Draft) =>
  JSON.stringify([groupOf(draft.id), draft.language, ...TEXTS.map((name) => draft[name])]);

/** Under an id of its own, if another draft has its id here. Returns whether there was room. */
async function addDraft(draft: Work["drafts"][number]): Promise<boolean> {
  const id = readRecord(draft.id) === null ? draft.id : freshIdIn(groupOf(draft.id));
  const long = TEXTS.filter((name) => isLong(draft[name]));
  const stored = await Promise.all(long.map((name) => storeLongText(id, name, draft[name])));
  const beginnings = Object.fromEntries(long.map((name) => [name, beginningOf(draft[name])]));
  return writeRecord(
    stored.every(Boolean) ? { ...draft, ...beginnings, id, long } : { ...draft, id, long: [] },
  );
}

/** Adds what this device lacks, and changes nothing that it has. Taking a file in twice is as good as once. */
export async function mergeWork({ progress, drafts }: Work): Promise<{ lessons: number; drafts: number }> {
  const known = new Set((await gatherWork()).drafts.map(contentOf));
  const fresh = drafts.filter((draft) => !known.has(contentOf(draft)));
  const kept = progress.map(({ slug, ...news }) => addProgress(slug, news));
  for (const draft of fresh) kept.push(await addDraft(draft));
  if (!kept.every(Boolean)) throw new Refusal("work.full");
  return { lessons: progress.length, drafts: fresh.length };
}

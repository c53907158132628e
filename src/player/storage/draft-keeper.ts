import { signal } from "@preact/signals";
import * as v from "valibot";
import {
  type Draft,
  type DraftGroup,
  type DraftRecord,
  freshIdIn,
  randomId,
  readRecord,
  savedDrafts,
  TEXTS,
  type TextName,
  writeRecord,
} from "./drafts.ts";
import { beginningOf, isLong, readLongText, removeLongText, storeLongText } from "./long-texts.ts";
import { askToPersist } from "./progress.ts";
import { recall, remember } from "./tab-storage.ts";

/** The draft that this tab was on, or else the group's latest. */
export function draftToResume(group: DraftGroup): DraftRecord | undefined {
  const [drafts, id] = [savedDrafts(group), recall(`editing.${group}`, v.string())];
  return drafts.find((draft) => draft.id === id) ?? drafts[0];
}

/** Version 1 left long texts in local storage, and so does a tab that closes before it has moved them. */
export function moveLongTextsOut(): void {
  for (const record of savedDrafts())
    for (const name of TEXTS) if (isLong(record[name])) storeLongText(record.id, name, record[name]);
}

/** Keeps the draft in one editor as it changes, and never over what another tab has written. */
export class DraftKeeper {
  readonly notice = signal<"draft.notKept" | "draft.forked" | "draft.textLost" | undefined>(undefined);
  /** Where it is stored. */
  id: string;
  /** Of the record as this last read or wrote it. Any other in storage is another tab's work. */
  private savedAt: number | undefined;
  /** The texts that IndexedDB is known to have for it. */
  private stored: Partial<Record<TextName, string>> = {};
  /** The texts that were long when last read or saved. */
  private long: readonly TextName[] = [];
  private saves = 0;

  constructor(private readonly group: DraftGroup) {
    this.id = group === "playground" ? randomId() : group;
  }

  /** A saved draft, whole, with a keeper that goes on from it. */
  static async open(group: DraftGroup, listed: DraftRecord): Promise<{ draft: Draft; keeper: DraftKeeper }> {
    const { savedAt, long, ...draft } = readRecord(listed.id) ?? listed;
    const keeper = new DraftKeeper(group);
    keeper.id = draft.id;
    keeper.savedAt = savedAt;
    keeper.long = TEXTS.filter((name) => long.includes(name) || isLong(draft[name]));
    for (const name of long) {
      const text = await readLongText(draft.id, name);
      if (text === undefined) keeper.notice.value = "draft.textLost";
      // Left as it is, the empty text keeps its place in the record, in case IndexedDB answers next time.
      keeper.stored[name] = text ?? "";
    }
    remember(`editing.${group}`, draft.id);
    return { draft: { ...draft, ...keeper.stored }, keeper };
  }

  /** All that fits is in local storage before this returns, since a closing tab does not wait for IndexedDB. */
  async save(draft: Draft): Promise<void> {
    const save = ++this.saves;
    const before = this.claimRecord();
    const { id } = this;
    const unchanged = (before?.long ?? []).filter((name) => this.stored[name] === draft[name]);
    const moving = TEXTS.filter((name) => isLong(draft[name]) && !unchanged.includes(name));
    const savedAt = Math.max(Date.now(), (this.savedAt ?? 0) + 1);
    const writeWithout = (long: readonly TextName[]) => {
      const beginnings = Object.fromEntries(long.map((name) => [name, beginningOf(draft[name])]));
      return writeRecord({ ...draft, ...beginnings, id, savedAt, long });
    };
    const long = [...unchanged, ...moving];
    const isWhole = writeWithout(unchanged);
    if (!isWhole && !writeWithout(long)) return this.report(false);
    this.savedAt = savedAt;
    for (const name of TEXTS) if (!unchanged.includes(name)) delete this.stored[name];
    for (const name of this.long) if (!long.includes(name)) removeLongText(id, name);
    this.long = long;
    remember(`editing.${this.group}`, id);
    askToPersist();

    const holdTab = (event: Event) => event.preventDefault();
    if (!isWhole) addEventListener("beforeunload", holdTab);
    const moved = await Promise.all(moving.map((name) => storeLongText(id, name, draft[name])));
    removeEventListener("beforeunload", holdTab);
    if (save !== this.saves) return;
    for (const [index, name] of moving.entries()) if (moved[index]) this.stored[name] = draft[name];
    this.report(isWhole || moved.every(Boolean));
  }

  /** Returns this draft's record. If that has become another tab's, the draft moves to a new id. */
  private claimRecord(): DraftRecord | undefined {
    const record = readRecord(this.id);
    if (record === null) return undefined;
    if (record && record.savedAt === this.savedAt) return record;
    this.id = freshIdIn(this.group);
    this.notice.value = "draft.forked";
    return undefined;
  }

  private report(isKept: boolean): void {
    if (!isKept) this.notice.value = "draft.notKept";
    else if (this.notice.value !== "draft.forked") this.notice.value = undefined;
  }
}

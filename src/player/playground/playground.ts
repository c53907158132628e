import { batch, signal } from "@preact/signals";
import { DEFAULT_LIMITS } from "../../engine/limits.ts";
import type { Comparing, Test } from "../../judge/trial.ts";
import { languageAfterEdit, languageOfFile, languageOfSource } from "../../languages/table.ts";
import type { MessageKey, Refusal } from "../../locale/messages.ts";
import type { Values } from "../../locale/phrase.ts";
import { decodeText, largestFileFor } from "../../locale/text-file.ts";
import type { Recorded } from "../../run/findings.ts";
import { bytesOf } from "../../trace/bytes.ts";
import type { Program } from "../../trace/format.ts";
import type { ProgramService, ProgramSetup } from "../../worker/program-service.ts";
import { fragmentFor, type Shared, type Unreadable } from "../editor/link.ts";
import { mayRun } from "../editor/running.ts";
import { comparingIn, parseSetup, parseTests, storedTests } from "../editor/setup.ts";
import { saveFile } from "../export/save-file.ts";
import type { Session } from "../session.ts";
import { DraftKeeper, draftToResume } from "../storage/draft-keeper.ts";
import { type Draft, type DraftRecord, newDraft, savedDrafts } from "../storage/drafts.ts";

/** Set while a link's program runs. If it is still set when the page opens, that run took the tab with it. */
const RUNNING = "gaam.running";

function noteRunning(fragment: string | undefined): void {
  try {
    if (fragment) localStorage.setItem(RUNNING, fragment.slice(-64));
    else localStorage.removeItem(RUNNING);
  } catch {
    // With no storage there is no way to tell, and no draft to lose.
  }
}

function wasRunning(fragment: string): boolean {
  try {
    return localStorage.getItem(RUNNING) === fragment.slice(-64);
  } catch {
    return false;
  }
}

/** In characters. A longer link is more than a messenger will carry. */
const MOST_LINKED_TESTS = 200_000;

const TEXT_LIMITS = {
  source: DEFAULT_LIMITS.sourceBytes,
  stdin: DEFAULT_LIMITS.stdinBytes,
  expected: DEFAULT_LIMITS.stdinBytes,
};

/** The address must not go on naming a program that the editor no longer holds. */
function dropLink(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

const draftOf = ({ language, source, stdin = "", call = "" }: Program, isBorrowed = false) =>
  newDraft({ language, source, stdin, call, isBorrowed });

/** The playground's program: what the reader has typed, keeping it, and getting its run. */
export class Playground {
  readonly draft;
  readonly drafts = signal<readonly DraftRecord[]>([]);
  readonly keeper = signal(new DraftKeeper("playground"));
  /** The draft that the run on show is of. */
  readonly ran = signal<Draft | undefined>(undefined);
  /** How many tests the latest link had no room for. */
  readonly unlinked = signal(0);
  /** A starter, a link or a file becomes a draft only once it is changed. */
  isChanged = false;

  constructor(private readonly session: Session<ProgramService>) {
    this.draft = signal(draftOf(this.starters[0]?.program as Program));
  }

  get starters(): ProgramSetup["starters"] {
    return (this.session.data.service as ProgramSetup).starters;
  }

  link(): string {
    this.unlinked.value = 0;
    const { modes, stepper } = this.session;
    const draft = (!modes.isEditing.value && this.ran.value) || this.draft.value;
    const onShow = draft === this.ran.value && {
      ...stepper.summary.value.recorded,
      step: stepper.view.value.step,
    };
    const set = parseTests(draft.tests);
    let room = MOST_LINKED_TESTS;
    const tests = set.tests.filter(({ input, answer }) => {
      const fits = input.length + answer.length <= room;
      room -= fits ? input.length + answer.length : 0;
      return fits;
    });
    if (tests.length < set.tests.length) this.unlinked.value = set.tests.length - tests.length;
    return new URL(
      fragmentFor({
        ...draft,
        tests: storedTests({ ...set, tests }),
        choices: stepper.choices.value,
        step: undefined,
        ...onShow,
      }),
      location.origin + location.pathname,
    ).href;
  }

  dismissUnlinked(): void {
    this.unlinked.value = 0;
  }

  /** Opens the draft that the reader was on, which waits to be asked before it runs. Returns whether there is one. */
  async resume(): Promise<boolean> {
    const record = draftToResume("playground");
    if (record) await this.takeSaved(record);
    return record !== undefined;
  }

  openDraft(record: DraftRecord): Promise<void> {
    dropLink();
    return this.takeSaved(record);
  }

  change(parts: Partial<Draft>): void {
    const language = languageAfterEdit(this.draft.value, parts.source ?? this.draft.value.source);
    this.draft.value = { ...this.draft.value, language, ...parts };
    this.isChanged = true;
    this.keeper.value.save(this.draft.value);
    dropLink();
  }

  private async takeSaved(record: DraftRecord): Promise<void> {
    const before = this.draft.value;
    const { draft, keeper } = await DraftKeeper.open("playground", record);
    // The reader may have moved on while its long texts were read.
    if (this.draft.value === before) this.take(draft, keeper);
  }

  /** Puts a program in the editor. One that is saved already comes with its keeper. */
  private take(draft: Draft, keeper?: DraftKeeper): void {
    const { loader } = this.session;
    if (loader.isBusy) loader.cancel();
    batch(() => {
      loader.show(undefined);
      this.setDraft(draft, keeper);
      this.session.modes.edit();
    });
    this.session.stepper.set("choices", {});
    this.listDrafts();
  }

  private setDraft(draft: Draft, keeper?: DraftKeeper): void {
    this.isChanged = keeper !== undefined;
    this.draft.value = draft;
    this.keeper.value = keeper ?? new DraftKeeper("playground");
  }

  start(program: Program): void {
    dropLink();
    this.take(draftOf(program));
    if (program.source) this.run();
  }

  openPastedLink(shared: Shared | Unreadable): Promise<void> {
    dropLink();
    return this.openLink(shared);
  }

  async openLink(shared: Shared | Unreadable): Promise<void> {
    if (typeof shared === "string") return this.refuse(`link.${shared}`);
    const { choices, step, from, keepsGoing, ...parts } = shared;
    const name = fragmentFor({ ...shared, step: undefined });
    this.take(newDraft({ ...parts, isBorrowed: true }));
    this.session.stepper.set("choices", choices);
    if (wasRunning(name)) return this.refuse("link.crashed");
    await this.run({ step, link: name, from, keepsGoing });
  }

  async openFile(file: File, as: "source" | "stdin" | "expected"): Promise<void> {
    const isRun = as === "source" && /\.gaam$/i.test(file.name);
    const limit = isRun ? DEFAULT_LIMITS.traceBytes : TEXT_LIMITS[as];
    if (file.size > (isRun ? limit : largestFileFor(limit)))
      return this.refuse("file.large", { path: file.name, limit });
    const bytes = await bytesOf(file);
    if (isRun) return this.openRun(file.name, bytes);
    const text = decodeText(bytes);
    if (text === undefined) return this.refuse("file.encoding", { path: file.name });
    if (as === "source")
      this.take(
        newDraft({
          language: languageOfSource(text) ?? languageOfFile(file.name) ?? this.draft.value.language,
        }),
      );
    this.change({ [as]: text });
  }

  /** Records it on a test, and leaves the input that the reader has typed as it is. */
  openTest({ input, answer }: Test): Promise<void> {
    return this.run({}, { ...this.draft.value, stdin: input, expected: answer, call: "" });
  }

  recordAgain(how: Recorded): Promise<void> {
    const { from, keepsGoing } = { ...this.session.stepper.summary.value.recorded, ...how };
    return this.run({ from, keepsGoing }, this.ran.value);
  }

  /** `link` names the link that it came from, if it runs without being asked. */
  run(
    { step, link, ...how }: Recorded & { step?: number | undefined; link?: string } = {},
    draft = this.draft.value,
  ): Promise<void> {
    const typed = this.draft.value;
    const { language, source, stdin, call, expected, isBorrowed } = draft;
    const program = { language, source, stdin, call: call.trim() || undefined, ...how };
    // There may be room by now.
    if (this.keeper.value.notice.value === "draft.notKept") this.keeper.value.save(typed);
    // A reader who opens the editor, or types, while the run is on its way is left to it.
    let leavesEditor = this.session.modes.isEditing.value;
    const onShown = () => {
      this.ran.value = draft;
      if (leavesEditor && this.draft.value === typed) this.session.modes.edit(false);
      leavesEditor = false;
    };
    const { loader } = this.session;
    return loader.request(async (service, loading) => {
      loader.show(undefined);
      let comparing: Comparing;
      try {
        comparing = expected.trim() ? comparingIn(parseSetup(draft.setup)) : {};
      } catch (error) {
        return this.refuse((error as Refusal).key, (error as Refusal).values);
      }
      if (!(await mayRun(loader, service, loading, [program, comparing.checker]))) return;
      const order = { program, expected, comparing, step };
      if (link) noteRunning(link);
      try {
        await loader.load(
          loading,
          (request, onProgress) => service.open(order, request, onProgress),
          onShown,
        );
      } finally {
        if (isBorrowed) noteRunning(undefined);
      }
    });
  }

  async saveRun(): Promise<void> {
    const { connection, loader } = this.session;
    try {
      const file = await (await connection.connect()).save();
      if (file) saveFile(file, "run.gaam");
    } catch (error) {
      loader.fail(error, () => this.saveRun());
    }
  }

  private openRun(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    const { loader } = this.session;
    return loader.request(async (service, loading) => {
      let isOpen = false;
      await loader.load(
        loading,
        (request) => service.openFile(name, bytes, request),
        () => {
          isOpen = true;
        },
      );
      if (!isOpen) return;
      dropLink();
      const [program, expected] = await Promise.all([service.program(), service.expected()]);
      this.setDraft({ ...draftOf(program as Program, true), expected });
      this.ran.value = this.draft.value;
      this.session.modes.edit(false);
    });
  }

  private refuse(key: MessageKey, values?: Values): void {
    this.session.modes.edit();
    this.session.loader.show({
      stage: "failed",
      failure: this.session.phrase(key, values),
      inSource: { line: null },
    });
  }

  listDrafts(): void {
    this.drafts.value = savedDrafts("playground");
  }
}

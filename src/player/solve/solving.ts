import { batch, effect, signal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import type { Statement } from "../../article/statement.ts";
import { CODE_NOT_DOWNLOADED } from "../../engine/downloads/download.ts";
import { modelOf } from "../../judge/model.ts";
import type { Problem } from "../../judge/problem.ts";
import type { Code, Test } from "../../judge/trial.ts";
import { LANGUAGES, type Language, languageAfterEdit, type Sources } from "../../languages/table.ts";
import type { Recorded } from "../../run/findings.ts";
import type { JobResult } from "../../worker/jobs.ts";
import type { NamedResult, ProblemService, SubmissionNews, Submitted } from "../../worker/problem-service.ts";
import type { ProgramService } from "../../worker/program-service.ts";
import type { OnProgress } from "../../worker/service.ts";
import { Loader } from "../core/loader.ts";
import { followTrial, mayRun } from "../editor/running.ts";
import { saveFile } from "../export/save-file.ts";
import type { Owned, PageData, Session } from "../session.ts";
import { DraftKeeper, draftToResume } from "../storage/draft-keeper.ts";
import { type DraftGroup, type DraftRecord, newDraft, savedDrafts } from "../storage/drafts.ts";
import { noteProgress, progressIn } from "../storage/progress.ts";

export interface SolveData extends PageData {
  readonly title: string;
  readonly problem: Problem;
  readonly starters: Sources;
  readonly statement: Omit<Statement, "markdown">;
  /** The model solutions, as HTML. */
  readonly models: Sources;
  /** For another judge, by their languages. */
  readonly markdown: Readonly<Record<string, string>>;
  /** Of the images that those show, by their names. */
  readonly imageUrls: Readonly<Record<string, string>>;
}

export type Tab = "statement" | "code" | "results";

/** Of a run on the samples, or of a submission. */
export interface Report {
  readonly kind: "samples" | "submission";
  readonly count: number;
  readonly results: readonly NamedResult[];
  readonly failed?: Submitted["failed"];
  readonly isWhole?: boolean;
}

async function imageAt(url: string): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(CODE_NOT_DOWNLOADED);
  return new Uint8Array(await response.arrayBuffer());
}

type Work<T> = (onProgress: OnProgress, tell: (news: SubmissionNews) => void) => Promise<JobResult<T>>;

/** The reader's solution to a lesson's problem: keeping it, judging it, and opening its run. */
export class Solving {
  readonly code;
  readonly keeper;
  readonly drafts = signal<readonly DraftRecord[]>([]);
  /** Grows each time that another text is opened, which Undo must not lead back from. */
  readonly opened = signal(0);
  readonly tab = signal<Tab>("statement");
  /** Its own, so that a run can be stepped meanwhile. */
  readonly loader: Loader<ProgramService>;
  readonly isBusy = signal(false);
  readonly news = signal<SubmissionNews | undefined>(undefined);
  readonly report = signal<Report | undefined>(undefined);
  readonly isSolved = signal(false);
  /** What the run on show is of. */
  readonly ran = signal<{ readonly code: Code; readonly test: Test } | undefined>(undefined);

  constructor(private readonly session: Session<ProgramService, SolveData>) {
    const [language] = Object.keys(session.data.problem.solutions) as [Language];
    this.code = signal<Code>({ language, source: this.starterIn(language) });
    this.keeper = signal(new DraftKeeper(this.groupIn(language)));
    this.loader = new Loader(session.connection, session.stepper, session.phrase, "trial");
    effect(() => {
      const status = session.loader.status.value;
      if (status?.stage === "failed" && status.isRunLost) this.stop();
    });
  }

  starterIn(language: Language): string {
    return this.session.data.starters[language] ?? "";
  }

  /** With the language of this problem's latest draft, or else of any problem's. */
  resume(): Promise<void> {
    const solutions = savedDrafts().filter(({ id }) => id.startsWith("solve."));
    const own = solutions.find(({ id }) =>
      LANGUAGES.some((language) => id.startsWith(this.groupIn(language))),
    );
    this.isSolved.value = progressIn(this.session.data.slug).solved === "accepted";
    return this.switchTo((own ?? solutions[0] ?? this.code.value).language);
  }

  /** Each language has drafts of its own. */
  async switchTo(language: Language, record = draftToResume(this.groupIn(language))): Promise<void> {
    const group = this.groupIn(language);
    const saved = record && (await DraftKeeper.open(group, record));
    batch(() => {
      this.keeper.value = saved?.keeper ?? new DraftKeeper(group);
      this.opened.value++;
      this.drafts.value = savedDrafts(group);
      this.take({ language, source: saved?.draft.source ?? this.starterIn(language) });
    });
  }

  change(source: string): void {
    const before = this.code.value;
    const language = languageAfterEdit(before, source);
    const { id } = this.keeper.value;
    if (language !== before.language) this.keeper.value = new DraftKeeper(this.groupIn(language));
    this.keeper.value.save(newDraft({ language, source: source === this.starterIn(language) ? "" : source }));
    // The draft that it has moved off is now one to go back to.
    if (this.keeper.value.id !== id) this.drafts.value = savedDrafts(this.groupIn(language));
    this.take({ language, source });
  }

  turnTo(tab: Tab): void {
    this.tab.value = tab;
  }

  stop(): void {
    if (this.isBusy.peek()) this.loader.cancel();
    batch(() => {
      this.loader.show(undefined);
      this.isBusy.value = false;
      this.news.value = undefined;
    });
  }

  async runSamples(): Promise<void> {
    const done = await this.attempt<Submitted>(
      "samples",
      () => this.runSamples(),
      async (onProgress, tell) =>
        (await this.problemService()).trySamples(this.code.value, proxy(tell), onProgress),
    );
    if (done) this.conclude(done.failed);
  }

  async submit(): Promise<void> {
    const { slug } = this.session.data;
    const done = await this.attempt<Submitted>(
      "submission",
      () => this.submit(),
      async (onProgress, tell) =>
        (await this.problemService()).submit(this.code.value, proxy(tell), onProgress),
    );
    if (!done) return;
    noteProgress(slug, { solved: done.failed ? "tried" : "accepted" });
    this.isSolved.value ||= !done.failed;
    this.conclude(done.failed);
  }

  async exportZip(seed: number): Promise<void> {
    const { markdown, imageUrls, slug } = this.session.data;
    const made = await this.attempt<{ file: Blob }>(
      undefined,
      () => this.exportZip(seed),
      async (onProgress, tell) => {
        const images = new Map<string, Uint8Array>();
        for (const [name, url] of Object.entries(imageUrls)) images.set(name, await imageAt(url));
        return (await this.problemService()).zip(
          { markdown, images },
          this.code.value.language,
          seed,
          proxy(tell),
          onProgress,
        );
      },
    );
    if (made) saveFile(made.file, `${slug}-${seed}.zip`);
  }

  /** Records a solution on a test, and opens it where it goes wrong. */
  open(test: Test, code = this.code.value, how: Recorded = {}): Promise<void> {
    const { loader, modes, data } = this.session;
    const order = {
      program: { ...code, stdin: test.input, ...how },
      expected: test.answer,
      comparing: data.problem.comparing,
    };
    return loader.request(async (service, loading) => {
      loader.show(undefined);
      if (!(await mayRun(loader, service, loading, [order.program]))) return;
      let leavesEditor = true;
      await loader.load(
        loading,
        (request, onProgress) => service.open(order, request, onProgress),
        () => {
          this.ran.value = { code, test };
          if (leavesEditor) modes.edit(false);
          leavesEditor = false;
        },
      );
    });
  }

  private problemService(): Promise<Remote<ProblemService>> {
    const { connection, data } = this.session;
    return connection.part("problem", (service) => service.problem(data.problem));
  }

  private groupIn(language: Language): DraftGroup {
    return `solve.${this.session.data.slug}.${language}`;
  }

  /** A verdict must not stay beside a program that it is not of. */
  private take(code: Code): void {
    batch(() => {
      this.stop();
      this.code.value = code;
      this.report.value = undefined;
    });
  }

  private conclude(failed: Submitted["failed"]): void {
    this.report.value = { ...(this.report.value as Report), failed, isWhole: true };
  }

  private attempt<T extends object>(
    kind: Report["kind"] | undefined,
    again: () => void,
    work: Work<T>,
  ): Promise<T | undefined> {
    const [{ problem }, code] = [this.session.data, this.code.value];
    return followTrial(this.loader, {
      onStart: () =>
        batch(() => {
          this.isBusy.value = true;
          if (!kind) return;
          this.report.value = { kind, count: 0, results: [] };
          this.turnTo("results");
        }),
      programs: [
        code,
        kind === "samples" ? undefined : modelOf(problem, code.language),
        problem.comparing.checker,
      ],
      work: (onProgress, isCurrent) => work(onProgress, (news) => isCurrent() && this.hear(news)),
      onEnd: () => this.settle(),
      again,
    });
  }

  private hear(news: SubmissionNews): void {
    if (!this.isBusy.value) return;
    const report = this.report.value as Report;
    this.loader.show(undefined);
    this.news.value = news;
    if (news.stage === "testing")
      this.report.value = { ...report, count: news.count, results: report.results.concat(news.result ?? []) };
  }

  private settle(): void {
    const status = this.loader.status.value;
    batch(() => {
      this.isBusy.value = false;
      this.news.value = undefined;
      if (status?.stage !== "failed") return this.loader.show(undefined);
      this.report.value = undefined;
      // What is wrong with the source is said beside it.
      this.turnTo("code");
    });
  }
}

export type SolvePage = Session<ProgramService, SolveData> & { readonly solving: Owned<Solving> };

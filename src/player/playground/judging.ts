import { batch, computed, effect, signal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import type { Searched } from "../../judge/stress.ts";
import type { TestSet } from "../../judge/test-files.ts";
import type { Code, Comparing, Test } from "../../judge/trial.ts";
import { Refusal } from "../../locale/messages.ts";
import type { Phrase } from "../../locale/phrase.ts";
import type { Failed, JobResult } from "../../worker/jobs.ts";
import type { JudgingService, Result, SearchResult } from "../../worker/judging-service.ts";
import type { ProgramService } from "../../worker/program-service.ts";
import type { OnProgress } from "../../worker/service.ts";
import { Loader } from "../core/loader.ts";
import { followTrial } from "../editor/running.ts";
import { comparingIn, parseSetup, parseTests, type Setup, storedTests } from "../editor/setup.ts";
import type { Session } from "../session.ts";
import type { Playground } from "./playground.ts";

export const TABS = ["input", "tests", "search"] as const;
export type Tab = (typeof TABS)[number];

type Work<T> = (
  service: Remote<JudgingService>,
  comparing: Comparing,
  onProgress: OnProgress,
  isCurrent: () => boolean,
) => Promise<JobResult<T>>;

/** Running the draft at full speed: once, on its tests, or in search of a failing input. */
export class Judging {
  readonly tab = signal<Tab>("input");
  /** Its own, so that a run can be opened and stepped meanwhile. */
  readonly loader: Loader<ProgramService>;
  /** The tab whose work is going on. */
  readonly busy = signal<Tab | undefined>(undefined);
  readonly executed = signal<Result | undefined>(undefined);
  readonly results = signal<readonly Result[]>([]);
  readonly searched = signal<(Searched & { isShrinking: boolean }) | undefined>(undefined);
  readonly outcome = signal<SearchResult | undefined>(undefined);
  readonly setup;
  readonly testSet;
  private seed = 1;

  constructor(
    private readonly session: Session<ProgramService>,
    private readonly playground: Playground,
  ) {
    this.loader = new Loader(session.connection, session.stepper, session.phrase, "trial");
    const part = (name: "id" | "source" | "language" | "setup" | "tests") =>
      computed(() => playground.draft.value[name]);
    const [id, source, language, setup, tests] = [
      part("id"),
      part("source"),
      part("language"),
      part("setup"),
      part("tests"),
    ];
    this.setup = computed(() => parseSetup(setup.value));
    this.testSet = computed(() => parseTests(tests.value));
    const comparing = computed(() =>
      JSON.stringify([this.setup.value.tolerance, this.setup.value.ignoreCase, this.setup.value.checker]),
    );
    // A verdict must not stay beside a program that it is not of.
    for (const each of [id, source, language, comparing]) each.subscribe(() => this.forget());
    effect(() => {
      const status = session.loader.status.value;
      if (status?.stage === "failed" && status.isRunLost) this.cancel();
    });
  }

  turnTo(tab: Tab): void {
    this.tab.value = tab;
    if (!this.busy.value) this.loader.show(undefined);
  }

  changeSetup(parts: Partial<Setup>): void {
    this.playground.change({ setup: JSON.stringify({ ...this.setup.value, ...parts }) });
  }

  changeTests(tests: readonly Test[], demands = this.testSet.value.demands): void {
    if (this.busy.value === "tests") this.cancel();
    const [before, results] = [this.testSet.value.tests, this.results.value];
    const same = tests.findIndex((test, at) => test !== before[at]);
    this.results.value = results.slice(0, same < 0 ? tests.length : same);
    this.playground.change({ tests: storedTests({ tests, demands }) });
  }

  /** With a name of its own. One that is there already is not added again. */
  add({ tests: added, demands }: TestSet): void {
    const tests = [...this.testSet.value.tests];
    const names = new Set(tests.map(({ name }) => name));
    const isKnown = ({ input, answer }: Test) =>
      input && this.testSet.value.tests.some((test) => test.input === input && test.answer === answer);
    for (const test of added.filter((each) => !isKnown(each))) {
      let { name } = test;
      for (let copy = 2; names.has(name); copy++) name = `${test.name} ${copy}`;
      names.add(name);
      tests.push({ ...test, name });
    }
    this.changeTests(tests, [...this.testSet.value.demands, ...demands]);
  }

  async addFiles(files: readonly (readonly [string, File])[]): Promise<void> {
    this.turnTo("tests");
    try {
      const read = await (await this.service()).readTests(files);
      if ("failure" in read) this.loader.show({ stage: "failed", ...read });
      else this.add(read);
    } catch (error) {
      this.loader.fail(error, () => this.addFiles(files));
    }
  }

  async examples(format: string): Promise<{ readonly examples: readonly string[] } | Failed> {
    return (await this.service()).examples(format);
  }

  /** What the main button does on the tab that is open. */
  start(): void {
    ({ input: () => this.playground.run(), tests: () => this.runTests(), search: () => this.search() })[
      this.tab.value
    ]();
  }

  /** A search then says how far it came. */
  stop(): void {
    if (this.busy.value === "search" && this.searched.value && !this.loader.status.value) this.loader.stop();
    else this.cancel();
  }

  async execute(): Promise<void> {
    const { stdin: input, expected: answer } = this.playground.draft.value;
    this.executed.value = undefined;
    const result = await this.attempt("input", [], (service, comparing, onProgress) =>
      service.execute(this.code, { input, answer }, comparing, onProgress),
    );
    if (result) this.executed.value = result;
  }

  closeResult(): void {
    this.executed.value = undefined;
  }

  private async runTests(): Promise<void> {
    const set = this.testSet.value;
    if (set.tests.length === 0) return this.refuse(this.session.phrase("tests.empty"));
    this.results.value = [];
    await this.attempt("tests", [], (service, comparing, onProgress, isCurrent) => {
      const onResult = (result: Result) => {
        if (!isCurrent()) return;
        this.loader.show(undefined);
        this.results.value = [...this.results.value, result];
      };
      return service.test(this.code, set, comparing, proxy(onResult), onProgress);
    });
  }

  private async search(): Promise<void> {
    const { sure, format, generator, inputs: kind } = this.setup.value;
    if (!sure.source.trim()) return this.refuse(this.session.phrase("search.needsSure"));
    const inputs = kind === "format" ? { format } : { generator };
    this.searched.value = this.outcome.value = undefined;
    const others = kind === "format" ? [sure] : [sure, generator];
    const outcome = await this.attempt("search", others, (service, comparing, onProgress, isCurrent) => {
      const onSearched = (searched: Searched & { isShrinking: boolean }) => {
        if (!isCurrent()) return;
        this.loader.show(undefined);
        this.searched.value = searched;
      };
      return service.search(
        { solution: this.code, sure, inputs, comparing, seed: this.seed },
        proxy(onSearched),
        onProgress,
      );
    });
    if (!outcome) return;
    this.outcome.value = outcome;
    // Searching again goes on to new inputs.
    this.seed += outcome.tests;
    const name = this.session.text("search.testName");
    if (outcome.found) this.add({ tests: [{ ...outcome.found.test, name }], demands: [] });
  }

  private get code(): Code {
    const { language, source } = this.playground.draft.value;
    return { language, source };
  }

  private service(): Promise<Remote<JudgingService>> {
    return this.session.connection.part("judging", (service) => service.judging());
  }

  private refuse(failure: Phrase): void {
    this.loader.show({ stage: "failed", failure, inSource: { line: null } });
  }

  private cancel(): void {
    if (this.busy.peek()) this.loader.cancel();
    this.loader.show(undefined);
    this.busy.value = undefined;
  }

  private forget(): void {
    batch(() => {
      this.cancel();
      this.executed.value = this.outcome.value = this.searched.value = undefined;
      this.results.value = [];
    });
  }

  /** `others` are the programs that it runs, besides the reader's and the checker. */
  private async attempt<T extends object>(
    tab: Tab,
    others: readonly Code[],
    work: Work<T>,
  ): Promise<T | undefined> {
    let comparing: Comparing;
    try {
      comparing = comparingIn(this.setup.value);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return void this.refuse(error.in(this.session.lang));
    }
    return followTrial(this.loader, {
      onStart: () => {
        this.busy.value = tab;
        if (!this.session.loader.isBusy) this.session.loader.show(undefined);
      },
      programs: [this.code, ...others, comparing.checker],
      work: async (onProgress, isCurrent) => work(await this.service(), comparing, onProgress, isCurrent),
      onEnd: () => {
        const status = this.loader.status.value;
        // What is wrong with the source is said beside it.
        if (status?.stage === "failed" && status.inSource?.line) this.blameSource(status);
        this.busy.value = undefined;
      },
      again: () => (tab === "input" ? this.execute() : tab === "tests" ? this.runTests() : this.search()),
    });
  }

  private blameSource(failed: Failed): void {
    this.loader.show(undefined);
    this.session.loader.show({ stage: "failed", ...failed });
    this.turnTo("input");
  }
}

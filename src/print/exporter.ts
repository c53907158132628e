import { wrap } from "comlink";
import type { PrintedArticle } from "../article/typst.ts";
import type { Choices } from "../auto-pictures/choices.ts";
import { Bundle, type BundleManifest } from "../engine/downloads/bundle.ts";
import { DownloadFailed, download } from "../engine/downloads/download.ts";
import type { Tokens } from "../languages/highlight.ts";
import type { Input } from "../lesson/define.ts";
import { message, messageText, Refusal } from "../locale/messages.ts";
import type { Phrase } from "../locale/phrase.ts";
import { typedInteger } from "../locale/typed.ts";
import { LessonRun } from "../run/lesson-run.ts";
import { momentAt } from "../run/navigate.ts";
import type { Run } from "../run/run.ts";
import { trimmedTree } from "../run/tree.ts";
import { toStandaloneSvg } from "../scene/standalone.ts";
import type { Program } from "../trace/format.ts";
import { compose, type PrintSources } from "./compose.ts";
import type { Document, Printed } from "./engine.ts";
import type { EngineFile } from "./engine-files.ts";
import { chooseQuestions, questionCount } from "./exam.ts";
import { planPrint, planWorksheet } from "./plan.ts";
import { DEFAULT_REQUEST, MOST_VERSIONS, type Paper, type PrintRequest, readSelection } from "./request.ts";
import { lessonSubject, programSubject } from "./subject.ts";
import type { Print } from "./worker.ts";

/** What printing needs, fetched when the reader first asks. Addresses are relative to the page. */
export interface PrintKit {
  readonly slug: string;
  readonly engine: BundleManifest<EngineFile>;
  /** The rest is a lesson's. */
  readonly article?: PrintedArticle;
  readonly articlePages?: number;
  /** Made when the site was built, for the run of this program. */
  readonly handout?: { readonly url: string; readonly program: Program };
}

/** A request as the dialog holds it: its steps are still text. */
export interface PrintOrder {
  readonly kind: PrintRequest["kind"];
  readonly steps: string;
  readonly paper: Paper;
  readonly choices: Choices;
  /** Of a worksheet. */
  readonly versions: string;
  readonly seed: number;
}

/** For a worksheet: the listing on show, on other inputs. */
export interface OtherRuns {
  missingBytes(): Promise<number>;
  open(input: Input, signal: AbortSignal): Promise<LessonRun>;
}

export type Quote = { readonly pages: number; readonly downloadBytes: number } | { readonly problem: Phrase };
export type PrintProgress = { readonly bytes: number; readonly total: number } | "typesetting";
export type Made =
  | (Pick<Printed, "pdf" | "missing"> & { readonly key?: Printed["pdf"] })
  | { readonly problem: Phrase }
  | { readonly cancelled: true };

const TREE = { width: 1100, height: 360 };

/** Prints the run on show. It lives beside the trace, and starts a further worker for Typst. */
export class Exporter {
  private readonly engine: Bundle<EngineFile>;
  private making = new AbortController();

  constructor(
    private readonly current: () => { readonly run: Run; readonly listing: readonly Tokens[] },
    private readonly kit: PrintKit,
    private readonly pageUrl: string,
    private readonly others: OtherRuns | undefined,
  ) {
    this.engine = new Bundle(kit.engine, pageUrl);
  }

  async quote(order: PrintOrder): Promise<Quote> {
    try {
      const { plan, isPrebuilt } = this.layOut(order);
      const engine = isPrebuilt || (await this.engine.isAtHand()) ? 0 : this.engine.bytes;
      const runs = (order.kind === "worksheet" && (await this.others?.missingBytes())) || 0;
      return { pages: plan.pages, downloadBytes: engine + runs };
    } catch (error) {
      return this.problem(error);
    }
  }

  async make(order: PrintOrder, onProgress: (progress: PrintProgress) => void): Promise<Made> {
    this.cancel();
    const { signal } = this.making;
    const { kit, engine, pageUrl } = this;
    try {
      const { subject, plan, lines, isPrebuilt, exam } = this.layOut(order);
      // Offline, the engine may be at hand where the finished handout is not.
      const pdf =
        isPrebuilt &&
        kit.handout &&
        (await download(new URL(kit.handout.url, pageUrl), signal).catch(() => undefined));
      if (pdf) return { pdf, missing: [] };
      signal.throwIfAborted();
      const files = await engine.load(
        (bytes) => signal.aborted || onProgress({ bytes, total: engine.bytes }),
      );
      signal.throwIfAborted();
      onProgress("typesetting");
      const print = (sources: Omit<PrintSources, "lines">) =>
        this.typeset(files, compose(subject, plan, { lines, ...sources }), signal);
      if (!exam) return await print({ article: kit.article, site: new URL("../../", pageUrl).href });
      const open = (input: Input) => (this.others as OtherRuns).open(input, signal);
      const worksheet = {
        ...exam,
        versions: await chooseQuestions(this.current().run as LessonRun, open, exam),
      };
      const key = await print({ worksheet: { ...worksheet, isKey: true } });
      return { ...(await print({ worksheet: { ...worksheet, isKey: false } })), key: key.pdf };
    } catch (error) {
      return signal.aborted ? { cancelled: true } : this.problem(error);
    }
  }

  cancel(): void {
    this.making.abort();
    this.making = new AbortController();
    this.engine.cancel();
  }

  /** An SVG file, still without its fonts. */
  figure(which: "picture" | "tree", step: number, trusting: boolean, choices: Choices): string {
    const { run } = this.current();
    const now = momentAt(run, step, trusting);
    return toStandaloneSvg(
      which === "tree"
        ? trimmedTree(run.tree(now, TREE))
        : run.picture(step, { call: now.top.call, choices }),
    );
  }

  private typeset(files: Parameters<Print>[0], document: Document, signal: AbortSignal): Promise<Printed> {
    signal.throwIfAborted();
    const worker = new Worker(this.engine.workerUrl, { type: "module" });
    return new Promise<Printed>((resolve, reject) => {
      signal.addEventListener("abort", reject);
      worker.addEventListener("error", (event) =>
        reject(event.message ? new Error(event.message) : new DownloadFailed()),
      );
      wrap<Print>(worker)(files, document).then(resolve, reject);
    }).finally(() => worker.terminate());
  }

  private layOut({ kind, steps, paper, choices, versions: typed, seed }: PrintOrder) {
    const { slug, articlePages = 0, handout } = this.kit;
    const { run, listing: lines } = this.current();
    const subject =
      run instanceof LessonRun
        ? lessonSubject(run, slug, choices)
        : programSubject(run, messageText(run.lang, "myProgram"), choices);
    const { source, call } = run.trace.program;
    const request = { kind, paper, steps: readSelection(steps, "") };
    if (kind === "worksheet") {
      const versions = typedInteger(typed) ?? 0;
      if (versions < 1 || versions > MOST_VERSIONS)
        throw new Refusal("export.badVersions", { most: MOST_VERSIONS });
      const exam = { steps: request.steps, versions, seed };
      const counts = Array(versions).fill(questionCount(run as LessonRun, exam));
      return { subject, lines, plan: planWorksheet(subject, request, lines, counts), exam };
    }
    const isDefault = Object.entries(DEFAULT_REQUEST).every(
      ([key, value]) => request[key as keyof PrintRequest] === value,
    );
    const isPrebuilt = isDefault && source === handout?.program.source && call === handout.program.call;
    return { subject, lines, plan: planPrint(subject, request, lines, articlePages), isPrebuilt };
  }

  private problem(error: unknown): { problem: Phrase } {
    const { lang } = this.current().run;
    if (error instanceof Refusal)
      return { problem: error.key === "print.selection" ? message(lang, "export.range") : error.in(lang) };
    if (error instanceof DownloadFailed) return { problem: message(lang, "export.failed") };
    return { problem: message(lang, "print.failed", { reason: (error as Error).message }) };
  }
}

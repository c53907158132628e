import { signal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import type { Phrase } from "../../locale/phrase.ts";
import type { Exporter, PrintOrder, PrintProgress, Quote } from "../../print/exporter.ts";
import type { Session } from "../core/session.ts";

/** Long enough for the browser to have started saving the file. */
const KEEP_URL_MS = 60_000;

export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** The export dialog's dealings with the worker. */
export class Exports {
  readonly quote = signal<Quote | undefined>(undefined);
  readonly progress = signal<PrintProgress | undefined>(undefined);
  /** What went wrong with the last request, or what the reader should know about its file. */
  readonly notice = signal<Phrase | undefined>(undefined);
  private exporter: Promise<Remote<Exporter>> | undefined;

  constructor(private readonly session: Session) {}

  consider(order: PrintOrder): Promise<void> {
    return this.using(async (exporter) => {
      this.quote.value = await exporter.quote(order);
    });
  }

  async makePdf(order: PrintOrder): Promise<void> {
    const { session } = this;
    let isDone = false;
    const onProgress = proxy((progress: PrintProgress) => {
      if (!isDone) this.progress.value = progress;
    });
    this.progress.value = "typesetting";
    await this.using(async (exporter) => {
      const made = await exporter.make(order, onProgress);
      this.quote.value = await exporter.quote(order);
      if ("problem" in made) this.notice.value = made.problem;
      if (!("pdf" in made)) return;
      saveFile(
        new Blob([made.pdf], { type: "application/pdf" }),
        `${session.data.slug}-${order.kind}-${session.lang}.pdf`,
      );
      if (made.missing.length > 0) {
        this.notice.value = [
          ...session.phrase("print.missing"),
          { text: ` ${made.missing.join(" ")}`, as: "code" },
        ];
      }
    });
    isDone = true;
    this.progress.value = undefined;
  }

  saveFigure(which: "picture" | "tree", format: "svg" | "png"): Promise<void> {
    const { view, trusting, data } = this.session;
    const { step } = view.value;
    return this.using(async (exporter) => {
      const { figureFile } = await import("./figure-file.ts");
      const svg = await exporter.figure(which, step, trusting.value);
      saveFile(await figureFile(svg, format), `${data.slug}-${which}-${step}.${format}`);
    });
  }

  async cancel(): Promise<void> {
    if (this.progress.value) await (await this.exporter)?.cancel();
  }

  forget(): void {
    this.exporter = undefined;
    this.progress.value = undefined;
  }

  private async using(work: (exporter: Remote<Exporter>) => Promise<void>): Promise<void> {
    const { session } = this;
    this.notice.value = undefined;
    this.exporter ??= session.inputs
      .connect()
      .then((service) => service.exporter(session.data.urls?.printKit ?? ""))
      .catch((error) => {
        this.exporter = undefined;
        throw error;
      });
    try {
      await work(await this.exporter);
    } catch {
      this.notice.value = session.phrase("export.failed");
    }
  }
}

import { signal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import type { Messages } from "../../locale/messages.ts";
import type { Phrase } from "../../locale/phrase.ts";
import type { Exporter, PrintOrder, PrintProgress, Quote } from "../../print/exporter.ts";
import type { Connection } from "../core/connection.ts";
import type { Stepper } from "../core/stepper.ts";
import { saveFile } from "./save-file.ts";

/** The export dialog's dealings with the worker. */
export class Exports {
  readonly quote = signal<Quote | undefined>(undefined);
  readonly progress = signal<PrintProgress | undefined>(undefined);
  /** What went wrong with the last request, or what the reader should know about its file. */
  readonly notice = signal<Phrase | undefined>(undefined);
  /** Of the latest worksheet. */
  readonly key = signal<Blob | undefined>(undefined);
  private exporter: Promise<Remote<Exporter>> | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly stepper: Stepper,
    private readonly messages: Messages,
    private readonly page: { readonly slug: string; readonly urls?: { readonly printKit: string } },
  ) {}

  consider(order: PrintOrder): Promise<void> {
    return this.using(async (exporter) => {
      this.quote.value = await exporter.quote(order);
    });
  }

  async makePdf(order: PrintOrder): Promise<void> {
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
        `${this.page.slug}-${order.kind}-${this.messages.lang}.pdf`,
      );
      this.key.value = made.key && new Blob([made.key], { type: "application/pdf" });
      if (made.missing.length > 0) {
        this.notice.value = [
          ...this.messages.phrase("print.missing"),
          { text: ` ${made.missing.join(" ")}`, as: "code" },
        ];
      }
    });
    isDone = true;
    this.progress.value = undefined;
  }

  saveKey(): void {
    if (this.key.value) saveFile(this.key.value, `${this.page.slug}-worksheet-${this.messages.lang}-key.pdf`);
  }

  saveFigure(which: "picture" | "tree", format: "svg" | "png"): Promise<void> {
    const { view, trusting, choices } = this.stepper;
    const { step } = view.value;
    return this.using(async (exporter) => {
      const { figureFile } = await import("./figure-file.ts");
      const svg = await exporter.figure(which, step, trusting.value, choices.value);
      saveFile(await figureFile(svg, format), `${this.page.slug}-${which}-${step}.${format}`);
    });
  }

  async cancel(): Promise<void> {
    if (this.progress.value) await (await this.exporter)?.cancel();
  }

  loseRun(): void {
    this.exporter = undefined;
    this.progress.value = undefined;
  }

  private async using(work: (exporter: Remote<Exporter>) => Promise<void>): Promise<void> {
    this.notice.value = undefined;
    this.exporter ??= this.connection
      .connect()
      .then((service) => service.exporter(this.page.urls?.printKit ?? ""))
      .catch((error) => {
        this.exporter = undefined;
        throw error;
      });
    try {
      await work(await this.exporter);
    } catch {
      this.notice.value = this.messages.phrase("export.failed");
    }
  }
}

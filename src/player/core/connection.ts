import { proxy, type Remote, wrap } from "comlink";
import { CODE_NOT_DOWNLOADED } from "../../engine/downloads/download.ts";
import type { Printing, Start } from "../../worker/main.ts";
import type { RunService } from "../../worker/service.ts";
import { Frames } from "./frames.ts";

export type Connected<Service> = Remote<Service> & Remote<RunService & Printing>;

/** The page's worker. It is started on first need, and again on the first need after it has died. */
export class Connection<Service = unknown> {
  private service: Promise<unknown> | undefined;
  private readonly parts = new Map<string, unknown>();

  constructor(
    private readonly workerUrl: string,
    private readonly setup: unknown,
    private readonly onDeath: () => void,
  ) {}

  connect(): Promise<Connected<Service>> {
    let worker: Worker | undefined;
    this.service ??= new Promise((resolve, reject) => {
      const [frames, lifeline] = [new Frames(), `gaam.worker.${crypto.getRandomValues(new Uint32Array(2))}`];
      worker = new Worker(this.workerUrl, { type: "module" });
      // An error with no message is that of a script that did not arrive.
      worker.addEventListener("error", (event) => reject(new Error(event.message || CODE_NOT_DOWNLOADED)));
      const starting = wrap<Start>(worker)(this.setup as never, location.href, proxy(frames), lifeline);
      const afterDeath = () => {
        frames.closeAll();
        this.service = undefined;
        this.parts.clear();
        this.onDeath();
      };
      starting.then(resolve, reject);
      starting.then(() => navigator.locks?.request(lifeline, afterDeath)).catch(() => {});
    }).catch((error) => {
      worker?.terminate();
      this.service = undefined;
      throw error;
    });
    return this.service as Promise<Connected<Service>>;
  }

  /** One of the worker's further services. It is kept, since Comlink drops the answers of one that has been collected. */
  async part<Part>(name: string, get: (service: Connected<Service>) => Promise<Part>): Promise<Part> {
    if (!this.parts.has(name)) {
      const part = await get(await this.connect());
      if (!this.parts.has(name)) this.parts.set(name, part);
    }
    return this.parts.get(name) as Part;
  }

  /** Nothing if there is no worker. */
  get current(): Promise<Connected<Service>> | undefined {
    return this.service && this.connect();
  }
}

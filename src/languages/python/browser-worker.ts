// Runs in the sandbox. Module workers cannot start there, so this is built as a classic script.

import type { Job, WorkerMessage } from "../../engine/protocol.ts";
import { bytesOf } from "../../trace/bytes.ts";
import type { RuntimeFile } from "./runtime.ts";
import { serveJobs } from "./serve.ts";

type RuntimeFiles = Record<RuntimeFile, Blob> & { readonly snapshot?: Blob };

async function boot(files: RuntimeFiles, port: MessagePort): Promise<void> {
  const glue = URL.createObjectURL(new Blob([files["pyodide.asm.mjs"]], { type: "text/javascript" }));
  const runtime = {
    create: (await import(glue)).default,
    wasm: await bytesOf(files["pyodide.asm.wasm"]),
    library: await bytesOf(files["python_stdlib.zip"]),
  };
  const snapshot = files.snapshot && (await bytesOf(files.snapshot).catch(() => undefined));
  const take = await serveJobs(runtime, snapshot, (message, transfer) => port.postMessage(message, transfer));
  port.onmessage = (event: MessageEvent<Job>) => take(event.data);
}

addEventListener(
  "message",
  (event: MessageEvent) => {
    const port = event.ports[0] as MessagePort;
    const fail = (error: unknown) =>
      port.postMessage({ type: "died", reason: String(error) } satisfies WorkerMessage);
    port.onmessage = ({ data }: MessageEvent<RuntimeFiles>) => boot(data, port).catch(fail);
  },
  { once: true },
);

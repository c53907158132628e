import { loadPyodide } from "pyodide";
import type { Job, WorkerMessage } from "../protocol.ts";
import { ENVIRONMENT } from "./interpreter.ts";
import type { RuntimeFile } from "./runtime.ts";
import { serveJobs } from "./serve.ts";

type RuntimeFiles = Record<RuntimeFile, Blob>;

const post = (message: WorkerMessage, transfer: ArrayBuffer[] = []) => postMessage(message, { transfer });

/** The files were downloaded with a progress bar, so Pyodide's own requests are answered from them. */
async function boot(files: RuntimeFiles): Promise<void> {
  globalThis.fetch = async (url) => {
    const file = files[String(url).split("/").pop() as RuntimeFile];
    if (!file) throw new TypeError("A recorded program has no network.");
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  };
  const glue = URL.createObjectURL(new Blob([files["pyodide.asm.mjs"]], { type: "text/javascript" }));
  const pyodide = await loadPyodide({
    indexURL: new URL(".", location.href).href,
    createPyodideModule: (await import(glue)).default,
    lockFileContents: await files["pyodide-lock.json"].text(),
    packageBaseUrl: new URL(".", location.href).href,
    env: { ...ENVIRONMENT },
  });
  const take = serveJobs(pyodide, post);
  addEventListener("message", (event: MessageEvent<Job>) => take(event.data));
}

addEventListener(
  "message",
  (event: MessageEvent<RuntimeFiles>) =>
    boot(event.data).catch((error) => post({ type: "died", reason: String(error) })),
  { once: true },
);

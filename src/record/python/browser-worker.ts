// Runs in the sandbox. Module workers cannot start there, so this is built as a classic script.
import type { Job, WorkerMessage } from "../protocol.ts";
import type { RuntimeFile } from "./runtime.ts";
import { serveJobs, startPython } from "./serve.ts";

type RuntimeFiles = Record<RuntimeFile, Blob> & { readonly snapshot?: Blob };

/** Pyodide wants an address for its files, though none is ever asked for. */
const NOWHERE = "https://python.invalid/";

/** The files were downloaded with a progress bar, so Pyodide's own requests are answered from them. */
async function boot(files: RuntimeFiles, port: MessagePort): Promise<void> {
  globalThis.fetch = async (url) => {
    const file = files[String(url).split("/").pop() as RuntimeFile];
    if (!file) throw new TypeError("A recorded program has no network.");
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  };
  // Pyodide refuses a worker in which this works.
  Object.assign(globalThis, {
    importScripts() {
      throw new TypeError("A recorded program has no network.");
    },
  });
  const { loadPyodide } = await import("pyodide");
  const glue = URL.createObjectURL(new Blob([files["pyodide.asm.mjs"]], { type: "text/javascript" }));
  const config = {
    indexURL: NOWHERE,
    createPyodideModule: (await import(glue)).default,
    lockFileContents: await files["pyodide-lock.json"].text(),
    packageBaseUrl: NOWHERE,
  };
  const snapshot = await files.snapshot?.arrayBuffer().then(
    (bytes) => new Uint8Array(bytes),
    () => undefined,
  );
  const pyodide = await startPython(loadPyodide, config, snapshot, (made) =>
    port.postMessage(made, [made.buffer]),
  );
  const take = serveJobs(pyodide, (message, transfer) => port.postMessage(message, transfer));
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

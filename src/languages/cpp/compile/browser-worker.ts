import { createStore, get, set } from "idb-keyval";
import type { WorkerMessage } from "../../../engine/protocol.ts";
import { bytesOf } from "../../../trace/bytes.ts";
import type { Unit } from "./build.ts";
import { makeHeader } from "./kit.ts";
import { loadTools, serveBuilds } from "./serve.ts";

export type CompilerFile = "llvm.wasm" | "sysroot.tar" | "objects.tar";

export interface CompilerStart {
  readonly files: Record<CompilerFile, Blob>;
  /** It changes whenever any of them does. */
  readonly version: string;
}

const post = (message: WorkerMessage) => postMessage(message);

const CHORES = {
  compile: (llvm: Blob) =>
    WebAssembly.compileStreaming(new Response(llvm, { headers: { "content-type": "application/wasm" } })),
  precompile: async ({ llvm, sysroot }: HeaderJob) => makeHeader(loadTools(llvm, await bytesOf(sysroot))),
};

type HeaderJob = { readonly llvm: WebAssembly.Module; readonly sysroot: Blob };
type Chores = typeof CHORES;

/** Each leaves over 100 MB behind, which only the end of a worker gives back at once. So a copy of this one does it. */
function apart<Name extends keyof Chores>(
  chore: Name,
  given: Parameters<Chores[Name]>[0],
): ReturnType<Chores[Name]> {
  const worker = new Worker(location.href, { type: "module" });
  worker.postMessage({ chore, given });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => ("made" in data ? resolve(data.made) : reject(data.reason));
    worker.onerror = ({ message }) => reject(message);
  }).finally(() => worker.terminate()) as ReturnType<Chores[Name]>;
}

/** Kept for the next visit, where the device allows. */
async function headerFor(job: HeaderJob, version: string): Promise<Uint8Array> {
  const store = createStore("gaam.compiler", "made");
  const kept = await get<{ version: string; header: Blob }>("header", store)
    .then((found) => (found?.version === version ? bytesOf(found.header) : undefined))
    .catch(() => undefined);
  if (kept) return kept;
  const header = await apart("precompile", job);
  await set("header", { version, header: new Blob([header as BlobPart]) }, store).catch(() => {});
  return header;
}

async function boot({ files, version }: CompilerStart): Promise<void> {
  const [llvm, sysroot] = [await apart("compile", files["llvm.wasm"]), files["sysroot.tar"]];
  const made = {
    header: await headerFor({ llvm, sysroot }, version),
    kit: await bytesOf(files["objects.tar"]),
  };
  const take = serveBuilds(loadTools(llvm, await bytesOf(sysroot)), made, post);
  addEventListener("message", (event: MessageEvent<Unit>) => take(event.data));
}

async function start(message: CompilerStart | { chore: keyof Chores; given: never }): Promise<void> {
  if ("files" in message) return boot(message);
  const made = await CHORES[message.chore](message.given);
  // A copy would be made at the very peak of the page's memory.
  postMessage({ made }, { transfer: made instanceof Uint8Array ? [made.buffer] : [] });
}

addEventListener(
  "message",
  (event) => start(event.data).catch((error) => post({ type: "died", reason: String(error) })),
  { once: true },
);

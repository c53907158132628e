import { createStore, get, set } from "idb-keyval";
import type { WorkerMessage } from "../../../engine/protocol.ts";
import type { Unit } from "./build.ts";
import { makeHeader } from "./kit.ts";
import { loadTools, serveBuilds } from "./serve.ts";
import type { Tools } from "./tools.ts";

export type CompilerFile = "llvm.wasm" | "sysroot.tar" | "objects.tar";

export interface CompilerStart {
  readonly files: Record<CompilerFile, Blob>;
  /** It changes whenever any of them does. */
  readonly version: string;
}

const post = (message: WorkerMessage) => postMessage(message);

const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

/** Kept for the next visit, where the device allows. */
async function headerFor(tools: Tools, version: string): Promise<Uint8Array> {
  const store = createStore("gaam.compiler", "made");
  const kept = await get<{ version: string; header: Uint8Array }>("header", store).catch(() => undefined);
  if (kept?.version === version) return kept.header;
  // Without the room that was kept for it to grow in.
  const header = (await makeHeader(tools)).slice();
  await set("header", { version, header }, store).catch(() => {});
  return header;
}

async function boot({ files, version }: CompilerStart): Promise<void> {
  // As a stream, so that its 75 MB are not in memory twice.
  const llvm = new Response(files["llvm.wasm"], { headers: { "content-type": "application/wasm" } });
  const tools = loadTools(await WebAssembly.compileStreaming(llvm), await bytesOf(files["sysroot.tar"]));
  const made = { kit: await bytesOf(files["objects.tar"]), header: await headerFor(tools, version) };
  const take = serveBuilds(tools, made, post);
  addEventListener("message", (event: MessageEvent<Unit>) => take(event.data));
}

addEventListener(
  "message",
  (event) => boot(event.data).catch((error) => post({ type: "died", reason: String(error) })),
  { once: true },
);

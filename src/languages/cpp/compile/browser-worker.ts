import type { WorkerMessage } from "../../../engine/protocol.ts";
import type { Unit } from "./build.ts";
import { loadTools, serveBuilds } from "./serve.ts";

export type CompilerFile = "llvm.wasm" | "sysroot.tar" | "kit.tar";

const post = (message: WorkerMessage) => postMessage(message);

async function boot(files: Record<CompilerFile, Blob>): Promise<void> {
  const read = async (name: CompilerFile) => new Uint8Array(await files[name].arrayBuffer());
  const take = serveBuilds(
    await loadTools(await read("llvm.wasm"), await read("sysroot.tar")),
    await read("kit.tar"),
    post,
  );
  addEventListener("message", (event: MessageEvent<Unit>) => take(event.data));
}

addEventListener(
  "message",
  (event) => boot(event.data).catch((error) => post({ type: "died", reason: String(error) })),
  { once: true },
);

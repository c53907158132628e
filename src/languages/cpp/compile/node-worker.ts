import { parentPort } from "node:worker_threads";
import { readKit, readLlvm, readSysroot } from "./installed.ts";
import { loadTools, serveBuilds } from "./serve.ts";

const tools = await loadTools(await readLlvm(), await readSysroot());
parentPort?.on(
  "message",
  serveBuilds(tools, await readKit(tools), (message) => parentPort?.postMessage(message)),
);

import { parentPort } from "node:worker_threads";
import { installedTools, readHeader, readKit } from "./installed.ts";
import { serveBuilds } from "./serve.ts";

const tools = await installedTools();
const made = { kit: await readKit(tools), header: await readHeader(tools) };
parentPort?.on(
  "message",
  serveBuilds(tools, made, (message) => parentPort?.postMessage(message)),
);

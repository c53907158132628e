import { parentPort } from "node:worker_threads";
import { loadPyodide, version } from "pyodide";
import { digest, readCache, writeCache } from "../cache.ts";
import { serveJobs, startPython } from "./serve.ts";
import { recorderSources } from "./sources.ts";

const name = `${digest(JSON.stringify([version, recorderSources]))}.snapshot`;
const pyodide = await startPython(loadPyodide, {}, await readCache(name), (snapshot) =>
  writeCache(name, snapshot),
);
parentPort?.on(
  "message",
  serveJobs(pyodide, (message, transfer) => parentPort?.postMessage(message, transfer)),
);

import { parentPort } from "node:worker_threads";
import { loadPyodide } from "pyodide";
import { ENVIRONMENT } from "./interpreter.ts";
import { serveJobs } from "./serve.ts";

const pyodide = await loadPyodide({ env: { ...ENVIRONMENT } });
parentPort?.on(
  "message",
  serveJobs(pyodide, (message, transfer) => parentPort?.postMessage(message, transfer)),
);

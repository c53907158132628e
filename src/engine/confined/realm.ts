// The thread of a confined process. Node's permissions do not cover the network, so the guest's script runs
// in a realm that has no `process`, `fetch`, `require` or `import()`, and cannot make code from text.
import { constants, createContext, runInContext } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";

/** What a guest's script exports as `start`. It resolves to the function that takes each job. */
export type Guest<Files, Job> = (
  files: Files,
  post: (message: unknown, transfer: ArrayBuffer[]) => void,
) => Promise<(job: Job) => void>;

export interface Guested {
  /** A classic script that leaves its exports in the variable `guest`. */
  readonly script: string;
  readonly files: unknown;
}

const { script, files }: Guested = workerData;
// The usual global object would be this realm's, and slow to look a name up in.
const realm = createContext(constants.DONT_CONTEXTIFY, { codeGeneration: { strings: false } });
const start: Guest<unknown, unknown> = runInContext(`${script}\n;guest.start`, realm);
start(files, (message, transfer) => parentPort?.postMessage(message, transfer)).then((take) =>
  parentPort?.on("message", take),
);

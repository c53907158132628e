import { parentPort, workerData } from "node:worker_threads";
import { seeded } from "../../src/random.ts";
import { removeFolders } from "../support/folders.ts";
import { TARGETS } from "./targets.ts";

const { target, first, cases } = workerData;
const attempt = await TARGETS[target]();
for (let seed = first; seed < first + cases; seed++) {
  parentPort.postMessage({ seed });
  const next = seeded(seed);
  const outcome = await Promise.resolve((below) => Math.floor((next() / 2 ** 32) * below))
    .then(attempt)
    .catch((error) => ({ fault: error.stack }));
  parentPort.postMessage({ seed, outcome });
}
removeFolders();
parentPort.postMessage({});

import { nodeWorkers } from "../record/python/node.ts";
import { Recorder } from "../record/recorder.ts";

/** The installed package's folder. This module is in `src/run/` or, once built, in `dist/node/`. */
export const packageRoot = new URL("../../", import.meta.url);

/** Programs are trusted as `python3` would trust them, and share an interpreter while it lives. */
export const recorder = new Recorder(nodeWorkers(new URL("dist/node/python-worker.js", packageRoot)));

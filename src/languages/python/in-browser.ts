import { createStore, get, set } from "idb-keyval";
import { Bundle, type BundleManifest } from "../../engine/downloads/bundle.ts";
import { downloadAs } from "../../engine/downloads/download.ts";
import type { BrowserEngine, EngineHost } from "../../engine/engine.ts";
import { Pool } from "../../engine/pool.ts";
import { distrusting, sandboxedWorkers } from "../../engine/sandbox.ts";
import type { RuntimeFile } from "./runtime.ts";

/** It has a snapshot for each site, to start Python quickly. IndexedDB is there on plain HTTP too, but may be denied or full. */
const store = async () => createStore("gaam", "python");

export function engineIn(
  { pageUrl, sandbox }: EngineHost,
  setup: BundleManifest<RuntimeFile>,
): BrowserEngine {
  const bundle = new Bundle(setup, pageUrl);
  // The files' addresses hold hashes of their contents.
  const [site, version] = [new URL(".", bundle.workerUrl).href, JSON.stringify(setup)];
  /** A sandboxed worker cannot fetch even its own script. */
  let script: Blob | undefined;
  let snapshot: Blob | undefined;

  const keptSnapshot = () =>
    store()
      .then((kept) => get<{ version: string; snapshot: Blob }>(site, kept))
      .then(
        (kept) => (kept?.version === version ? kept.snapshot : undefined),
        () => undefined,
      );
  const keep = (bytes: Uint8Array) => {
    snapshot = new Blob([bytes as Uint8Array<ArrayBuffer>]);
    store()
      .then((kept) => set(site, { version, snapshot }, kept))
      .catch(() => {});
  };
  const spawn = sandboxedWorkers(
    sandbox,
    () => script as Blob,
    () => ({ ...bundle.files, snapshot }),
  );
  const workers = new Pool(distrusting(spawn, keep));

  return {
    workers,
    bundleFor: async () => bundle,
    async prepare(_, { onWait, signal }) {
      if (!workers.isWarm) onWait?.("preparing");
      script ??= await downloadAs(
        bundle.workerUrl,
        async (file) => file.slice(0, file.size, "text/javascript"),
        signal,
      );
      snapshot ??= await keptSnapshot();
      return { built: undefined };
    },
    cancelDownloads: () => bundle.cancel(),
  };
}

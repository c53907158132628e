// The snapshot that a reader's device keeps, to start Python quickly. IndexedDB is there on plain HTTP too.
import { createStore, get, set } from "idb-keyval";

const store = () => createStore("gaam", "python");

/** One for each site. `version` names the runtime and the recorder that made it. Storage may be denied or full. */
export async function readSnapshot(site: string, version: string): Promise<Blob | undefined> {
  try {
    const kept = await get<{ version: string; snapshot: Blob }>(site, store());
    return kept?.version === version ? kept.snapshot : undefined;
  } catch {
    return undefined;
  }
}

export async function keepSnapshot(site: string, version: string, snapshot: Blob): Promise<void> {
  try {
    await set(site, { version, snapshot }, store());
  } catch {
    // The next visit is only slower.
  }
}

// A page's worker, which brings the reader's copy up to the version that it is named for.
import { Parts } from "./parts.ts";
import { Store } from "./store.ts";

const root = new URL("../", location.href).href;
const store = new Store(root, self.name);

async function update(): Promise<void> {
  if ((await store.inUse()).version !== store.version) await new Parts(store).carryOver();
}

// Tabs take turns. After a failure, the next page that is opened goes on from the files that arrived.
navigator.locks
  .request(`gaam.update.${root}`, update)
  .catch(() => {})
  .then(() => close());

// A browser remembers a module that it failed to fetch, and from then on fails all that import it. So such a
// module is downloaded as a file and imported from a copy, and so is each module that leads to it.
import { CODE_GONE, CODE_NOT_DOWNLOADED, type DownloadFailed, downloadAs } from "./download.ts";

/** As esbuild writes them. */
const IMPORTED = /(?:from|import)"(\.\/[^"]+)"/g;

/** A module must run only once, whoever asks for it. */
const addresses = new Map<string, Promise<string>>();

async function importedCopy(file: Blob): Promise<string> {
  let script = await file.text();
  for (const [, name = ""] of script.matchAll(IMPORTED))
    script = script.replaceAll(name, await workingAddress(name));
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  await import(address);
  return address;
}

/** An address from which a module has been imported. All of the client's are in one folder. */
function workingAddress(name: string): Promise<string> {
  const url = new URL(name, import.meta.url);
  const address =
    addresses.get(name) ??
    import(url.href).then(
      () => url.href,
      () => downloadAs(url, importedCopy),
    );
  addresses.set(name, address);
  address.catch(() => addresses.delete(name));
  return address;
}

/** The build wraps every `import("…")` of the page and its worker in this. Only `load`'s own text names its file. */
export function onDemand<T>(load: () => Promise<T>): Promise<T> {
  return load()
    .catch(async () => import(await workingAddress(`${load}`.split('"')[1] as string)))
    .catch(({ status }: DownloadFailed) => {
      throw new Error(status === 404 ? CODE_GONE : CODE_NOT_DOWNLOADED);
    });
}

let hasAsked = false;

/** Asks the browser not to evict what the site has stored. Firefox puts that to the reader, so call it only once they have work to keep. */
export function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export type Content = string | Uint8Array;
/** A site's files by their paths, each made when it is first asked for. */
export type Files = Map<string, () => Promise<Content>>;

/** Remembers a result, but not a failure. */
export function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make().catch((error) => {
      made = undefined;
      throw error;
    });
    return made;
  };
}

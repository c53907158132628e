/** Remembers every object that `root` leads to. Returns the function that puts them all back as they were. */
export function checkpoint(root: object): () => void {
  const reached = new Set([root]);
  const restorers: (() => void)[] = [];
  // A set's loop also visits what is added during it.
  for (const object of reached) {
    restorers.push(restorerOf(object));
    if (object instanceof Uint8Array) continue;
    for (const value of Object.values(object)) if (value && typeof value === "object") reached.add(value);
  }
  return () => {
    for (const restore of restorers) restore();
  };
}

function restorerOf(object: object): () => void {
  if (object instanceof Uint8Array) {
    const bytes = object.slice();
    return () => object.set(bytes);
  }
  if (Array.isArray(object)) {
    const items = [...object];
    return () => void object.splice(0, object.length, ...items);
  }
  const fields = { ...object };
  const names = Object.keys(fields);
  return () => {
    // The order of the names counts: it is that of a folder's listing.
    const current = Object.keys(object);
    if (current.some((name, at) => name !== names[at]))
      for (const name of current) Reflect.deleteProperty(object, name);
    Object.assign(object, fields);
  };
}

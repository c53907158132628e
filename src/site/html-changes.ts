/**
 * A change to the element at `path`, which is its place among the elements at each depth: a new value for one
 * of its attributes, null to remove it, or with no attribute its new content.
 */
export type Edit = readonly [path: readonly number[], value: string | null, attribute?: string | undefined];

interface Rendered {
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: Rendered[];
  content: string;
  /** Its content, with each element cut down to its tag's name. */
  outline: string;
}

function attributesIn(tag: string): Map<string, string> {
  const pairs = [...tag.matchAll(/ ([^ =/>]+)(?:="([^"]*)")?/g)];
  const plain = (text = "") =>
    text.replaceAll("&lt;", "<").replaceAll("&quot;", '"').replaceAll("&amp;", "&");
  return new Map(pairs.map(([, name = "", value]) => [name, plain(value)]));
}

/** Only for what Preact renders, where `<` always starts a tag, and an element with no end tag ends in `/>`. */
function parse(html: string): Rendered {
  const root: Rendered = { attributes: new Map(), children: [], content: html, outline: "" };
  const open: [element: Rendered, start: number][] = [];
  for (const { 0: token, 1: name, index } of html.matchAll(/<(\w+)(?:"[^"]*"|[^>])*>|<\/\w+>|[^<]+/g)) {
    const [parent = root, start] = open.at(-1) ?? [];
    if (name) {
      const element: Rendered = { attributes: attributesIn(token), children: [], content: "", outline: "" };
      parent.children.push(element);
      parent.outline += `<${name}>`;
      if (!token.endsWith("/>")) open.push([element, index + token.length]);
    } else if (token.startsWith("</")) {
      parent.content = html.slice(start, index);
      open.pop();
    } else parent.outline += token;
  }
  return root;
}

function between(before: Rendered, after: Rendered, path: readonly number[]): Edit[] {
  const edits = [...new Set([...before.attributes.keys(), ...after.attributes.keys()])]
    .filter((name) => before.attributes.get(name) !== after.attributes.get(name))
    .map((name): Edit => [path, after.attributes.get(name) ?? null, name]);
  if (before.outline !== after.outline) return [...edits, [path, after.content]];
  const inner = after.children.map((child, at) =>
    between(before.children[at] as Rendered, child, [...path, at]),
  );
  return edits.concat(...inner);
}

/** What turns one rendering of a component into another. */
export const editsBetween = (before: string, after: string): Edit[] =>
  between(parse(before), parse(after), []);

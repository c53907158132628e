import type { Blockquote, Image, Link, Nodes, Paragraph, Root, Text } from "mdast";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { highlighterFor, type Tokens } from "../languages/highlight.ts";
import { LANGUAGES, type Language } from "../languages/table.ts";
import type { Locale } from "../locale/locale.ts";
import type { Scene } from "../scene/scene.ts";

/** The step that a run link points at. */
export interface LinkedStep {
  readonly href: string;
  readonly scene: Scene;
  /** Where a site has its picture. */
  readonly image?: string;
}

/** A link or an image whose address is a query, such as `?k=2&step=centre:1`, points into a run. */
export const isRunLink = (url: string): boolean => url.startsWith("?");

/** Gives each reference its definition's address, and reads a Persian question mark as a query's. */
function resolveAddresses(tree: Root): void {
  const defined = new Map<string, string>();
  visit(
    tree,
    "definition",
    ({ identifier, url }) => void defined.set(identifier, defined.get(identifier) ?? url),
  );
  visit(tree, (node) => {
    if (node.type === "linkReference" || node.type === "imageReference")
      Object.assign(node, { type: node.type.replace("Reference", ""), url: defined.get(node.identifier) });
    if ("url" in node) node.url = node.url.replace(/^؟/, "?");
  });
}

/** Among Persian words, the signs of C++ would go to the other side of its letter. */
function holdSigns(tree: Root): void {
  const held = (text: string) => text.replaceAll("C++", "C++\u200e");
  visit(tree, (node) => {
    if (node.type === "text") node.value = held(node.value);
    if (node.type === "image") node.alt &&= held(node.alt);
  });
}

export function parseArticle(markdown: string): Root {
  const tree = unified().use(remarkParse).use(remarkGfm).use(remarkMath).parse(markdown);
  // The parser takes `$$…$$` on one line for inline maths; alone in a paragraph it means display.
  visit(tree, "paragraph", (paragraph, index, parent) => {
    const [only] = paragraph.children;
    const isDisplay =
      markdown.startsWith("$$", only?.position?.start.offset) && paragraph.children.length === 1;
    if (only?.type === "inlineMath" && isDisplay && parent && index !== undefined) {
      parent.children[index] = { type: "math", value: only.value, position: only.position };
    }
  });
  resolveAddresses(tree);
  if (/\p{Script=Arabic}/u.test(markdown)) holdSigns(tree);
  return tree;
}

/** Each with the line of its first use. */
function addressesIn(article: Root, isWanted: (node: Link | Image) => boolean): Map<string, number> {
  const addresses = new Map<string, number>();
  visit(article, (node) => {
    if ((node.type === "link" || node.type === "image") && isWanted(node) && !addresses.has(node.url))
      addresses.set(node.url, lineOf(node));
  });
  return addresses;
}

export const runLinksIn = (article: Root): Map<string, number> =>
  addressesIn(article, ({ url }) => isRunLink(url));

/** Leaves only the text of each link to another lesson that `isMissing`. */
export function unlinkLessons(article: Root, isMissing: (slug: string) => boolean): void {
  visit(article, "link", ({ url, children }, index = 0, parent) => {
    const [, slug] = /^\.\.\/([\p{L}\p{N}_\u200c-]+)\/(?:[?#]|$)/u.exec(url) ?? [];
    if (slug && isMissing(slug)) parent?.children.splice(index, 1, ...children);
  });
}

/** The captions of its figures of runs, by their addresses. */
export function figuresIn(article: Root): Map<string, string> {
  const figures = new Map<string, string>();
  visit(article, "image", ({ url, alt }) => void (isRunLink(url) && figures.set(url, alt ?? "")));
  return figures;
}

/** Neither a figure of a run, nor on the web. */
const isImageFile = ({ type, url }: Link | Image) => type === "image" && !/^(\?|\w+:)/.test(url);

export const imagesIn = (article: Root): Map<string, number> => addressesIn(article, isImageFile);

export function moveImages(article: Root, folder: string): void {
  visit(article, "image", (image) => {
    if (isImageFile(image)) image.url = folder + image.url;
  });
}

/** Something at a line of an article that is not TeX, or that the page can show but paper cannot. */
export class ArticleFault extends Error {
  constructor(
    readonly kind: "maths" | "print" | "statement",
    readonly line: number,
    reason: string,
  ) {
    super(reason);
  }
}

export const lineOf = (node: Nodes): number => node.position?.start.line ?? 1;

/** Of a footnote or an exercise, whose number takes no separators. */
export const inDigitsOf = (lang: Locale, number: string | number): string =>
  `${number}`.replace(/\d/g, (digit) => Number(digit).toLocaleString(lang));

/** A table's colon is on the side where a line starts or ends, which in Persian is the other one. */
export const SIDES = { left: "start", center: "center", right: "end" } as const;

const FOLD_MARKER = /^\[!(HINT|SOLUTION)\]\s*/;

function openingOf({ children: [paragraph] }: Blockquote): Text | undefined {
  const first = paragraph?.type === "paragraph" ? paragraph.children[0] : undefined;
  return first?.type === "text" ? first : undefined;
}

/** Whether a quotation opens with `[!HINT]` or `[!SOLUTION]`. */
export function foldedKind(node: Blockquote): "hint" | "solution" | undefined {
  const marker = FOLD_MARKER.exec(openingOf(node)?.value ?? "");
  return marker ? (marker[1] === "HINT" ? "hint" : "solution") : undefined;
}

/** A hint or a solution without its marker, nor the line that the marker had to itself. */
export function unmarked(node: Blockquote): Blockquote {
  const [paragraph, ...others] = node.children as [Paragraph, ...Blockquote["children"]];
  const [opening, ...rest] = paragraph.children as [Text, ...Paragraph["children"]];
  const value = opening.value.replace(FOLD_MARKER, "");
  const children = value ? [{ ...opening, value }, ...rest] : rest.slice(rest[0]?.type === "break" ? 1 : 0);
  return { ...node, children: children.length > 0 ? [{ ...paragraph, children }, ...others] : others };
}

const HIGHLIGHTERS = await Promise.all(LANGUAGES.map(highlighterFor));

/** Of a fenced block. A language that Gaam does not run is left plain. */
export const highlightBlock = (source: string, language: string | null | undefined): Tokens[] =>
  HIGHLIGHTERS[LANGUAGES.indexOf(language as Language)]?.(source) ??
  source
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => [[line, ""]]);

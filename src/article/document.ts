import katex from "katex";
import type { Blockquote, Image, Link, Root } from "mdast";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import type { Scene } from "../scene/scene.ts";

/** The step that a run link points at. */
export interface LinkedStep {
  readonly href: string;
  readonly scene: Scene;
}

/** A link or an image whose address is a query, such as `?k=2&step=centre:1`, points into a run. */
export const isRunLink = (url: string): boolean => url.startsWith("?");

/** Gives each reference its definition's address, and reads a Persian question mark as a query's. */
function resolveAddresses(tree: Root): void {
  const defined = new Map<string, string>();
  visit(tree, "definition", ({ identifier, url }) => void defined.set(identifier, url));
  visit(tree, (node) => {
    if (node.type === "linkReference" || node.type === "imageReference")
      Object.assign(node, { type: node.type.replace("Reference", ""), url: defined.get(node.identifier) });
    if ("url" in node) node.url = node.url.replace(/^؟/, "?");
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
  return tree;
}

/** Each with the line of its first use. */
function addressesIn(article: Root, isWanted: (node: Link | Image) => boolean): Map<string, number> {
  const addresses = new Map<string, number>();
  visit(article, (node) => {
    if ((node.type === "link" || node.type === "image") && isWanted(node) && !addresses.has(node.url))
      addresses.set(node.url, node.position?.start.line ?? 1);
  });
  return addresses;
}

export const runLinksIn = (article: Root): Map<string, number> =>
  addressesIn(article, ({ url }) => isRunLink(url));

/** Those that are files, and neither figures of a run nor on the web. */
export const imagesIn = (article: Root): Map<string, number> =>
  addressesIn(article, ({ type, url }) => type === "image" && !/^(\?|\w+:)/.test(url));

/** The first formula that is not TeX. */
export function faultyFormula(article: Root): { line: number; reason: string } | undefined {
  const faults: { line: number; reason: string }[] = [];
  visit(article, (node) => {
    try {
      if (node.type === "math" || node.type === "inlineMath")
        katex.renderToString(node.value, { displayMode: node.type === "math", strict: false });
    } catch (error) {
      faults.push({
        line: node.position?.start.line ?? 1,
        reason: (error as katex.ParseError).rawMessage ?? String(error),
      });
    }
  });
  return faults[0];
}

/** Whether a quotation opens with `[!HINT]` or `[!SOLUTION]`. The marker is taken out of it. */
export function foldedKind({ children: [paragraph] }: Blockquote): "hint" | "solution" | undefined {
  const opening = paragraph?.type === "paragraph" ? paragraph.children[0] : undefined;
  const marker = opening?.type === "text" && /^\[!(HINT|SOLUTION)\]\s*/.exec(opening.value);
  if (!marker) return undefined;
  opening.value = opening.value.slice(marker[0].length);
  return marker[1] === "HINT" ? "hint" : "solution";
}

import type { Blockquote, Root } from "mdast";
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

export function parseArticle(markdown: string): Root {
  const tree = unified().use(remarkParse).use(remarkGfm).use(remarkMath).parse(markdown);
  // The parser takes `$$…$$` on one line for inline maths; alone in a paragraph it means display.
  visit(tree, "paragraph", (paragraph, index, parent) => {
    const [only] = paragraph.children;
    const isDisplay =
      markdown.startsWith("$$", only?.position?.start.offset) && paragraph.children.length === 1;
    if (only?.type === "inlineMath" && isDisplay && parent && index !== undefined) {
      parent.children[index] = { type: "math", value: only.value };
    }
  });
  return tree;
}

export function runLinksIn(article: Root): string[] {
  const links = new Set<string>();
  visit(article, (node) => {
    if ((node.type === "link" || node.type === "image") && isRunLink(node.url)) links.add(node.url);
  });
  return [...links];
}

/** Whether a quotation opens with `[!HINT]` or `[!SOLUTION]`. The marker is taken out of it. */
export function foldedKind({ children: [paragraph] }: Blockquote): "hint" | "solution" | undefined {
  const opening = paragraph?.type === "paragraph" ? paragraph.children[0] : undefined;
  const marker = opening?.type === "text" && /^\[!(HINT|SOLUTION)\]\s*/.exec(opening.value);
  if (!marker) return undefined;
  opening.value = opening.value.slice(marker[0].length);
  return marker[1] === "HINT" ? "hint" : "solution";
}

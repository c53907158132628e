import type { Blockquote, Nodes, Root } from "mdast";
import { tex2typst } from "tex2typst";
import type { Lang } from "../locale/language.ts";
import { messageText } from "../locale/messages.ts";
import { toPrintedSvg } from "../scene/standalone.ts";
import { wholeOf } from "../scene/svg.ts";
import { foldedKind, isRunLink, type LinkedStep } from "./document.ts";
import { highlight } from "./highlight.ts";

/** Markup for `print/template.typ`, which defines `code`, `listing`, `claim` and `run-figure`. */
export interface PrintedArticle {
  readonly source: string;
  readonly figures: readonly { readonly svg: string; readonly width: number; readonly height: number }[];
}

/** All prose goes in as string literals, where no character is markup. */
const literal = (text: string) => `"${text.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n")}"`;
const array = (items: readonly string[]) => `(${items.map((item) => `${item},`).join("")})`;

/** The converter lacks these older spellings, which KaTeX accepts, and the space before a modulus. */
function modernised(tex: string): string {
  return tex
    .replace(/\{\\bf\b\s*|\\bf\s*\{/g, "\\mathbf{")
    .replace(/\\pmod\b/g, "\\quad$&")
    .replace(/\\texttt\b/g, "\\mathtt")
    .replace(/\{([^{}]*)\\choose([^{}]*)\}/g, "\\binom{$1}{$2}");
}

const maths = (tex: string) => tex2typst(modernised(tex), { fracToSlash: false }).replaceAll(" [", "[");

/** Paper cannot hide a hint, so hints and solutions move to the end, numbered as their exercises come. */
export function articleTypst(article: Root, lang: Lang, linked: (url: string) => LinkedStep): PrintedArticle {
  const figures: PrintedArticle["figures"][number][] = [];
  const folded: Record<"hint" | "solution", string[]> = { hint: [], solution: [] };
  const all = (node: Nodes, between = "") =>
    "children" in node ? node.children.map(convert).join(between) : "";
  const blocks = (node: Nodes) => all(node, "\n\n");

  function quotation(node: Blockquote): string {
    const kind = foldedKind(node);
    if (!kind) return `#claim[${blocks(node)}];`;
    const exercise =
      kind === "hint"
        ? Math.max(folded.hint.length, folded.solution.length) + 1
        : Math.max(folded.hint.length, folded.solution.length + 1);
    folded[kind][exercise - 1] = `enum.item(${exercise})[${blocks(node)}]`;
    return "";
  }

  function convert(node: Nodes): string {
    switch (node.type) {
      case "text":
      case "html":
        return `#${literal(node.value.replaceAll("\n", " "))};`;
      case "strong":
        return `#strong[${all(node)}];`;
      case "emphasis":
        return `#emph[${all(node)}];`;
      case "delete":
        return `#strike[${all(node)}];`;
      case "break":
        return "#linebreak();";
      case "inlineCode":
        return `#code(${literal(node.value)});`;
      case "inlineMath":
        return `$${maths(node.value).trim()}$`;
      case "math":
        return `$ ${maths(node.value)} $`;
      case "heading":
        return `#heading(level: ${node.depth})[${all(node)}];`;
      case "link":
        return isRunLink(node.url) || !node.url ? all(node) : `#link(${literal(node.url)})[${all(node)}];`;
      case "image": {
        if (!isRunLink(node.url)) return `#${literal(node.alt ?? "")};`;
        const { scene } = linked(node.url);
        figures.push({ svg: toPrintedSvg(scene, wholeOf(scene)), width: scene.width, height: scene.height });
        return `#run-figure(${figures.length - 1}, ${literal(node.alt ?? "")});`;
      }
      case "code": {
        const lines = highlight(node.value, node.lang ?? "");
        return `#listing(${array(lines.map((line) => array(line.map((token) => array(token.map(literal))))))});`;
      }
      case "list":
        return `#${node.ordered ? "enum" : "list"}(tight: false, ${node.children.map((item) => `[${blocks(item)}]`).join(", ")});`;
      case "table": {
        const cells = node.children.flatMap((row) => row.children.map((cell) => `[${all(cell)}]`));
        return `#block(breakable: ${node.children.length > 12}, table(columns: ${node.children[0]?.children.length ?? 1}, stroke: (_, y) => (bottom: if y == 0 { 0.8pt } else { 0.4pt + luma(200) }), ${cells.join(", ")}));`;
      }
      case "thematicBreak":
        return "#line(length: 100%, stroke: 0.5pt);";
      case "blockquote":
        return quotation(node);
      default:
        return all(node);
    }
  }

  const body = blocks(structuredClone(article));
  const appendix = Object.entries(folded).map(([kind, items]) => {
    const title = literal(messageText(lang, kind === "hint" ? "print.hints" : "print.solutions"));
    return items.length > 0
      ? `#heading(level: 3, ${title});\n#text(size: 9pt, enum(tight: false, ${items.filter(Boolean).join(", ")}));`
      : "";
  });
  return { source: [body, ...appendix].join("\n\n"), figures };
}

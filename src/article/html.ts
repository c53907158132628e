import type { Element, ElementContent } from "hast";
import type { Blockquote, Code, FootnoteReference, Image, Link, Paragraph, Root, Table } from "mdast";
import rehypeStringify from "rehype-stringify";
import remarkRehype, { defaultHandlers, type Options } from "remark-rehype";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import type { Locale } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import { imageOf } from "../scene/standalone.ts";
import {
  foldedKind,
  highlightBlock,
  inDigitsOf,
  isRunLink,
  type LinkedStep,
  SIDES,
  unmarked,
} from "./document.ts";
import { type Formula, setFormula } from "./maths/fault.ts";
import { mathsHtml } from "./maths/katex.ts";

type State = Parameters<typeof defaultHandlers.link>[0];

function element(
  tagName: string,
  properties: Element["properties"],
  ...children: (ElementContent | string)[]
): Element {
  const nodes = children.map((child) =>
    typeof child === "string" ? ({ type: "text", value: child } as const) : child,
  );
  return { type: "element", tagName, properties, children: nodes };
}

/** Only for markup that we made: HTML in the Markdown itself is shown as text. */
const trusted = (value: string) => ({ type: "raw", value }) as ElementContent;

function maths(node: Formula): Element {
  const html = trusted(setFormula(node, mathsHtml));
  // A wide formula scrolls, so it must be reachable by keyboard.
  return node.type === "math"
    ? element("div", { dir: "ltr", className: ["formula"], tabIndex: 0 }, html)
    : element("span", { dir: "ltr", className: ["maths"] }, html);
}

function listing({ lang, value }: Code): Element {
  const lines = highlightBlock(value, lang);
  const tokens = lines.flatMap((line, index) => [
    ...(index > 0 ? ["\n"] : []),
    ...line.map(([text, style]) => (style ? element("span", { className: [style] }, text) : text)),
  ]);
  return element("pre", { dir: "ltr" }, element("code", {}, ...tokens));
}

function quotation(state: State, node: Blockquote, lang: Locale): Element {
  const kind = foldedKind(node);
  if (!kind) return defaultHandlers.blockquote(state, node);
  const summary = element("summary", {}, messageText(lang, kind));
  return element("details", {}, summary, ...state.all(unmarked(node)));
}

function footnoteMark(state: State, node: FootnoteReference, lang: Locale): Element {
  const mark = defaultHandlers.footnoteReference(state, node);
  visit(mark, "text", (text) => {
    text.value = inDigitsOf(lang, text.value);
  });
  return mark;
}

/** The page's own styles outweigh the `align` attribute. */
function table(state: State, node: Table): Element {
  const made = defaultHandlers.table(state, node);
  visit(made, "element", (cell) => {
    const { align, ...others } = cell.properties;
    if (align) cell.properties = { ...others, style: `text-align:${SIDES[align as keyof typeof SIDES]}` };
    // A screen reader would announce a heading with no name.
    if (cell.tagName === "th" && cell.children.length === 0) cell.tagName = "td";
  });
  // A wide table scrolls in its own box.
  return element("div", { className: ["table"], tabIndex: 0 }, made);
}

export function articleHtml(article: Root, lang: Locale, linked: (url: string) => LinkedStep): string {
  const playerLink = (url: string, ...children: (ElementContent | string)[]) =>
    element(
      "a",
      { href: linked(url).href, dataRun: new URLSearchParams(url).get("step") ?? "" },
      ...children,
    );
  const figure = ({ url, alt }: Image) =>
    element(
      "figure",
      {},
      element("img", { ...imageOf(linked(url).scene), src: linked(url).image, alt: alt ?? "" }),
      element("figcaption", {}, `${alt} `, playerLink(url, messageText(lang, "openInPlayer"))),
    );
  const handlers: Options["handlers"] = {
    math: (_, node) => maths(node),
    inlineMath: (_, node) => maths(node),
    footnoteReference: (state, node) => footnoteMark(state, node, lang),
    table,
    code: (_, node) => listing(node),
    inlineCode: (_, node) => element("code", { dir: "ltr" }, node.value),
    html: (_, node) => ({ type: "text", value: node.value }),
    blockquote: (state, node) => quotation(state, node, lang),
    link: (state, node: Link) =>
      isRunLink(node.url) ? playerLink(node.url, ...state.all(node)) : defaultHandlers.link(state, node),
    image: (state, node: Image) => (isRunLink(node.url) ? figure(node) : defaultHandlers.image(state, node)),
    paragraph(state, node: Paragraph) {
      const hasFigure = node.children.some((child) => child.type === "image" && isRunLink(child.url));
      // A figure cannot be inside a `p`.
      if (!hasFigure) return defaultHandlers.paragraph(state, node);
      return node.children.length === 1 ? state.all(node) : element("div", {}, ...state.all(node));
    },
  };
  const processor = unified()
    .use(remarkRehype, {
      handlers,
      footnoteLabel: messageText(lang, "print.footnotes"),
      footnoteLabelProperties: {},
      footnoteBackLabel: (index) => messageText(lang, "print.backToMark", { number: index + 1 }),
      // The usual hooked arrow is in none of the site's fonts.
      footnoteBackContent: "↑",
    })
    .use(rehypeStringify, { allowDangerousHtml: true });
  return processor.stringify(processor.runSync(structuredClone(article)));
}

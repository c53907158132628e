import type { Blockquote, Code, FootnoteDefinition, List, Nodes, Root, Table } from "mdast";
import { visit } from "unist-util-visit";
import type { Locale } from "../locale/locale.ts";
import { type MessageKey, messageText } from "../locale/messages.ts";
import { toPrintedSvg } from "../scene/standalone.ts";
import { wholeOf } from "../scene/svg.ts";
import {
  foldedKind,
  highlightBlock,
  inDigitsOf,
  isRunLink,
  type LinkedStep,
  SIDES,
  unmarked,
} from "./document.ts";
import { type Exercise, exercisesIn } from "./exercises.ts";
import { array, literal } from "./literal.ts";
import { setFormula } from "./maths/fault.ts";
import { mathsTypst } from "./maths/typst.ts";

/** Markup for `print/template.typ`, which defines the functions that it calls. */
export interface PrintedArticle {
  readonly source: string;
  readonly figures: readonly { readonly svg: string; readonly width: number; readonly height: number }[];
}

/** An entry at the end of the article. */
interface Note {
  readonly label: string;
  readonly body: string;
}

const TAB_STOP = 4;
/** In characters of Markdown. A longer one would leave a gap at the foot of a page. */
const LONGEST_LEAD = 300;

const lengthOf = ({ position }: Nodes) => (position?.end.offset ?? 0) - (position?.start.offset ?? 0);

/** As a browser shows it: tabs, line ends and runs of spaces are each one space. */
const flowing = (text: string) => literal(text.replace(/[ \t\r\n]+/g, " "));

function listing({ value, lang }: Code): string {
  const source = value
    .replace(/\r\n?/g, "\n")
    .replace(/([^\t\n]*)\t/g, (_, before) => before + " ".repeat(TAB_STOP - ([...before].length % TAB_STOP)));
  const rows = highlightBlock(source, lang).map((line) =>
    array(line.map((token) => array(token.map(literal)))),
  );
  return `#listing(${array(rows)});`;
}

/** Paper cannot hide a hint, so hints and solutions move to the end, under their exercises' numbers. */
class Printer {
  readonly figures: PrintedArticle["figures"][number][] = [];
  private readonly folded: Record<"hint" | "solution", Note[]> = { hint: [], solution: [] };
  private readonly exercises: Map<Blockquote, Exercise>;
  private readonly footnotes = new Map<string, FootnoteDefinition>();
  /** The footnotes' names, in the order of their first marks. */
  private readonly marked: string[] = [];
  private equations = 0;
  private isSlanted = false;

  constructor(
    private readonly article: Root,
    private readonly lang: Locale,
    private readonly linked: (url: string) => LinkedStep,
  ) {
    this.exercises = exercisesIn(article, lang);
    visit(article, "footnoteDefinition", (node) => {
      if (!this.footnotes.has(node.identifier)) this.footnotes.set(node.identifier, node);
    });
  }

  source(): string {
    const body = this.blocks(this.article);
    const footnotes: Note[] = [];
    // A footnote may mark another, which makes the list longer as it is read.
    for (const [index, name] of this.marked.entries()) {
      const note = this.footnotes.get(name);
      footnotes.push({ label: inDigitsOf(this.lang, index + 1), body: note ? this.blocks(note) : "" });
    }
    return [
      body,
      this.notes("print.footnotes", footnotes),
      this.notes("print.hints", this.folded.hint),
      this.notes("print.solutions", this.folded.solution),
    ].join("\n\n");
  }

  private notes(title: MessageKey, notes: readonly Note[]): string {
    if (notes.length === 0) return "";
    const entries = notes.map(({ label, body }) => array([literal(label), `[${body}]`]));
    return `#heading(level: 2, ${literal(messageText(this.lang, title))});\n#notes${array(entries)};`;
  }

  private inner(node: Nodes): string {
    return "children" in node ? node.children.map((child) => this.convert(child)).join("") : "";
  }

  private blocks(node: Nodes): string {
    const children: readonly Nodes[] = "children" in node ? node.children : [];
    // A paragraph that leads into a claim or a formula stays on its page.
    const leadsIn = (at: number) =>
      node.type === "root" &&
      children[at]?.type === "paragraph" &&
      /^(math|blockquote)$/.test(children[at + 1]?.type ?? "") &&
      lengthOf(children[at]) < LONGEST_LEAD;
    return children
      .map((child, at) =>
        leadsIn(at)
          ? `#block(sticky: true, width: 100%)[#par[${this.convert(child)}]];`
          : this.convert(child),
      )
      .join("\n\n");
  }

  private quotation(node: Blockquote): string {
    const [kind, exercise] = [foldedKind(node), this.exercises.get(node)];
    if (!kind || !exercise) return `#claim[${this.blocks(node)}];`;
    const { label, isMadeUp } = exercise;
    const note = { label, body: "" };
    // Its place is taken first, so that it comes before any that it holds.
    this.folded[kind].push(note);
    note.body = this.blocks(unmarked(node));
    const pointer = messageText(this.lang, "print.atEnd", { name: messageText(this.lang, kind), label });
    return isMadeUp ? `#aside(${literal(pointer)});` : "";
  }

  private list({ ordered, start, children }: List): string {
    const items = children.map((item) => {
      const box = typeof item.checked === "boolean" ? `#${literal(item.checked ? "☑ " : "☐ ")};` : "";
      return `[${box}${this.blocks(item)}]`;
    });
    return `#${ordered ? `enum(start: ${start ?? 1}, ` : "list("}tight: false, ${items.join(", ")});`;
  }

  /** Each row has as many cells as the heading, whatever was written. */
  private table({ align, children }: Table): string {
    const sides = (align ?? []).map((side) => SIDES[side ?? "left"]);
    const rows = children.map((row) =>
      array(sides.map((_, at) => `[${row.children[at] ? this.inner(row.children[at]) : ""}]`)),
    );
    return `#article-table(${[array(sides), ...rows].join(", ")});`;
  }

  private convert(node: Nodes): string {
    switch (node.type) {
      case "text":
      case "html":
        return this.isSlanted ? `#slanted(${flowing(node.value)});` : `#${flowing(node.value)};`;
      case "strong":
        return `#strong[${this.inner(node)}];`;
      case "emphasis": {
        const { isSlanted } = this;
        this.isSlanted = true;
        const words = this.inner(node);
        this.isSlanted = isSlanted;
        return words;
      }
      case "delete":
        return `#strike[${this.inner(node)}];`;
      case "break":
        return "#linebreak();";
      case "inlineCode":
        return `#code(${flowing(node.value)});`;
      case "inlineMath":
      case "math":
        return `#${setFormula(node, (tex, isDisplay) => mathsTypst(tex, isDisplay, () => ++this.equations))};`;
      case "heading":
        return `#heading(level: ${node.depth})[${this.inner(node)}];`;
      case "link":
        return isRunLink(node.url) || !node.url
          ? this.inner(node)
          : `#link(${literal(node.url)})[${this.inner(node)}];`;
      case "image": {
        if (!isRunLink(node.url)) return `#${flowing(node.alt ?? "")};`;
        const { scene } = this.linked(node.url);
        this.figures.push({
          svg: toPrintedSvg(scene, wholeOf(scene)),
          width: scene.width,
          height: scene.height,
        });
        return `#run-figure(${this.figures.length - 1}, ${flowing(node.alt ?? "")});`;
      }
      case "footnoteReference":
        if (!this.marked.includes(node.identifier)) this.marked.push(node.identifier);
        return `#mark(${literal(inDigitsOf(this.lang, this.marked.indexOf(node.identifier) + 1))});`;
      case "footnoteDefinition":
        return "";
      case "code":
        return listing(node);
      case "list":
        return this.list(node);
      case "table":
        return this.table(node);
      case "thematicBreak":
        return "#line(length: 100%, stroke: 0.5pt + luma(200));";
      case "blockquote":
        return this.quotation(node);
      default:
        return this.inner(node);
    }
  }
}

export function articleTypst(
  article: Root,
  lang: Locale,
  linked: (url: string) => LinkedStep,
): PrintedArticle {
  const printer = new Printer(article, lang, linked);
  return { source: printer.source(), figures: printer.figures };
}

import type { Nodes, Root } from "mdast";
import { ArticleFault, lineOf } from "../article/document.ts";
import { articleTypst } from "../article/typst.ts";
import { Refusal } from "../locale/messages.ts";
import { composeArticle } from "../print/compose.ts";
import type { Document, Printed } from "../print/engine.ts";
import { nodeEngine } from "../print/node.ts";
import type { LessonArticle } from "./lesson-article.ts";

/** Prints an article on its own. If Typst refuses it, the mistake is at the smallest part that it refuses. */
export async function proofPrint(article: LessonArticle): Promise<void> {
  const engine = await nodeEngine();
  await article.render((whole, lang, linked) => {
    function search(node: Nodes): void {
      const isHolder = node.type === "root" || node.type === "footnoteDefinition";
      const part = { type: "root", children: isHolder ? node.children : [node] } as Root;
      try {
        engine.print(composeArticle(articleTypst(part, lang, linked), lang));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if ("children" in node) node.children.forEach(search);
        throw new ArticleFault("print", lineOf(node), String(error.values.reason));
      }
    }
    search(whole);
  });
}

/** Prints a document, and blames its article's line where that is at fault. */
export async function printWithArticle(
  document: Document,
  article: LessonArticle | undefined,
): Promise<Printed> {
  const engine = await nodeEngine();
  try {
    return engine.print(document);
  } catch (error) {
    if (article) await proofPrint(article);
    throw error;
  }
}

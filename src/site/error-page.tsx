// What an author sees in place of a page while the book has a mistake.
import { Mistake } from "../book/mistake.ts";
import { directionOf, type Locale } from "../locale/locale.ts";
import { messageText, Refusal } from "../locale/messages.ts";
import { Sentence } from "../player/core/sentence.tsx";
import { readText } from "../system/disk.ts";
import { Basics, toHtml } from "./layout.tsx";

const CONTEXT_LINES = 3;
const STYLE = `body{margin:0;background:var(--paper);color:var(--ink);font:17px/1.8 system-ui,sans-serif}:root{--light:initial;--dark: }
main{max-width:52em;margin:3em auto;padding:0 1em}h1{color:var(--bad);font-size:1.4em}code{overflow-wrap:anywhere}
pre{padding:1em 0;border-radius:12px;background:var(--card);font-size:14px;white-space:pre-wrap}pre>*{display:block;padding:0 1em}mark{background:var(--badSoft)}`;

export async function errorPage(error: unknown, lang: Locale): Promise<string> {
  const { path = "", line = 0 } = error instanceof Mistake ? error.place : {};
  const lines = await readText(path).then(
    (text) => text.split("\n"),
    () => [],
  );
  const title = messageText(lang, "live.title");
  return toHtml(
    <html lang={lang} dir={directionOf(lang)}>
      <head>
        <Basics title={title} />
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <main>
        <h1>{title}</h1>
        <p role="alert">{error instanceof Refusal ? <Sentence phrase={error.in(lang)} /> : String(error)}</p>
        {lines.length > 0 && (
          <pre dir="ltr">
            {lines.map((text, index) => {
              const Line = index + 1 === line ? "mark" : "span";
              return (
                Math.abs(index + 1 - line) <= CONTEXT_LINES && (
                  <Line key={index}>
                    {`${`${index + 1}`.padStart(3)}  `}
                    <bdi>{text}</bdi>
                  </Line>
                )
              );
            })}
          </pre>
        )}
        <p>{messageText(lang, "live.how")}</p>
      </main>
    </html>,
  );
}

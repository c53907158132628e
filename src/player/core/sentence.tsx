import type { VNode } from "preact";
import type { Phrase } from "../../locale/phrase.ts";

const PERSIAN_RUN =
  /(\p{Script=Arabic}[\p{Script=Arabic}\p{M}\u200c]*(?: \p{Script=Arabic}[\p{Script=Arabic}\p{M}\u200c]*)*)/u;

/** Code with Persian in it. Each Persian run is isolated, or it would pull the brackets and numbers around it. */
export function Code({ text }: { text: string }): VNode {
  return (
    <>
      {text
        .split(PERSIAN_RUN)
        .map((piece, index) => (index % 2 === 1 ? <bdi key={index}>{piece}</bdi> : piece))}
    </>
  );
}

/** Persian digits reorder around signs even in left-to-right text, so maths has its direction forced. */
export function Sentence({ phrase }: { phrase: Phrase }): VNode {
  return (
    <>
      {phrase.map(({ text, as }, index) => {
        if (as === "code") {
          return (
            <code key={index} dir="ltr">
              <Code text={text} />
            </code>
          );
        }
        return as ? (
          <bdo key={index} dir="ltr">
            {text}
          </bdo>
        ) : (
          text
        );
      })}
    </>
  );
}

// A recorded run in a file of its own. It has no worker and no network, and so only plays.
import type { VNode } from "preact";
import type { Rules } from "../../trace/format.ts";
import type { Input, Reference, Words } from "../../worker/lesson-service.ts";
import { Sentence } from "../core/sentence.tsx";
import { Player } from "../player.tsx";
import type { PageData, Session } from "../session.ts";

export interface StandaloneData extends PageData {
  readonly title: string;
  /** A `.gaam` file, in base64. */
  readonly run: string;
  readonly expected: string | undefined;
  readonly rules: Rules | undefined;
  readonly lesson?: {
    readonly bundle: string;
    readonly input: Input;
    readonly words: Words;
    readonly reference?: Reference | undefined;
  };
}

export function StandalonePlayer(parts: Session<unknown, StandaloneData>): VNode {
  const { title, lesson } = parts.data;
  const { input, description } = parts.stepper.summary.value;
  const heading = (
    <div class="heading">
      <h1>{title}</h1>
      <p class="summary">{lesson?.words.summary}</p>
      <code class="given" dir="ltr">
        {Object.entries(input)
          .map(([name, value]) => `${name} = ${value}`)
          .join(";  ")}
      </code>
      <p class="description">
        <Sentence phrase={description} />
      </p>
    </div>
  );
  return <Player {...parts} heading={heading} editor={null} />;
}

import { type Ask, askSpot, closing, type Lesson, type Now, onCall, onLastStep, say, sum } from "gaam";
import { allPrefixes, countsOf, type Input, listOf, STORED, TRIED, walkOf } from "./words.ts";

/** The root's prefix has no letters to be named by. */
export const spotOf = (prefix: string): string => prefix || "·";

/** What the sentences need. The counts are of the words before the one that is going in. */
function factsOf(now: Now<Input>) {
  const { text, prefix, letter, stored } = walkOf(now);
  const { passing, ending } = countsOf(stored, prefix);
  return { text, prefix, letter, passing, ending, raised: passing + 1, copies: ending + 1 };
}

const tell = (key: string) => (now: Now<Input>) => say(key, factsOf(now));
const isNew = (now: Now<Input>) => factsOf(now).passing === 0;
const tellLetter = (now: Now<Input>) => tell(isNew(now) ? "grow" : "follow")(now);

function tellAnswer(now: Now<Input>) {
  const { passing, ending } = factsOf(now);
  return tell(passing === 0 ? "absent" : ending === 0 ? "onlyPrefix" : "found")(now);
}

function tellDone(now: Now<Input>) {
  const letters = sum(listOf(now.input.words).map(({ length }) => length));
  return say("done", { letters, nodes: allPrefixes(now).length });
}

/** Under a node that has just been made, there is nothing to wonder about. */
const isNodeMade: Ask<Input> = (now) => {
  const { stored, prefix } = walkOf(now);
  if (countsOf(stored, prefix.slice(0, -1)).passing === 0) return undefined;
  return {
    kind: "choice",
    say: tell("askGrow")(now),
    choices: { grow: say("doGrow"), follow: say("doFollow") },
    choice: isNew(now) ? "grow" : "follow",
    why: () => tellLetter(now),
  };
};

const whereItStops: Ask<Input> = (now) => {
  const [{ text }, among] = [walkOf(now), ["", ...allPrefixes(now)]];
  const answer = among.findLast((prefix) => text.startsWith(prefix)) ?? "";
  const why = (given: string) => say(text.startsWith(given) ? "whyFurther" : "whyOffPath", { text, given });
  return among.length > 1 && askSpot({ say: say("askStop", { text }), answer, among, name: spotOf, why });
};

const howOften: Ask<Input> = (now) => {
  const { text, passing, ending } = factsOf(now);
  const why = () => tellAnswer(now);
  return passing > 0 && { kind: "number", say: say("askCopies", { text }), number: ending, why };
};

export const events: Lesson<Input>["events"] = {
  grow: { at: STORED, when: isNew, say: tellLetter, ask: isNodeMade },
  follow: { at: STORED, when: (now) => !isNew(now), say: tellLetter, ask: isNodeMade },
  stored: {
    at: onLastStep("insert"),
    key: true,
    say: (now) => tell(factsOf(now).ending > 0 ? "again" : "stored")(now),
  },
  query: { at: onCall("look_up"), say: tell("query"), ask: whereItStops },
  walk: { at: TRIED, when: (now) => !isNew(now), say: tell("walk") },
  answer: { at: onLastStep("look_up"), key: true, say: tellAnswer, ask: howOften },
  done: closing(tellDone),
};

export const remarks: Lesson<Input>["remarks"] = [{ at: onCall("insert"), say: tell("insert") }];

import { closing, defineLesson, integer, integerList, type Now, same, say, shuffled, upTo } from "gaam";
import { contents, inOrder, tailFollows } from "./invariants.ts";
import { type Input, lineAfter, type Outcome, PASS, passOf } from "./passes.ts";
import { picture } from "./picture.ts";
import { ask } from "./questions.ts";

/** The sentence for a pass, by what is most worth telling of it. */
function keyOf(now: Now<Input>): string {
  const { outcome, values } = passOf(now);
  if (outcome === "full" || outcome === "empty") return outcome;
  if (values.size === (outcome === "add" ? values.capacity : 0)) return `${outcome}Meets`;
  return values.next === 0 ? `${outcome}Wraps` : outcome;
}

const eventOf = (outcome: Outcome) => ({
  at: PASS,
  when: (now: Now<Input>) => passOf(now).outcome === outcome,
  key: (now: Now<Input>) => !["add", "take"].includes(keyOf(now)),
  say: (now: Now<Input>) => say(keyOf(now), passOf(now).values),
  ask,
});

export default defineLesson<Input>({
  needs: ["stack-brackets"],
  entry: "serve",
  reads: ["ring", "head", "tail", "size", "served"],
  inputs: {
    capacity: integer({ initial: 5, min: 1, max: 12 }),
    requests: integerList({
      initial: [70, 30, 90, 0, 0, 40, 80, 60, 20, 50, 0, 0, 0, 0, 0, 0],
      min: 0,
      max: 99,
      maxLength: 24,
    }),
  },
  examples: {
    laps: { capacity: 3, requests: [1, 2, 0, 3, 0, 4, 0, 5, 0, 6, 0, 7, 0, 0] },
    roomy: { capacity: 8, requests: [4, 1, 6, 0, 9, 0, 0] },
    crowded: { capacity: 3, requests: [1, 2, 3, 4, 5, 0, 6, 0, 0, 0] },
    idle: { capacity: 4, requests: [0, 5, 0, 0, 5, 0] },
    single: { capacity: 1, requests: [4, 7, 0, 0, 9, 0] },
  },
  random(pick) {
    const tickets = shuffled(30, pick);
    // Arrivals are likelier at first and departures later, so that the ring tends to fill and then drain.
    const requests = upTo(14).map((at) => (at < 2 || pick(0, 15) > at ? (tickets[at] ?? 0) + 10 : 0));
    return { capacity: pick(3, 6), requests };
  },
  describe: ({ capacity, requests }) => say("input", { capacity, count: requests.length }),
  opening: ({ capacity }) => say("opening", { capacity }),
  picture,
  events: {
    add: eventOf("add"),
    take: eventOf("take"),
    full: eventOf("full"),
    empty: eventOf("empty"),
    done: closing((now) => say(now.result.length > 0 ? "done" : "nobody", { count: now.result.length })),
  },
  invariants: {
    contents: { at: PASS, check: contents },
    tailFollows: { at: PASS, check: tailFollows },
    inOrder: { at: PASS, check: inOrder },
  },
  accepts: ({ input, result }) =>
    result.kind === "sequence" && same(result.numbers(), lineAfter(input).served),
  bug: { python: ["size > 0", "head != tail"], cpp: ["size > 0", "head != tail"] },
});

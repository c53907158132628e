import {
  type Ask,
  closing,
  defineLesson,
  type Now,
  onWrite,
  rowList,
  rowsOf,
  same,
  say,
  shuffled,
} from "gaam";
import { cornersOf, meetingSides, twiceInside, twiceSigned } from "./geometry.ts";
import { fan, inside, triangle } from "./invariants.ts";
import { type Input, termAdded, termFound, termOf } from "./passes.ts";
import { picture } from "./picture.ts";

const POINTS = rowsOf("7 1, 8 6, 4 3, 5 7, 1 6, 1 3, 3 1");

/** Eight directions in order, less than a quarter turn apart. */
const SPOKES = rowsOf("1 0, 1 1, 0 1, -1 1, -1 0, -1 -1, 0 -1, 1 -1");

function refuse(input: Input) {
  const { points } = input;
  const twin = points.find((point, at) => points.slice(0, at).some((earlier) => same(earlier, point)));
  if (twin) return { field: "points", say: say("repeated", { point: twin.join(" ") }) };
  const [first, second] = (meetingSides(cornersOf(points)) ?? []).map((index) =>
    [index, (index + 1) % points.length].map((end) => `(${points[end]?.join(", ")})`).join("–"),
  );
  return first && second ? { field: "points", say: say("crossing", { first, second }) } : undefined;
}

/** By turns: a term's value from the coordinates, and its sign from the picture. */
const askTerm: Ask<Input> = (now) => {
  const facts = termOf(now);
  if (facts.index % 2 === 0) {
    const why = (given: number) => say(given === -facts.term ? "swapped" : "whyTerm", facts);
    return {
      kind: "number",
      say: say("askTerm", facts),
      from: now.variable("i").writtenAt,
      number: facts.term,
      why,
    };
  }
  return {
    kind: "choice",
    say: say("askSign", facts),
    choices: { positive: say("isPositive"), negative: say("isNegative"), zero: say("isZero") },
    choice: facts.sign,
    why: () => say(facts.sign, facts),
  };
};

function tellAdded(now: Now<Input>) {
  const facts = termOf(now);
  const key = facts.term > 0 ? "added" : facts.term < 0 ? "taken" : "unchanged";
  return say(facts.index === now.input.points.length - 1 ? "closed" : key, facts);
}

function tellDone({ input, result: { number: twice } }: Now<Input>) {
  return say(twiceSigned(cornersOf(input.points)) < 0 ? "doneClockwise" : "done", { twice, area: twice / 2 });
}

export default defineLesson<Input>({
  needs: [],
  entry: "twice_area",
  reads: ["total"],
  inputs: { points: rowList({ initial: POINTS, width: 2, min: -20, max: 20, minLength: 3, maxLength: 12 }) },
  refuse,
  examples: {
    triangle: { points: rowsOf("5 1, 2 4, 0 0") },
    around: { points: rowsOf("4 -1, 3 3, -1 4, -3 0, 0 -3") },
    clockwise: { points: POINTS.toReversed() },
    straight: { points: rowsOf("2 1, 4 1, 6 1, 6 4, 2 4") },
    comb: { points: rowsOf("1 1, 9 1, 9 7, 8 7, 8 3, 6 3, 6 7, 4 7, 4 3, 2 3, 2 7, 1 7") },
  },
  random(pick) {
    const [skipped, x, y] = [shuffled(SPOKES.length, pick).slice(0, pick(1, 2)), pick(2, 5), pick(2, 5)];
    const points = SPOKES.filter((_, at) => !skipped.includes(at)).map(([across = 0, up = 0]) => {
      const reach = pick(1, 4);
      return [x + reach * across, y + reach * up];
    });
    return { points };
  },
  describe: ({ points }) => say("input", { count: points.length }),
  opening: ({ points }) => say("opening", { count: points.length }),
  picture,
  events: {
    term: { at: termFound, say: (now) => say(termOf(now).sign, termOf(now)), ask: askTerm },
    add: { at: termAdded, key: true, say: tellAdded },
    done: closing(tellDone),
  },
  invariants: {
    triangle: { at: termFound, check: triangle },
    fan: { at: termAdded, check: fan },
    inside: { at: onWrite("twice"), check: inside },
  },
  accepts: ({ input, result }) => result.number === twiceInside(cornersOf(input.points)),
  bug: { python: ["total += term", "total += abs(term)"], cpp: ["total += term", "total += abs(term)"] },
});

import {
  closing,
  defineLesson,
  integer,
  integerList,
  type Now,
  onLastStep,
  onPassEnd,
  onWrite,
  same,
  say,
  shuffled,
} from "gaam";
import { contents, located, roomy, unbroken } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askEnd, askEndAt, askHome } from "./questions.ts";
import { EMPTY, type Input, keysIn, repeatsIn, searchOf } from "./state.ts";

const isGrowing = (now: Now<Input>) => now.frame("grow") !== undefined;
const isAtHome = (now: Now<Input>) => searchOf(now).path.length === 1;
const tell = (key: string) => (now: Now<Input>) => say(key, searchOf(now).facts);

function tellStep(now: Now<Input>) {
  const { path, held, facts } = searchOf(now);
  const [from = facts.home] = path.slice(-2);
  if (path.length === 1) return say("home", facts);
  return say(facts.slot === 0 ? "wrap" : "probe", { ...facts, from, other: held[from] ?? 0 });
}

export default defineLesson<Input>({
  needs: ["counting-steps"],
  entry: "find_repeats",
  reads: ["table", "key", "repeats"],
  inputs: {
    keys: integerList({ initial: [23, 48, 13, 19, 28, 13, 64, 48, 19, 89], min: 0, max: 999, maxLength: 20 }),
    size: integer({ initial: 10, min: 2, max: 30 }),
  },
  examples: {
    best: { keys: [31, 72, 5, 48, 96], size: 10 },
    worst: { keys: [10, 20, 30, 40, 50], size: 10 },
    prime: { keys: [10, 20, 30, 40, 50], size: 11 },
    growing: { keys: [5, 12, 7, 9, 20, 12], size: 2 },
    equal: { keys: [0, 0, 0], size: 4 },
  },
  random(pick) {
    // Their last digits are close together, so that they collide.
    const first = pick(0, 9);
    const keys = shuffled(9, pick).map((tens) => 10 * (tens + 1) + ((first + pick(0, 3)) % 10));
    return { keys: [...keys.slice(0, 7), ...keys.slice(pick(1, 4)).slice(0, 2)], size: 10 };
  },
  describe: ({ keys, size }) => say("input", { count: keys.length, size }),
  opening: ({ keys }) => say("opening", { count: keys.length }),
  picture,
  remarks: [{ at: onWrite("i"), say: tellStep }],
  events: {
    home: { at: onWrite("i"), when: (now) => !isGrowing(now) && isAtHome(now), say: tellStep, ask: askHome },
    probe: {
      at: onWrite("i"),
      when: (now) => !isGrowing(now) && !isAtHome(now),
      say: tellStep,
      ask: askEndAt(2),
    },
    stored: {
      at: onWrite("count"),
      when: (now) => now.number("count") > 0,
      key: (now) => !isAtHome(now),
      say: tell("stored"),
      ask: askEndAt(1),
    },
    repeat: {
      at: onLastStep("locate"),
      when(now) {
        const { held, facts } = searchOf(now);
        return !isGrowing(now) && held[facts.slot] === facts.key;
      },
      key: true,
      say: tell("repeat"),
      ask: askEndAt(1),
    },
    grow: {
      at: onWrite("bigger"),
      when: (now) => isGrowing(now) && now.cell.length === 0,
      key: true,
      say(now) {
        const { table, bigger } = now.variables("table", "bigger");
        return say("grow", { count: keysIn(table).length, size: table.length, bigger: bigger.length });
      },
    },
    moved: {
      at: onWrite("bigger"),
      when: (now) => isGrowing(now) && now.variable("bigger").at(now.cell[0] ?? -1).number > EMPTY,
      say: (now) => tell(isAtHome(now) ? "movedHome" : "movedOn")(now),
      ask: askEnd,
    },
    done: closing(({ result }) => say(result.length > 0 ? "done" : "distinct", { count: result.length })),
  },
  invariants: {
    unbroken: { at: onPassEnd("find_repeats", 1), check: unbroken },
    rehashed: { at: onPassEnd("grow", 1), check: unbroken },
    located: { at: onLastStep("locate"), check: located },
    contents: { at: onPassEnd("find_repeats", 1), check: contents },
    roomy: { at: onPassEnd("find_repeats", 1), check: roomy },
  },
  accepts: ({ input, result }) => result.kind === "sequence" && same(result.numbers(), repeatsIn(input.keys)),
  bug: {
    python: ["locate(bigger, key)", "locate(table, key)"],
    cpp: ["locate(bigger, key)", "locate(table, key)"],
  },
  callTree: {
    labels: {
      find_repeats: () => "find_repeats",
      grow: () => "grow",
      locate: (call) => `locate ${call.argument("key").text}`,
    },
  },
});

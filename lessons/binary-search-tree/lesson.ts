import { closing, defineLesson, integerList, onCall, onLastStep, onPassEnd, onWrite, same, say } from "gaam";
import { answered, inReach, subtree, whole } from "./invariants.ts";
import { hasSuccessor, tellAnswer, tellChange, tellDoomed, tellEnd, tellStep } from "./narration.ts";
import { picture } from "./picture.ts";
import { askLength, askParent, askSuccessor } from "./questions.ts";
import { changeOf, changesBy, type Input, setAfter } from "./state.ts";

const CHANGES = [50, 20, 80, 10, 40, 60, 90, 30, 70, -10, -40, -50];

export default defineLesson<Input>({
  needs: ["binary-search"],
  entry: "look_up",
  reads: ["node", "key", "keep", "left", "right"],
  inputs: {
    changes: integerList({ initial: CHANGES, min: -99, max: 99, maxLength: 21 }),
    wanted: integerList({ initial: [70, 45, 90], min: 1, max: 99, maxLength: 7 }),
  },
  refuse: ({ changes }) => (changes.includes(0) ? { field: "changes", say: say("zero") } : undefined),
  examples: {
    best: { changes: [40, 20, 60, 10, 30, 50, 70], wanted: [70] },
    worst: { changes: [10, 20, 30, 40, 50, 60, 70], wanted: [70] },
    zigzag: { changes: [10, 70, 20, 60, 30, 50], wanted: [40] },
    emptied: { changes: [20, 10, 30, -20, -30, -10], wanted: [20] },
    idle: { changes: [20, 10, 20, -30], wanted: [20, 30] },
  },
  random(pick) {
    const keys = [...new Set(Array.from({ length: 11 }, () => 5 * pick(2, 19)))];
    const doomed = keys.slice(0, 3).map((key) => -key);
    return { changes: [...keys, ...doomed], wanted: [...keys.slice(-3), 5 * pick(2, 19)] };
  },
  describe: ({ changes, wanted }) => say("input", { changes: changes.length, wanted: wanted.length }),
  opening: ({ changes }) => say("opening", { changes: changes.length }),
  picture,
  remarks: [
    { at: onCall("update"), say: tellStep },
    { at: onCall("contains"), say: tellStep },
    { at: onWrite("node"), when: (now) => !!now.frame("contains"), say: tellStep },
  ],
  events: {
    doomed: {
      at: onCall("update"),
      when: (now) => !changeOf(now).keep && now.variable("node").at("key").number === changeOf(now).key,
      key: true,
      say: tellDoomed,
    },
    copied: {
      at: onCall("update"),
      when: (now) => hasSuccessor(now.running("update").caller),
      key: true,
      say: (now) => say("copied", { key: changeOf(now).key, successor: now.number("key") }),
      ask: askSuccessor,
    },
    changed: { at: onWrite("root"), when: (now) => !!changesBy(now)[0], say: tellChange, ask: askParent },
    answer: { at: onLastStep("contains"), key: true, say: tellAnswer, ask: askLength },
    done: closing(tellEnd),
  },
  invariants: {
    subtree: { at: onLastStep("update"), check: subtree },
    whole: { at: onWrite("root"), check: whole },
    inReach: { at: onPassEnd("contains", 1), check: inReach },
    answered: { at: onLastStep("contains"), check: answered },
  },
  accepts({ input: { changes, wanted }, result }) {
    const truths = wanted.map((key) => setAfter(changes).includes(key));
    const given = result.items().map((item) => item.boolean);
    return result.kind === "sequence" && same(given, truths);
  },
  bug: {
    python: ["update(node.right, node.key, False)", "successor.right"],
    cpp: ["update(node->right, node->key, false)", "successor->right"],
  },
  callTree: {
    labels: {
      look_up: () => "look_up",
      update: (call) => `${call.argument("keep").boolean ? "+" : "-"}${call.argument("key").text}`,
      contains: (call) => `${call.argument("key").text}?`,
    },
  },
});

import type { Now } from "gaam";
import { closing, defineLesson, integerList, onCall, onLastStep, onWrite, same, say, shuffled } from "gaam";
import { balanced, ordered, rotation } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askHeight, askTipped, askTop } from "./questions.ts";
import { heightsFor } from "./restructure.ts";
import { givenTo, heightOf, type Input, insertionOf, partsOf, sidesOf, treeOf } from "./state.ts";

const KEYS = [30, 20, 10, 50, 60, 40, 70, 80, 90];

const heightNow = (now: Now<Input>) => heightOf(treeOf(now.variable("root")));

function isOverNewLeaf(now: Now<Input>) {
  const { key, isNew } = insertionOf(now);
  return (
    isNew &&
    !!givenTo(now.frame("balance"))?.children.some((child) => child?.key === key && child.height === 1)
  );
}

function tellTipped(now: Now<Input>) {
  const { tipped, isZigzag } = insertionOf(now);
  const { key, left, right } = sidesOf(tipped);
  return say(isZigzag ? "zigzag" : "straight", { key, left, right });
}

function tellTurn(now: Now<Input>, isRelinked: boolean) {
  const [{ node, top, subtrees }, { turns, isZigzag }] = [partsOf(now.running("rotate")), insertionOf(now)];
  if (isRelinked) return say(subtrees[1]?.length ? "handedOver" : "relinked", { node, top });
  return say(isZigzag ? (turns.length === 1 ? "liftInner" : "liftAgain") : "lift", { node, top });
}

function tellInserted(now: Now<Input>) {
  const { key, before, isNew, turns, tipped } = insertionOf(now);
  if (turns[0]) return say("mended", { key, top: partsOf(turns[0]).top, height: heightOf(tipped) - 1 });
  return say(before ? (isNew ? "inserted" : "present") : "first", { key, height: heightNow(now) });
}

export default defineLesson<Input>({
  needs: ["binary-search-tree"],
  entry: "build",
  reads: ["node", "key", "side", "child", "height", "heights"],
  inputs: { keys: integerList({ initial: KEYS, min: -99, max: 99, maxLength: 18 }) },
  sketch: { input: "keys", as: "bars" },
  examples: {
    best: { keys: [4, 2, 6, 1, 3, 5, 7] },
    sorted: { keys: [1, 2, 3, 4, 5, 6, 7] },
    zigzag: { keys: [30, 10, 20] },
    tallest: { keys: [8, 5, 11, 3, 7, 10, 12, 2, 4, 6, 9, 1] },
    repeats: { keys: [0, -5, 0, -5] },
  },
  random: (pick) => ({ keys: shuffled(pick(8, 9), pick).map((rank) => 10 * rank + pick(10, 19)) }),
  describe: ({ keys }) => say("input", { size: keys.length }),
  opening: ({ keys }) => say("opening", { size: keys.length }),
  picture,
  events: {
    leaf: {
      at: onCall("balance"),
      when: isOverNewLeaf,
      say: (now) => say("leaf", { key: insertionOf(now).key, parent: now.variable("node").at("key").number }),
    },
    tipped: {
      at: onCall("rotate"),
      when: (now) => insertionOf(now).turns.length === 1,
      key: true,
      say: tellTipped,
      ask: askTipped,
    },
    lift: { at: onWrite("top"), say: (now) => tellTurn(now, false), ask: askTop },
    relinked: { at: onLastStep("rotate"), say: (now) => tellTurn(now, true) },
    inserted: {
      at: onWrite("root"),
      when: (now) => heightNow(now) > 0,
      key: (now) => insertionOf(now).turns.length > 0,
      say: tellInserted,
      ask: askHeight,
    },
    done: closing((now) => say("done", { size: new Set(now.input.keys).size, height: heightNow(now) })),
  },
  invariants: {
    ordered: { at: onLastStep("insert"), check: ordered },
    balanced: { at: onLastStep("insert"), check: balanced },
    rotation: { at: onLastStep("rotate"), check: rotation },
  },
  accepts: ({ input, result }) =>
    result.kind === "sequence" && same(result.numbers(), heightsFor(input.keys)),
  bug: {
    python: ["> height(tall.child[side])", "> height(tall)"],
    cpp: ["> height(tall->child[side])", "> height(tall)"],
  },
  callTree: {
    labels: {
      build: () => "build",
      insert: (call) => `insert ${call.argument("key").text}`,
      rotate: (call) => `rotate ${call.argument("node").at("key").text}`,
    },
    hide: ["balance", "measure", "height"],
  },
});

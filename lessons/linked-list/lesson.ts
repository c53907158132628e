import {
  closing,
  defineLesson,
  integerList,
  type Now,
  onCall,
  onLastStep,
  onPassEnd,
  onWrite,
  same,
  say,
  shuffled,
} from "gaam";
import { falling, rising, whole } from "./invariants.ts";
import { chainFrom, givenTo, type Input, oddOnes, swipeOf, valueIn } from "./nodes.ts";
import { picture } from "./picture.ts";
import { askEdited, askTarget } from "./questions.ts";

const valuesFrom = (now: Now<Input>, name: string) => chainFrom(now.variable(name)).map(valueIn);

function tellEdit(now: Now<Input>) {
  const { value, isLeaving, smaller, larger } = swipeOf(now);
  const place =
    smaller === undefined
      ? larger === undefined
        ? "Only"
        : "First"
      : larger === undefined
        ? "Last"
        : "Between";
  return say(`${isLeaving ? "remove" : "insert"}${place}`, {
    value,
    smaller: smaller ?? 0,
    larger: larger ?? 0,
  });
}

function tellSave(now: Now<Input>) {
  const [value = 0, after] = valuesFrom(now, "rest");
  return say(after === undefined ? "saveNothing" : "save", { value, after: after ?? 0 });
}

function tellTurn(now: Now<Input>) {
  const [done, left] = [valuesFrom(now, "done"), valuesFrom(now, "rest").length];
  const [value = 0, target = 0] = done;
  return say(done.length === 1 ? "turnFirst" : left > 0 ? "turn" : "turnLast", {
    value,
    target,
    count: done.length,
    left,
  });
}

export default defineLesson<Input>({
  entry: "inside",
  reads: ["head", "node", "value", "next", "done", "rest", "found"],
  inputs: { values: integerList({ initial: [5, 2, 8, 6, 5, 3], maxLength: 16, min: -99, max: 99 }) },
  sketch: { input: "values", as: "bars" },
  examples: {
    best: { values: [5, 4, 3, 2, 1] },
    worst: { values: [1, 2, 3, 4, 5] },
    ends: { values: [1, 2, 3, 4, 1, 4] },
    again: { values: [4, 7, 4, 4] },
    nobody: { values: [3, 6, 3, 6] },
    single: { values: [7] },
  },
  random(pick) {
    const badges = shuffled(20, pick)
      .slice(0, 5)
      .map((badge) => badge + 1);
    return { values: badges.toSpliced(pick(3, 5), 0, badges[pick(0, 2)] ?? 1) };
  },
  describe: ({ values }) => say("input", { size: values.length, count: oddOnes(values).length }),
  opening: ({ values }) => say("opening", { size: values.length }),
  picture,
  events: {
    insert: {
      at: onLastStep("toggle"),
      when: (now) => !swipeOf(now).isLeaving,
      key: (now) => swipeOf(now).smaller !== undefined && swipeOf(now).larger !== undefined,
      say: tellEdit,
      ask: askEdited,
    },
    remove: {
      at: onLastStep("toggle"),
      when: (now) => swipeOf(now).isLeaving,
      key: true,
      say: tellEdit,
      ask: askEdited,
    },
    save: { at: onWrite("after"), say: tellSave },
    turn: { at: onPassEnd("reverse_list", 1), key: true, say: tellTurn, ask: askTarget },
    done: closing(({ result }) => say(result.length > 0 ? "done" : "nobody", { count: result.length })),
  },
  remarks: [
    { at: onCall("toggle"), say: (now) => say("swipe", { value: swipeOf(now).value }) },
    {
      at: onPassEnd("toggle", 1),
      say: (now) => say("walk", { passed: valueIn(now.variable("node")), value: swipeOf(now).value }),
    },
    {
      at: onCall("reverse_list"),
      say: (now) =>
        say(givenTo(now).length > 0 ? "reverse" : "reverseNothing", { count: givenTo(now).length }),
    },
  ],
  invariants: {
    rising: { at: onLastStep("toggle"), check: rising },
    whole: { at: onPassEnd("reverse_list", 1), check: whole },
    falling: { at: onPassEnd("inside", 2), check: falling },
  },
  accepts: ({ input, result }) =>
    result.kind === "sequence" && same(result.numbers(), oddOnes(input.values).reverse()),
  bug: {
    python: ["after = rest.next\n        rest.next = done", "rest.next = done\n        after = rest.next"],
    cpp: [
      "Node* after = rest->next;\n        rest->next = done;",
      "rest->next = done;\n        Node* after = rest->next;",
    ],
  },
  callTree: {
    labels: {
      inside: () => "inside",
      toggle: (call) => `toggle ${call.argument("value").text}`,
      reverse_list: () => "reverse_list",
    },
  },
});

import {
  closing,
  defineLesson,
  integerList,
  type Now,
  onCall,
  onLastStep,
  onWrite,
  same,
  say,
  sorted,
  upTo,
} from "gaam";
import { heaps, largest, ROUND, sinking, whole } from "./invariants.ts";
import { picture } from "./picture.ts";
import { levelsToSink, nextCell, nextTop } from "./questions.ts";
import { heapOf, type Input, parentOf, sinkerOf, sinksBetween } from "./state.ts";

const isBuilding = (now: Now<Input>) => heapOf(now).round === 0;
const isBuilt = (now: Now<Input>) => isBuilding(now) && heapOf(now).top === 0;
const isSink = (now: Now<Input>) => now.frame("sift_down")?.calledAt !== now.step;
const isRound = (now: Now<Input>) => !isBuilding(now);
const swapsSoFar = (now: Now<Input>) => sinksBetween(now, 0, now.step).length;

function tell(now: Now<Input>, key: string, keyAtLeaf = key) {
  const values = now.numbers("values");
  const { children, ...told } = sinkerOf(now, values, now.number("i"));
  const more = { parent: values[parentOf(told.cell)] ?? 0, top: heapOf(now).top };
  return say(children.length > 0 ? key : keyAtLeaf, { ...told, ...more });
}

function tellSettled(now: Now<Input>) {
  const [values, size] = [now.numbers("values"), now.input.values.length];
  if (isBuilt(now)) return say("built", { size, root: values[0] ?? 0, swaps: swapsSoFar(now) });
  return isBuilding(now) ? tell(now, "stops", "atLeaf") : tell(now, "stopsAgain", "atLeafAgain");
}

function tellTake(now: Now<Input>) {
  const [values, { size }] = [now.numbers("values"), heapOf(now)];
  return say(size > 1 ? "take" : "takeLast", { cell: size, root: values[size] ?? 0, value: values[0] ?? 0 });
}

export default defineLesson<Input>({
  needs: ["heap"],
  entry: "heapsort",
  reads: ["child"],
  inputs: {
    values: integerList({
      initial: [40, 10, 70, 80, 20, 60, 50, 90, 30],
      maxLength: 31,
      min: -999,
      max: 999,
    }),
  },
  sketch: { input: "values", as: "bars" },
  examples: {
    falling: { values: [70, 60, 50, 40, 30, 20, 10] },
    rising: { values: upTo(16, 1) },
    equal: { values: [7, 7, 7, 7, 7, 7] },
    negative: { values: [31, -4, 15, -4, -65, 35] },
    single: { values: [42] },
  },
  random: (pick) => ({ values: upTo(pick(6, 10)).map(() => pick(10, 99)) }),
  describe: ({ values }) => say("input", { size: values.length }),
  opening: ({ values }) => say(values.length > 1 ? "opening" : "trivial", { size: values.length }),
  picture,
  events: {
    turn: { at: onCall("sift_down"), when: isBuilding, say: (now) => tell(now, "turn"), ask: nextTop },
    sink: { at: onWrite("i"), when: isSink, say: (now) => tell(now, "sink"), ask: nextCell },
    settled: {
      at: onLastStep("sift_down"),
      when: (now) => heapOf(now).size > 1,
      key: (now) => heapOf(now).round <= 1,
      say: tellSettled,
      ask: nextCell,
    },
    take: {
      at: onCall("sift_down"),
      when: isRound,
      key: (now) => heapOf(now).round <= 2,
      say: tellTake,
      ask: levelsToSink,
    },
    done: closing((now) =>
      say(now.input.values.length > 1 ? "done" : "trivial", { swaps: swapsSoFar(now) + heapOf(now).round }),
    ),
  },
  invariants: {
    sinking: { at: onWrite("i"), check: sinking },
    heaps: { at: onLastStep("sift_down"), check: heaps },
    largest: { at: onCall("sift_down"), when: isRound, check: largest },
    whole: { at: ROUND, check: whole },
  },
  accepts: ({ input, result }) => result.kind === "sequence" && same(result.numbers(), sorted(input.values)),
  bug: {
    python: ["right < size", "right < len(values)"],
    cpp: ["right < size && ", "right < (int)values.size() &&\n            "],
  },
  callTree: {
    labels: { heapsort: () => "heapsort", sift_down: (call) => `sift ${call.argument("i").text}` },
  },
});

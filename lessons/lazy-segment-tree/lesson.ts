import { defineLesson, integer, onCall, onLastStep, rowList, rowsOf, say, upTo } from "gaam";
import { events, remarks } from "./events.ts";
import { accepts, trueAnswer, trueSums, upToDate } from "./invariants.ts";
import { picture } from "./picture.ts";
import { type Input, nameOf } from "./ranges.ts";

function refuse({ n, requests }: Input) {
  const [lo, hi] = requests.find(([left = 0, right = 0]) => left < 0 || left > right || right > n) ?? [];
  if (lo === undefined || hi === undefined) return undefined;
  return {
    field: "requests",
    say: say(lo > hi ? "backwards" : "outside", {
      wanted: nameOf({ lo, hi }),
      all: nameOf({ lo: 0, hi: n }),
    }),
  };
}

export default defineLesson<Input>({
  needs: ["segment-tree"],
  entry: "solve",
  reads: ["tree", "tag", "node", "lo", "hi"],
  inputs: {
    n: integer({ initial: 8, min: 1, max: 16 }),
    requests: {
      ...rowList({ initial: rowsOf("0 6 7, 3 8 3, 2 5 0"), width: 3, min: -99, max: 99, maxLength: 6 }),
      // When the array is shortened, the ranges shrink with it.
      fit: (requests, { n }: Pick<Input, "n">) =>
        requests.map(([left = 0, right = 0, amount = 0]) => [Math.min(left, n), Math.min(right, n), amount]),
    },
  },
  refuse,
  examples: {
    whole: { n: 8, requests: rowsOf("0 8 5, 0 8 2, 0 8 0") },
    worst: { n: 8, requests: rowsOf("0 8 1, 1 7 2") },
    cancelled: { n: 4, requests: rowsOf("0 4 5, 0 4 -5, 1 2 0") },
    uneven: { n: 7, requests: rowsOf("0 7 2, 1 5 -3, 2 6 0") },
    single: { n: 1, requests: rowsOf("0 1 4, 0 0 9, 0 1 0") },
  },
  random(pick) {
    const n = pick(6, 9);
    return {
      n,
      requests: upTo(3).map((turn) => [pick(0, turn + 1), n - pick(0, 2), turn < 2 ? pick(1, 9) : 0]),
    };
  },
  describe: ({ n, requests }) => say("input", { n, count: requests.length }),
  opening: ({ n }) => say("opening", { n }),
  picture,
  events,
  remarks,
  invariants: {
    upToDate: { at: onCall("add"), check: upToDate },
    trueSums: { at: onLastStep("add"), check: trueSums },
    trueAnswer: { at: onLastStep("add"), check: trueAnswer },
  },
  accepts,
  bug: { python: ["amount * size", "amount"], cpp: ["amount * size", "amount"] },
  callTree: {
    labels: { solve: () => "solve", add: (call) => nameOf(call.values("lo", "hi")) },
    hide: ["mark"],
  },
});

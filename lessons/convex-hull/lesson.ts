import {
  closing,
  defineLesson,
  type Now,
  onCall,
  onLastStep,
  rowList,
  rowsOf,
  same,
  say,
  shuffled,
} from "gaam";
import { hullOf, orderOf, pointOf } from "./geometry.ts";
import { taut, useless, whole } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askPush, askWay } from "./questions.ts";
import {
  bendOf,
  type Input,
  isUpper,
  poppedAt,
  pushEnd,
  pushesSoFar,
  sortedInput,
  testEnd,
} from "./sweep.ts";

const hasPopped = (now: Now<Input>) => poppedAt(now) !== undefined;

function tellPush(now: Now<Input>) {
  const facts = bendOf(now);
  return say(["first", "second"][facts.size - 1] ?? "left", facts);
}

function tellDone(now: Now<Input>) {
  const count = now.result.length;
  return say(["nothing", "single", "segment"][count] ?? "done", { count });
}

export default defineLesson<Input>({
  needs: ["polygon-area", "monotonic-stack"],
  entry: "convex_hull",
  reads: ["order", "chain", "point"],
  inputs: {
    points: rowList({
      initial: rowsOf("3 4, 0 2, 8 4, 5 7, 2 2, 0 5, 6 2, 4 0"),
      width: 2,
      min: -20,
      max: 20,
      maxLength: 16,
    }),
  },
  examples: {
    round: { points: rowsOf("0 3, 1 1, 3 0, 6 1, 7 4, 5 6, 2 6") },
    cascade: { points: rowsOf("0 4, 1 3, 3 2, 5 3, 6 6, 8 -2") },
    column: { points: rowsOf("0 4, 0 0, 0 2, 4 1, 3 4") },
    line: { points: rowsOf("2 1, 6 3, 0 0, 4 2") },
    repeated: { points: rowsOf("1 1, 1 1, 1 1") },
    empty: { points: [] },
  },
  random(pick) {
    const places = shuffled(9 * 7, pick).slice(0, pick(6, 9));
    return { points: places.map((place) => [place % 9, Math.floor(place / 9)]) };
  },
  describe: ({ points }) => say("input", { count: points.length }),
  opening: ({ points }) => say("opening", { count: orderOf(points).length }),
  picture,
  events: {
    sweep: { at: onCall("half_hull"), key: true, say: (now) => say(isUpper(now) ? "upper" : "lower") },
    pop: { at: testEnd, when: hasPopped, say: (now) => say(bendOf(now).way, bendOf(now)), ask: askWay },
    push: {
      at: pushEnd,
      key: (now) => pushesSoFar(now).length === sortedInput(now).length,
      say: tellPush,
      ask: askPush,
    },
    done: closing(tellDone),
  },
  invariants: {
    useless: { at: testEnd, when: hasPopped, check: useless },
    taut: { at: pushEnd, check: taut },
    whole: { at: onLastStep("half_hull"), check: whole },
  },
  accepts({ input, result }, spend) {
    spend(input.points.length ** 3);
    const corners = hullOf(input.points.map(pointOf)).map(({ x, y }) => [x, y]);
    return (
      [result, ...result.items()].every(({ kind }) => kind === "sequence") && same(result.rows(), corners)
    );
  },
  bug: {
    python: ["sorted(set(map(tuple, points)))", "sorted(map(tuple, points), key=lambda p: p[0])"],
    cpp: [
      "sort(order.begin(), order.end());",
      "stable_sort(order.begin(), order.end(),\n        [](Point a, Point b) { return a.first < b.first; });",
    ],
    example: "column",
  },
});

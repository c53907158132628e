import {
  closing,
  defineLesson,
  type Frame,
  integer,
  type Now,
  onComputed,
  onLastStep,
  onWrite,
  say,
  word,
} from "gaam";
import { callsOf, indexNow, isInMethod, runningCall, timesAdded } from "./calls.ts";
import { once, rightTable, rightValue } from "./invariants.ts";
import { F, type Input, largestFor, leavesOf, METHODS } from "./numbers.ts";
import { picture } from "./picture.ts";
import { askReuse, askSum, sumOf } from "./questions.ts";

const label = (frame: Frame) => `F(${frame.argument("n").text})`;
const known = (now: Now<Input>) => ({ k: indexNow(now), value: F(indexNow(now)) });

function tellSum(now: Now<Input>) {
  const times = timesAdded(now);
  const key = now.frame("bottom_up") ? "next" : times > 1 ? "repeat" : "sum";
  return say(key, { ...sumOf(indexNow(now)), times });
}

function tellDone(now: Now<Input>) {
  const { n, method } = now.input;
  const calls = [...callsOf(now).values()];
  const sums = method === "table" ? n - 1 : calls.filter(({ times }) => times > 0).length;
  const values = { n, value: F(n), sums, calls: calls.length, naive: leavesOf(n) - 1n, distinct: n + 1 };
  return say(n < 2 ? "given" : `${method}Done`, values);
}

export default defineLesson<Input>({
  needs: ["hanoi"],
  entry: "fibonacci",
  reads: ["naive", "bottom_up", "n", "i"],
  inputs: {
    method: word({ initial: "memo", maxLength: 20 }),
    n: integer({ initial: 6, min: 0, max: ({ method }: Pick<Input, "method">) => largestFor(method) }),
  },
  refuse: ({ method }) =>
    METHODS.includes(method) ? undefined : { field: "method", say: say("noMethod", { method }) },
  arguments: ({ n, method }) => [n, method],
  examples: {
    naive: { method: "naive", n: 6 },
    table: { method: "table", n: 6 },
    crowd: { method: "naive", n: 12 },
    spared: { method: "memo", n: 12 },
    far: { method: "table", n: 50 },
    zero: { method: "memo", n: 0 },
  },
  random: (pick) => ({ method: METHODS[pick(0, 2)] as string, n: pick(3, 7) }),
  describe: ({ n, method }) => say(`${method}Input`, { n }),
  opening: ({ n }) => say("opening", { n }),
  picture,
  events: {
    sum: {
      at: onComputed("value"),
      when: isInMethod,
      key: (now) => indexNow(now) >= now.input.n - 2 || (now.input.method !== "naive" && indexNow(now) === 2),
      say: tellSum,
      ask: askSum,
    },
    reuse: {
      at: onLastStep("memo"),
      when: (now) => runningCall(now)?.children.length === 0,
      key: (now) => indexNow(now) >= Math.max(2, now.input.n - 3),
      say: (now) => say(indexNow(now) < 2 ? "seeded" : "reuse", known(now)),
      ask: askReuse,
    },
    done: closing(tellDone),
  },
  remarks: [
    { at: onLastStep("naive"), when: (now) => indexNow(now) < 2, say: (now) => say("base", known(now)) },
    { at: onWrite("table"), when: isInMethod, say: (now) => say("store", known(now)) },
  ],
  invariants: {
    rightValue: { at: onComputed("value"), check: rightValue },
    // C++ makes the table in two statements, and Python in one.
    rightTable: {
      at: onWrite("table"),
      when: (now) => now.cell.length === 0 || isInMethod(now),
      check: rightTable,
    },
    once: { at: onComputed("value"), check: once },
  },
  accepts: ({ input, result }) => result.integer === F(input.n),
  bug: { python: ["memo(n - 1, table)", "table[n - 1]"], cpp: ["memo(n - 1, table)", "table[n - 1]"] },
  callTree: {
    labels: { fibonacci: () => "fibonacci", bottom_up: () => "bottom_up", naive: label, memo: label },
  },
  induction: { function: "memo", say: (now) => say("assumed", known(now)) },
});

import { closing, defineLesson, type Frame, integer, type Now, onCall, onLastStep, say } from "gaam";
import { carried, counted, ordered, ready } from "./invariants.ts";
import { picture } from "./picture.ts";
import { nextMove } from "./questions.ts";
import { isFewest, wasCarried } from "./referee.ts";
import { type Input, latestMove, movesSoFar, taskNow, taskOf } from "./towers.ts";

function sayCall(now: Now<Input>) {
  const [task, parent] = [taskNow(now), now.frames("move_tower").map(taskOf).at(-2)];
  if (task.size === 0 || !parent) return say(task.size === 0 ? "empty" : "goal", task);
  return say(task.source === parent.source ? "clear" : "follow", { ...task, disc: parent.size });
}

function sayMove(now: Now<Input>) {
  const move = latestMove(now);
  const key = move.disc === 1 ? "smallest" : move.disc === now.input.n ? "largest" : "move";
  return say(key, { ...move, count: movesSoFar(now).length, spare: taskNow(now).spare });
}

const achieved = (key: string) => (now: Now<Input>) => {
  const task = taskNow(now);
  return say(task.size > 0 ? key : "empty", {
    ...task,
    moves: 2 ** task.size - 1,
    half: 2 ** (task.size - 1) - 1,
  });
};

function labelOf(call: Frame) {
  const { size, source, target } = taskOf(call);
  return size === 0 ? "0" : `${size}: ${source}->${target}`;
}

export default defineLesson<Input>({
  entry: "hanoi",
  reads: ["pegs", "size", "source", "target", "spare"],
  inputs: {
    n: integer({ initial: 4, min: 0, max: 10 }),
    source: integer({ initial: 0, min: 0, max: 2 }),
    target: integer({ initial: 2, min: 0, max: 2 }),
  },
  refuse: ({ source, target }) =>
    source === target ? { field: "target", say: say("there", { source }) } : undefined,
  examples: {
    none: { n: 0, source: 0, target: 2 },
    one: { n: 1, source: 0, target: 2 },
    two: { n: 2, source: 0, target: 2 },
    three: { n: 3, source: 0, target: 2 },
    six: { n: 6, source: 1, target: 0 },
  },
  random(pick) {
    const source = pick(0, 2);
    return { n: pick(2, 5), source, target: (source + pick(1, 2)) % 3 };
  },
  describe: (input) => say("input", input),
  opening: (input) => say("opening", input),
  picture,
  events: {
    move: {
      at: onLastStep("move_disc"),
      key: (now) => latestMove(now).disc >= now.input.n - 1 || movesSoFar(now).length === 1,
      say: sayMove,
      ask: nextMove,
    },
    done: closing(({ input, result }) =>
      say(input.n > 0 ? "done" : "nothing", { ...input, moves: result.number }),
    ),
  },
  remarks: [
    { at: onCall("move_tower"), say: sayCall },
    { at: onLastStep("move_tower"), when: (now) => taskNow(now).size > 0, say: achieved("arrived") },
  ],
  invariants: {
    ordered: { at: onLastStep("move_disc"), check: ordered },
    ready: { at: onCall("move_tower"), check: ready },
    carried: { at: onLastStep("move_tower"), check: carried },
    counted: { at: onLastStep("move_tower"), check: counted },
  },
  accepts: isFewest,
  conclusion: wasCarried,
  bug: {
    python: ["spare, target, source)", "spare, target, spare)"],
    cpp: ["spare, target, source)", "spare, target, spare)"],
  },
  callTree: { labels: { hanoi: () => "hanoi", move_tower: labelOf }, hide: ["move_disc"] },
  induction: { function: "move_tower", say: achieved("assumed") },
});

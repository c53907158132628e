import { defineLesson, type Frame, integer, type Now, onCall, onFinish, onLastStep, say } from "gaam";
import { invariants } from "./invariants.ts";
import { picture } from "./picture.ts";
import { nextMove } from "./questions.ts";
import { isFewest, wasCarried } from "./referee.ts";
import { type Input, latestMove, movesSoFar, parentTask, runningCall, taskOf } from "./towers.ts";

function sayCall(now: Now<Input>) {
  const call = runningCall(now);
  const [task, parent] = [taskOf(call), parentTask(call)];
  if (task.size === 0) return say("empty");
  if (!parent) return say("goal", task);
  return say(task.source === parent.source ? "clear" : "follow", { ...task, disc: parent.size });
}

function sayMove(now: Now<Input>) {
  const move = latestMove(now);
  const key = move.disc === 1 ? "smallest" : move.disc === now.input.n ? "largest" : "move";
  return say(key, { ...move, count: movesSoFar(now).length, spare: taskOf(runningCall(now)).spare });
}

function achieved(now: Now<Input>) {
  const task = taskOf(runningCall(now));
  return { ...task, moves: 2 ** task.size - 1, half: 2 ** (task.size - 1) - 1 };
}

function labelOf(call: Frame) {
  const { size, source, target } = taskOf(call);
  return size === 0 ? "0" : `${size}: ${source}->${target}`;
}

export default defineLesson<Input>({
  chapter: "induction",
  place: 2,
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
  picture,
  events: {
    move: {
      at: onLastStep("move_disc"),
      key: (now) => latestMove(now).disc >= now.input.n - 1 || movesSoFar(now).length === 1,
      say: sayMove,
      ask: nextMove,
    },
    done: {
      at: onFinish(),
      key: true,
      say: ({ input, result }) => say(input.n > 0 ? "done" : "nothing", { ...input, moves: result.number }),
    },
  },
  remarks: [
    { at: onCall("move_tower"), say: sayCall },
    {
      at: onLastStep("move_tower"),
      when: (now) => achieved(now).size > 0,
      say: (now) => say("arrived", achieved(now)),
    },
  ],
  invariants,
  accepts: isFewest,
  conclusion: wasCarried,
  bug: {
    python: ["spare, target, source)", "spare, target, spare)"],
    cpp: ["spare, target, source)", "spare, target, spare)"],
  },
  callTree: { labels: { hanoi: () => "hanoi", move_tower: labelOf }, hide: ["move_disc"] },
  induction: {
    function: "move_tower",
    say: (now) => (achieved(now).size > 0 ? say("assumed", achieved(now)) : say("empty")),
  },
});

import { type Check, fail, type Now, verticesOf } from "gaam";
import { chainsOf, hasCycle, type Input, longestTo } from "./chains.ts";
import { takenSoFar } from "./state.ts";

const edgesAwaited = ({ input }: Now<Input>, task: number, taken: readonly number[]) =>
  input.edges.list.filter(([a, b]) => b === task && !taken.includes(a));

export const inOrder: Check<Input> = (now) => {
  const [u, earlier] = [now.number("u"), takenSoFar(now).slice(0, -1)];
  const [[awaited] = [], slot] = [edgesAwaited(now, u, earlier)[0], now.variable("start").at(u)];
  if (earlier.includes(u)) return fail("wrongAgain", { u }, slot);
  return awaited !== undefined && fail("wrongEarly", { u, awaited }, slot);
};

export const longestChains: Check<Input> = (now, spend) => {
  const taken = takenSoFar(now);
  spend(chainsOf(now.input).length * now.input.edges.vertexCount);
  for (const task of verticesOf(now.input.edges)) {
    const [slot, truth] = [
      now.variable("start").at(task),
      longestTo(now.input, task, (a) => taken.includes(a)),
    ];
    if (slot.number !== truth) return fail("wrongStart", { task, cell: slot.text, truth }, slot);
  }
};

export const readyTasks: Check<Input> = (now) => {
  const [taken, queue, counter] = [takenSoFar(now), now.numbers("queue"), now.variable("taken")];
  for (const task of verticesOf(now.input.edges)) {
    const [slot, truth] = [now.variable("waits").at(task), edgesAwaited(now, task, taken).length];
    const [isReady, copies] = [
      truth === 0 && !taken.includes(task),
      queue.filter((each) => each === task).length,
    ];
    if (copies !== Number(isReady)) return fail(copies > 0 ? "wrongQueued" : "wrongLeftOut", { task }, slot);
    if (slot.number !== truth) return fail("wrongWaits", { task, cell: slot.text, truth }, slot);
  }
  return counter.number !== taken.length && fail("wrongTaken", { cell: counter.text, truth: taken.length });
};

export const stuckOnCycle: Check<Input> = (now) => {
  const [slot, truth] = [now.variable("has_cycle"), hasCycle(now.input)];
  const claim = slot.boolean ?? Boolean(slot.number);
  return claim !== truth && fail(truth ? "wrongNoCycle" : "wrongCycle", {}, slot);
};

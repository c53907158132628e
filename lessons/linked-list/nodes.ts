import { type Moment, type Now, oncePerRun, onLastStep, type Slot, sorted } from "gaam";

export type Input = { values: readonly number[] };

/** More than any input needs. An edited listing may make nodes, or calls, without end. */
const MOST = 32;

/** The pointers met on the way from `start`, up to the end or to one that leads back to a node already met. */
export function chainFrom(start: Slot): Slot[] {
  const chain: Slot[] = [];
  let node = start;
  while (node.kind === "record" && !holds(chain, node) && chain.length < MOST) {
    chain.push(node);
    node = node.at("next");
  }
  return chain;
}

export const holds = (chain: readonly Slot[], node: Slot): boolean => chain.some((each) => each.equals(node));

export const valueIn = (node: Slot): number => node.at("value").number;

/** The nodes after the dummy. */
export const listAt = (now: Moment): Slot[] => chainFrom(now.variable("head")).slice(1);

/** Who is inside after these swipes, by counting. */
export const oddOnes = (values: readonly number[]): number[] =>
  sorted([...new Set(values)].filter((value) => values.filter((each) => each === value).length % 2 === 1));

/** Every node that the list ever has, in the order in which they are drawn: the dummy, and then by value. */
export const everyNode = oncePerRun((now: Now<Input>) => {
  const nodes: Slot[] = [];
  for (const step of [...now.stepsOf(onLastStep("toggle")).slice(0, MOST), now.last.step])
    for (const node of chainFrom(now.asOf(step).variable("head"))) if (!holds(nodes, node)) nodes.push(node);
  return [...nodes.slice(0, 1), ...nodes.slice(1).sort((a, b) => valueIn(a) - valueIn(b))];
});

/** The running call of `toggle`: its value, and the values that the list had when it began. */
export function swipeOf(now: Moment) {
  const call = now.running("toggle");
  const [{ value }, before] = [call.values("value"), listAt(now.asOf(call.calledAt)).map(valueIn)];
  return {
    value,
    before,
    from: call.calledAt,
    isLeaving: before.includes(value),
    smaller: before.findLast((each) => each < value),
    larger: before.find((each) => each > value),
  };
}

/** The list that `reverse_list` was given. Each node is as it was then. */
export const givenTo = (now: Moment): Slot[] => chainFrom(now.running("reverse_list").argument("rest"));

import { type Check, fail, type Slot } from "gaam";
import { changesBy, type Input, keysOf, nodesOf, rangeOf, setAfter, treeOf } from "./state.ts";

/** Whether the keys under a link, read from left to right, rise and are exactly these. */
function judge(link: Slot, expected: readonly number[]) {
  const nodes = nodesOf(treeOf(link));
  const stray = nodes.find(({ key, low, high }) => key <= low || key >= high);
  if (stray) return fail("outOfRange", { key: stray.key, range: rangeOf(stray) }, stray.link.at("key"));
  const extra = nodes.find(({ key }) => !expected.includes(key));
  if (extra) return fail("extra", { key: extra.key }, extra.link.at("key"));
  const lost = expected.filter((key) => !nodes.some((node) => node.key === key));
  return lost.length > 0 && fail("lost", { keys: lost.join(", ") });
}

export const subtree: Check<Input> = (now, spend) => {
  spend(now.input.changes.length ** 2);
  const call = now.running("update");
  const [key, keep] = [call.argument("key").number, call.argument("keep").boolean];
  const others = keysOf(treeOf(call.argument("node"))).filter((other) => other !== key);
  return judge(call.result, keep ? [...others, key] : others);
};

export const whole: Check<Input> = (now, spend) => {
  spend(now.input.changes.length ** 2);
  return judge(now.variable("root"), setAfter(now.input.changes.slice(0, changesBy(now).length)));
};

/** If the key is in the tree at all, it is in the subtree that the search has kept. */
export const inReach: Check<Input> = (now) => {
  const [call, set] = [now.running("contains"), setAfter(now.input.changes)];
  const key = call.variable("key").number;
  const isKept = keysOf(treeOf(call.variable("node"))).includes(key);
  return set.includes(key) && !isKept && fail("leftBehind", { key });
};

export const answered: Check<Input> = (now) => {
  const key = now.input.wanted[now.calls("contains").length - 1] ?? 0;
  const isThere = setAfter(now.input.changes).includes(key);
  return now.running("contains").result.boolean !== isThere && fail(isThere ? "missed" : "imagined", { key });
};

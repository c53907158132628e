import { type Frame, type Now, say } from "gaam";
import type { Input } from "./state.ts";
import { changeOf, isNode, keysOf, levelsOf, rangeOf, searchOf, standingIn, treeOf } from "./state.ts";

const treeNow = (now: Now<Input>) => treeOf(now.variable("root"));
export const hasSuccessor = (call: Frame | undefined) => call?.variable("successor").isSet === true;

export function tellStep(now: Now<Input>) {
  const [tree, key] = [treeNow(now), now.number("key")];
  const here = standingIn(tree, now) ?? tree;
  const values = { key, other: here.key, range: rangeOf(here) };
  if (!isNode(here)) return say("gap", values);
  if (key !== here.key) return say(key < here.key ? "goLeft" : "goRight", values);
  return say(now.frames("update").some(hasSuccessor) ? "original" : "here", values);
}

export function tellDoomed(now: Now<Input>) {
  const { key, end } = changeOf(now);
  const children = end.children.filter(isNode);
  return say(["isLeaf", "hasOne"][children.length] ?? "hasTwo", { key, child: children[0]?.key ?? 0 });
}

export function tellChange(now: Now<Input>) {
  const { key, keep, path, end } = changeOf(now);
  const values = { key, parent: path.at(-1)?.key ?? 0, range: rangeOf(end) };
  if (!keep) return say(isNode(end) ? "deleted" : "absent", values);
  if (isNode(end) || path.length === 0) return say(isNode(end) ? "present" : "first", values);
  return say(key < values.parent ? "hungLeft" : "hungRight", values);
}

export function tellAnswer(now: Now<Input>) {
  const key = now.number("key");
  const { path, end } = searchOf(treeNow(now), key);
  return say(isNode(end) ? "found" : "notFound", { key, count: path.length, range: rangeOf(end) });
}

export function tellEnd(now: Now<Input>) {
  const [size, height] = [keysOf(treeNow(now)).length, levelsOf(treeNow(now))];
  return say(size > 0 ? "done" : "empty", { size, height });
}

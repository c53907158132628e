import { bracketed, type Check, fail, same, sorted } from "gaam";
import { givenTo, type Input, keysOf, nodesOf, sidesOf, type Tree, treeOf } from "./state.ts";

function disorder(tree: Tree | undefined, wanted: readonly number[]) {
  const values = { keys: bracketed(keysOf(tree)), wanted: bracketed(wanted) };
  return !same(keysOf(tree), wanted) && fail("disorder", values);
}

function mismeasured(tree: Tree | undefined) {
  const wrong = nodesOf(tree).findLast(({ link, height }) => link.at("height").number !== height);
  const stored = wrong?.link.at("height");
  return (
    wrong && fail("mismeasured", { key: wrong.key, stored: `${stored?.text}`, height: wrong.height }, stored)
  );
}

export const ordered: Check<Input> = (now, spend) => {
  spend(now.input.keys.length ** 2);
  const call = now.running("insert");
  const wanted = new Set([...keysOf(givenTo(call)), call.argument("key").number]);
  return disorder(treeOf(call.result), sorted([...wanted]));
};

export const balanced: Check<Input> = (now, spend) => {
  spend(now.input.keys.length ** 2);
  const tree = treeOf(now.running("insert").result);
  const tipped = nodesOf(tree).find((node) => sidesOf(node).isTipped);
  const { key, left, right } = sidesOf(tipped);
  return tipped ? fail("unbalanced", { key, left, right }, tipped.link.at("height")) : mismeasured(tree);
};

export const rotation: Check<Input> = (now) => {
  const call = now.running("rotate");
  const [{ key, isTipped }, after] = [sidesOf(givenTo(call.caller)), treeOf(call.result)];
  return isTipped ? disorder(after, keysOf(givenTo(call))) || mismeasured(after) : fail("needless", { key });
};

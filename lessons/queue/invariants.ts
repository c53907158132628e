import { bracketed, type Check, fail, same, upTo } from "gaam";
import { type Input, lineAfter, passesBy } from "./passes.ts";

export const contents: Check<Input> = (now, spend) => {
  spend(now.input.requests.length);
  const { waiting } = lineAfter(now.input, passesBy(now).length);
  const { ring, head, size } = now.variables("ring", "head", "size");
  if (size.number !== waiting.length)
    return fail("wrongSize", { size: size.text, count: waiting.length }, size);
  if (!ring.at(head.number).isSet) return fail("outside", { head: head.text }, head);
  const fromHead = [...ring.items().slice(head.number), ...ring.items().slice(0, head.number)];
  const at = waiting.findIndex((item, place) => fromHead[place]?.number !== item);
  return at >= 0 && fail("wrongItems", { wanted: bracketed(waiting) }, fromHead[at]);
};

export const tailFollows: Check<Input> = (now) => {
  const [{ head, size }, tail, { capacity }] = [now.values("head", "size"), now.variable("tail"), now.input];
  const twiceRound = [...upTo(capacity), ...upTo(capacity)];
  const wanted = twiceRound[head + size];
  return (
    wanted !== undefined && tail.number !== wanted && fail("wrongTail", { tail: tail.text, wanted }, tail)
  );
};

export const inOrder: Check<Input> = (now, spend) => {
  spend(now.input.requests.length);
  const [served, wanted] = [now.variable("served"), lineAfter(now.input, passesBy(now).length).served];
  const culprits = served.items().filter((slot, at) => slot.number !== wanted[at]);
  return (
    !same(served.numbers(), wanted) &&
    fail("wrongServed", { served: served.text, wanted: bracketed(wanted) }, culprits)
  );
};

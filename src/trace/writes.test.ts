import fc from "fast-check";
import { expect, test } from "vitest";
import { Key, linkOf } from "./format.ts";
import { Writes } from "./writes.ts";

test("the writes around any moment are those that a scan finds, as the run grows", () => {
  const slot = fc.tuple(
    fc.nat(2),
    fc.constantFrom(-1, 0, 1, 70, 200, 2 ** 33, Key.Length, Key.Fill, linkOf(0)),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(slot, fc.nat(300)), { maxLength: 300, size: "max" }), (actions) => {
      const writes = new Writes();
      const made = [];
      for (const [[object, key], count] of actions) {
        writes.add(object, key, 0);
        made.push(`${object} ${key}`);
        expect(writes.previous(made.length - 1)).toBe(made.slice(0, -1).lastIndexOf(made.at(-1)));
        expect(writes.before(object, key, count)).toBe(made.slice(0, count).lastIndexOf(made.at(-1)));
        expect(writes.after(object, key, count)).toBe(made.indexOf(made.at(-1), count));
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each([1, -1, 1000])("every slot is found after all has grown, with keys %i apart", (apart) => {
  const writes = new Writes();
  const all = Array.from({ length: 40_000 }, (_, at) => at);
  const slot = (at) => [at % 200, apart * Math.floor(at / 200)];
  for (const at of all) writes.add(...slot(at), at);
  expect(all.map((at) => writes.value.get(writes.latest(...slot(at))))).toEqual(all);
});

test("keys that keep doubling take no more room than others", () => {
  const writes = new Writes();
  for (let at = 0; at < 100; at++) writes.add(0, at < 70 ? at : 2 ** (at - 70), 0);
  expect(writes.bytes).toBeLessThan(10_000);
});

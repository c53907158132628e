import fc from "fast-check";
import { expect, test } from "vitest";
import { Key } from "./format.ts";
import { Writes } from "./writes.ts";

test("the writes around any moment are those that a scan finds, as the run grows", () => {
  const slot = fc.tuple(fc.nat(2), fc.constantFrom(-1, 0, 1, Key.Length, Key.Fill));
  fc.assert(
    fc.property(fc.array(fc.tuple(slot, fc.nat(300)), { maxLength: 300, size: "max" }), (actions) => {
      const writes = new Writes();
      const made = [];
      for (const [[object, key], count] of actions) {
        writes.add(object, key, 0);
        made.push(`${object} ${key}`);
        expect(writes.before(object, key, count)).toBe(made.slice(0, count).lastIndexOf(made.at(-1)));
        expect(writes.after(object, key, count)).toBe(made.indexOf(made.at(-1), count));
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("every slot is still found after the table and the columns have grown", () => {
  const writes = new Writes();
  const all = Array.from({ length: 40_000 }, (_, at) => at);
  for (const at of all) writes.add(at % 200, Math.floor(at / 200), at);
  expect(all.map((at) => writes.value.get(writes.latest(at % 200, Math.floor(at / 200))))).toEqual(all);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { Column } from "./column.ts";

const extreme = fc.oneof(
  fc.integer(),
  fc.maxSafeInteger(),
  fc.double({ noNaN: true }).map((x) => x + 0),
);
const change = fc.tuple(fc.nat(4999), fc.oneof(extreme, fc.integer({ min: -9, max: 300 })));

test("it holds what an array would, however its pages are packed and changed", () => {
  fc.assert(
    fc.property(
      fc.integer(),
      fc.constantFrom(0, 0.25, 1, 300, 2 ** 30),
      fc.array(change),
      fc.array(change),
      (base, unit, odd, later) => {
        const expected = Array.from({ length: 5000 }, (_, at) => base + unit * (at % 200));
        for (const [at, value] of odd) expected[at] = value;
        const column = new Column();
        for (const value of expected) column.push(value);
        for (const [at, value] of later) {
          expected[at] = value;
          column.set(at, value);
        }
        expect(expected.findIndex((value, at) => column.get(at) !== value)).toBe(-1);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

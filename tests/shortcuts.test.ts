import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TraceMoment } from "../src/trace/moment.ts";
import { expectFaithful, recordHere } from "./support/live.ts";
import { untraced } from "./support/plain-python.ts";

const INDEXING = `
from collections import namedtuple
class Row(list): pass
big = 2 ** 48
a = [0, -big + 1, big - 1, big, -2 ** 70, 0.5, "é", None, True, (), [], ((1, [2]),), [0] * 8]
a[0] = a[-1]; a[-2] = a[True]; a[1] = [[(3, "x")], a]; a[2] = {1: 2}
a.pop(0)
a[0] = (a[3], a[-12])
for items in (a, (1, 2), "ab", Row([1]), namedtuple("P", "x")(5), range(3), []):
    for key in (0, -1, 12, -13, 2 ** 70, 0.0, None):
        try:
            items[key] = items[key]
        except (IndexError, TypeError) as error:
            print(error)
`;

test("odd keys and values do what they do untraced, and are shown as they are", () => {
  expect(expectFaithful({ source: INDEXING }).printed()).toBe(untraced(INDEXING));
});

const programs = readdirSync("tests/programs")
  .filter((name) => name.endsWith(".py"))
  .map((name) => [name, readFileSync(`tests/programs/${name}`, "utf8")]);

test.each([["indexing", INDEXING], ...programs])(
  "%s has the same reads and writes through Python's hooks",
  (_, text) => {
    const accessesIn = (source) => {
      const trace = recordHere({ language: "python", source });
      const { writes } = trace;
      return [
        Array.from({ length: trace.stepCount }, (_, at) => trace.readsOf(at + 1)),
        Array.from({ length: writes.count }, (_, at) => [
          writes.object.get(at),
          writes.keyOf(at),
          writes.value.get(at),
        ]),
      ];
    };
    // The word alone turns the shortcuts for subscripts off.
    expect(accessesIn(`${text}\n# `)).toEqual(accessesIn(`${text}\n# __getitem__`));
  },
);

test("no reference is lost or left over", () => {
  const source = `
import sys
value = "x" * int("300")
a = [value]
before = sys.getrefcount(value)
for i in range(20_000):
    a[0] = a[-1]
    pair = (a[0], [a[0], i])
    other = pair[1][0]
del pair, other
for i in range(20_000):
    pair = (i, i)
print(sys.getrefcount(value) - before)
`;
  expect(recordHere({ language: "python", source }).printed()).toBe(untraced(source));
});

test("a subscript of the program's own may recurse deeply", () => {
  const source = `
import sys
sys.setrecursionlimit(10_000)
class Depth:
    def __getitem__(self, n):
        return n and 1 + self[n - 1]
print(Depth()[800])
`;
  expect(recordHere({ language: "python", source }).printed()).toBe("800\n");
});

test("an index of the program's own class is noted without running its operators", () => {
  const source = `
class Mod(int):
    def __add__(self, other):
        print("added")
        return Mod((int(self) + int(other)) % 7)
    __radd__ = __add__
a, t = [0] * 9, tuple(range(9))
a[Mod(8)] = t[Mod(-1)]
print(a[Mod(8)], a.pop(Mod(-2)))
`;
  expect(expectFaithful({ source }).printed()).toBe(untraced(source));
});

test("a finalizer may make mirrors and assign cells while mirrors are let go of", () => {
  const source = `
cells, ended = [None, None], []
class Brief:
    def __del__(self):
        cells[1] = (len(ended), [0.5])
        ended.append(cells[1][0])
for i in range(3000):
    Brief()
    cells[0] = (str(i), [i / 2])
assert len(ended) > 1000
print(cells)
`;
  const trace = recordHere({ language: "python", source });
  expect(trace.outcome).toEqual({ status: "finished" });
  expect(`${new TraceMoment(trace, trace.stepCount).variable("cells").text}\n`).toBe(trace.printed());
});

test("a thread's target may be a built-in method", () => {
  const source = `
import threading
found = []
threading.Thread(target=found.append, args=[1]).start()
print(found)
`;
  expect(recordHere({ language: "python", source }).printed()).toBe("[1]\n");
});

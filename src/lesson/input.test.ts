import { expect, test } from "vitest";
import dijkstra from "../../lessons/dijkstra/lesson.ts";
import tromino from "../../lessons/tromino/lesson.ts";
import { plain } from "../locale/phrase.ts";
import { randomInput, readInput } from "./input.ts";

const read = (lesson, typed, base = undefined) => readInput(lesson, Object.entries(typed), base);

test.each(["۴", "٤", " 4 ", "\u200f4\u200e", "\u2066+۴\u2069", "04", "\u00a04"])("%j is 4", (k) => {
  expect(read(tromino, { " K\u200f": k })).toEqual({ k: 4, row: 2, col: 5 });
});

test("a field that was left alone moves into range; one that was typed does not", () => {
  expect(read(tromino, { k: "1" })).toEqual({ k: 1, row: 1, col: 1 });
  expect(read(tromino, { k: "2" }, { k: 4, row: 0, col: 9 })).toEqual({ k: 2, row: 0, col: 3 });
  expect(() => read(tromino, { k: "1", col: "5" })).toThrow("col must be a whole number from 0 to 1, not 5.");
});

test.each([
  [tromino, { row: "-1" }, "row must be a whole number from 0 to 7, not -1."],
  [tromino, { row: "\u200e−۱" }, "row must be a whole number from 0 to 7, not -1."],
  [tromino, { col: "8" }, "col must be a whole number from 0 to 7, not 8."],
  [tromino, { k: "2.5" }, "k must be a whole number from 0 to 7, not 2.5."],
  [tromino, { k: "۲٫۵" }, "not 2.5."],
  [tromino, { k: "99" }, "k must be a whole number from 0 to 7, not 99."],
  [tromino, { k: "0x2" }, "not 0x2."],
  [tromino, { k: " " }, "k is empty. It takes a whole number from 0 to 7."],
  [tromino, { size: "8" }, "no input called size. Its inputs are k, row, col."],
  [tromino, { k: "1", K: "2" }, "k is given twice."],
  [dijkstra, { edges: "0 1 2, 1 2" }, "edges: edge 2, 1 2, must be three whole numbers"],
  [dijkstra, { edges: "0 1 2.5" }, "edges: edge 1, 0 1 2.5, must be three whole numbers"],
  [
    dijkstra,
    { edges: "0 1 -3" },
    "edges: edge 1, 0 1 -3, has a negative weight. Weights must be from 0 to 1,000,000.",
  ],
  [dijkstra, { edges: "0 20 3" }, "each vertex must be from 0 to 19."],
  [dijkstra, { edges: "0 1 1,".repeat(61) }, "at most 60 edges, not 61."],
  [dijkstra, { edges: "0 1 1", source: "2" }, "source must be a whole number from 0 to 1, not 2."],
])("refusal %#", (lesson, typed, message) => expect(() => read(lesson, typed)).toThrow(message));

test("a refusal can be told in Persian", () => {
  expect.assertions(1);
  try {
    read(tromino, { k: "99" });
  } catch (error) {
    expect(plain(error.in("fa"), "en")).toBe("k باید عددی صحیح از ۰ تا ۷ باشد، نه 99.");
  }
});

test.each([
  "0 1 4, 1 2 1000",
  "۰ ۱ ۴، ۱ ۲ ۱٬۰۰۰",
  "0\t1\t4\r\n\r\n1  2 1000\r\n",
  "0,1,4;1,2,1000",
  "[(0, 1, 4), (1, 2, 1000)]",
])("%j is two edges", (edges) =>
  expect(read(dijkstra, { edges }).edges.list).toEqual([
    [0, 1, 4],
    [1, 2, 1000],
  ]),
);

test("a seed always gives the same input, since links name seeds", () => {
  expect(["1", "۲", "4294967295"].map((seed) => randomInput(tromino, seed, "random"))).toMatchInlineSnapshot(`
    [
      {
        "col": 6,
        "k": 3,
        "row": 0,
      },
      {
        "col": 3,
        "k": 2,
        "row": 2,
      },
      {
        "col": 4,
        "k": 4,
        "row": 15,
      },
    ]
  `);
});

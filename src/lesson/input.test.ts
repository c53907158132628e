import { expect, test } from "vitest";
import bfs from "../../lessons/bfs/lesson.ts";
import dijkstra from "../../lessons/dijkstra/lesson.ts";
import tromino from "../../lessons/tromino/lesson.ts";
import { plain } from "../locale/phrase.ts";
import { edgeList, edgesOf } from "./edge-list.ts";
import { word } from "./fields.ts";
import { formatInput, randomInput, readInput } from "./input.ts";
import { integerList, rowList } from "./lists.ts";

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
  [tromino, { size: "8" }, "no input called size. The inputs are k, row, col."],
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

const graphOf = (text, weights = undefined) =>
  edgeList({ initial: edgesOf(""), maxVertices: 6, maxEdges: 9, weights }).parse(text);
const path = [
  [0, 1, 1],
  [1, 2, 1],
];

test.each([
  ["0 1, 1 2", 3, false],
  ["0 1\n1 2", 3, false],
  ["0 1, 1 2, 4", 5, false],
  ["3 2\n0 1\n1 2\n", 3, false],
  ["3 2\r\n1 2\r\n2 3\r\n", 3, true],
  ["\ufeff۵ ۲\n۱\t۲\n\n۲\t۳", 5, true],
])("%j is a path among %i vertices", (text, vertexCount, isRenumbered) => {
  const weighted = text.replace(/(?<=[\n,] ?\S+[ \t]\S+?|^0 1)(?=[\r\n,]|$)/g, " 1");
  for (const { value, notes = [], rivals } of [graphOf(text), graphOf(weighted, { min: 0, max: 9 })]) {
    expect([value, rivals]).toEqual([{ vertexCount, list: path }, undefined]);
    expect(notes.some(({ key }) => key === "input.renumbered")).toBe(isRenumbered);
  }
});

const typedBack = (lesson, edges) =>
  formatInput(lesson, read(lesson, { edges: edges.replaceAll(" / ", "\n") }));

test.each([
  [bfs, "4 3 2 / 1 2 / 2 3 / 3 4", "0 1, 1 2, 2 3", "1"],
  [bfs, "4 3 2 4 / 1 2 / 2 3 / 3 4", "0 1, 1 2, 2 3", "1"],
  [bfs, "4 / 3 / 1 2 / 2 3 / 3 4", "0 1, 1 2, 2 3", "0"],
  [bfs, "4 / 3 / 0 1 / 1 2 / 2 3", "0 1, 1 2, 2 3", "0"],
  [bfs, "4 / 1 2 / 2 3 / 2 4", "0 1, 1 2, 1 3", "0"],
  [bfs, "4 3 / 1 2 / 2 3 / 3 4 / 1", "0 1, 1 2, 2 3", "0"],
  [bfs, "4 3 / 1 2 / 2 3 / 3 4 / 3", "0 1, 1 2, 2 3", "2"],
  [bfs, "4 3 / 3 / 1 2 / 2 3 / 3 4", "0 1, 1 2, 2 3", "2"],
  [bfs, "4,3 / 1,2 / 2,3 / 3,4", "0 1, 1 2, 2 3", "0"],
  [bfs, "0 1 / 1 2 / 5", "0 1, 1 2, 5", "0"],
  [dijkstra, "3 2 / 1 2 5 / 2 3 7 / 2", "0 1 5, 1 2 7", "1"],
  [dijkstra, "3 2 / 1 2 5 / 2 3 7 / 3 1", "0 1 5, 1 2 7", "2"],
  [dijkstra, "3 / 2 / 1 2 5 / 2 3 7", "0 1 5, 1 2 7", "0"],
  [dijkstra, "3 / 1 2 5 / 2 3 7", "0 1 5, 1 2 7", "0"],
  [dijkstra, "0 1 5 / 1 2 7", "0 1 5, 1 2 7", "0"],
])("contest input %# is read", (lesson, pasted, edges, source) =>
  expect(typedBack(lesson, pasted)).toEqual({ edges, source }),
);

test.each([
  [dijkstra, "3 2 2 / 1 2 5 / 2 3 7", ['edges="0 1 5, 1 2 7" source="1"', 'edges="3 2 2, 1 2 5, 2 3 7"']],
  [bfs, "3 / 0 1 / 1 2", ['edges="0 1, 1 2"', 'edges="0 1, 1 2, 3"']],
  [bfs, "3 2 / 1 2 / 2 3 / 3 1", ['edges="0 1, 1 2" source="2"', 'edges="3 2, 1 2, 2 3, 3 1"']],
  [bfs, "5 / 1 2 / 4 5", ['edges="0 1, 3 4"', 'edges="1 2, 4 5"']],
])("paste %# has two readings, and both are named", (lesson, pasted, ways) => {
  expect.assertions(1);
  try {
    typedBack(lesson, pasted);
  } catch (error) {
    expect(plain(error.in("en"), "en").match(/edges=".*/g)).toEqual(ways);
  }
});

test.each([
  ["4 4 / 1 2 / 2 3 / 3 4 / 1", "the line 1 is neither an edge nor a vertex that has none"],
  ["1 / 4 3 / 1 2 / 2 3 / 3 4", "the line 1 is neither"],
  ["4 3 9 / 1 2 / 2 3 / 3 4", "the start vertex must be from 1 to 4, not 9."],
])("%j is refused", (pasted, message) => expect(() => typedBack(bfs, pasted)).toThrow(message));

test.each([
  [bfs, "4 3, 1 2, 2 3, 3 4, 1", "4 3, 1 2, 2 3, 3 4"],
  [bfs, "3, 0 1, 1 2", "0 1, 1 2, 3"],
  [dijkstra, "3 2 2, 1 2 5, 2 3 7", "3 2 2, 1 2 5, 2 3 7"],
])("list %#, as an address has it, is only a list", (lesson, typed, edges) =>
  expect(typedBack(lesson, typed).edges).toBe(edges),
);

test("an edge that only looks like a header stays an edge", () => {
  expect(graphOf("3 2, 0 1, 1 2").value.list).toHaveLength(3);
  expect(graphOf("1 2\n3 4\n4 5").value.list).toHaveLength(3);
});

test.each([
  ["3 3\n1 2 5\n2 3 5", "the first line promises 3 edges, but the rest has 2"],
  ["3 2\n1 2 5\n2 4 5", "in edge 2, 2 4 5, each vertex must be from 1 to 3."],
  ["3 2\n0 2 5\n2 3 5", "in edge 2, 2 3 5, each vertex must be from 0 to 2."],
  ["21 1\n1 2 5", "from 1 to 20 vertices, not 21."],
])("the contest input %j is refused", (edges, message) =>
  expect(() => read(dijkstra, { edges })).toThrow(message),
);

const lists = {
  inputs: {
    values: integerList({ initial: [1], min: -9, max: 9, minLength: 1, maxLength: 3 }),
    pairs: rowList({ initial: [], min: 0, max: 9, width: 2, maxLength: 2 }),
    name: word({ initial: "a", maxLength: 3 }),
  },
};

test.each(["3 -1", "[3, -1]", "۳، −۱", "{3,-1}", "3\r\n-1\r\n"])("%j is two numbers", (values) =>
  expect(read(lists, { values }).values).toEqual([3, -1]),
);

test.each(["1 4, 3 5", "1 4\n3 5", "[(1, 4), (3, 5)]", "[[1,4],[3,5]]", "۱ ۴؛ ۳ ۵"])(
  "%j is two rows",
  (pairs) =>
    expect(read(lists, { pairs }).pairs).toEqual([
      [1, 4],
      [3, 5],
    ]),
);

test.each([
  [{ values: "1 x" }, "values: item 2, x, must be a whole number from -9 to 9."],
  [{ values: "1 10" }, "item 2, 10, must be"],
  [{ values: "" }, "values takes from 1 to 3 numbers, not 0."],
  [{ pairs: "1 2, 3" }, "pairs: row 2, 3, must have 2 numbers."],
  [{ pairs: "1 -2" }, "row 1, 1 -2, may hold only whole numbers from 0 to 9."],
  [{ pairs: "1 2, 1 2, 1 2" }, "from 0 to 2 rows, not 3."],
  [{ name: "aب" }, 'only Latin letters, digits and _, not "ب".'],
  [{ name: "abcd" }, "from 0 to 3 characters, not 4."],
])("%j is refused", (typed, message) => expect(() => read(lists, typed)).toThrow(message));

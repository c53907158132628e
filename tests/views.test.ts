// Each view puts things where their meaning says, and holds still.
import fc from "fast-check";
import { expect, test } from "vitest";
import * as gaam from "../src/index.ts";
import { marksOf } from "./support/lessons.ts";

const { aligned, array, binaryTree, bipartite, centreOf, flows, heapTree, linked, plot, trees, trie } = gaam;
const SEEDED = { seed: 1405, numRuns: 60 };
const cell = (text) => ({ text: `${text}`, look: "plain" });
const textsOf = (scene) => marksOf(scene).flatMap(({ text }) => text || []);
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function expectApartAndInside(sheet, ids) {
  const boxes = ids.map((id) => sheet.boxOf(id));
  for (const [at, box] of boxes.entries()) {
    expect(box.width).toBeGreaterThan(0);
    expect([
      box.x >= 0,
      box.y >= 0,
      box.x + box.width <= sheet.width,
      box.y + box.height <= sheet.height,
    ]).not.toContain(false);
    expect(boxes.slice(0, at).filter((other) => overlap(box, other))).toEqual([]);
  }
}

test("in any forest, nodes are apart, children are lower, and those yet to come move none", () => {
  const parents = fc
    .array(fc.nat(), { minLength: 1, maxLength: 14 })
    .map((picks) => picks.map((pick, at) => (pick % (at + 1)) - 1));
  fc.assert(
    fc.property(parents, (parent) => {
      const under = (top, made) =>
        [...parent.keys()]
          .filter((node) => parent[node] === top)
          .map((node) => ({
            id: `${node}`,
            ...cell(node),
            shows: node < made ? "all" : "nothing",
            children: under(node, made),
          }));
      const [first, whole] = [1, 14].map((made) => trees(under(-1, made), { leaves: 14, levels: 14 }));
      expectApartAndInside(whole, [...parent.keys()]);
      for (const [node, top] of parent.entries())
        if (top >= 0) expect(whole.boxOf(node).y).toBeGreaterThan(whole.boxOf(top).y);
      expect([first.boxOf(0), first.width, first.height]).toEqual([
        whole.boxOf(0),
        whole.width,
        whole.height,
      ]);
      expect(textsOf(first)).toEqual(["0"]);
    }),
    SEEDED,
  );
});

test("a search tree's keys stand in order, and a cycle in it ends", () => {
  const insert = (node, key) =>
    !node
      ? { key }
      : key < node.key
        ? { ...node, left: insert(node.left, key) }
        : { ...node, right: insert(node.right, key) };
  const options = {
    left: (n) => n.left,
    right: (n) => n.right,
    node: (n) => ({ id: `${n.key}`, ...cell(n.key) }),
    leaves: 10,
    levels: 10,
  };
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(99), { maxLength: 10 }), (keys) => {
      const sheet = binaryTree(keys.reduce(insert, undefined), options);
      expectApartAndInside(sheet, keys);
      expect(keys.toSorted((a, b) => sheet.boxOf(a).x - sheet.boxOf(b).x)).toEqual(
        keys.toSorted((a, b) => a - b),
      );
    }),
    SEEDED,
  );
  const looped = { key: 1 };
  looped.left = looped;
  expect(textsOf(binaryTree(looped, options))).toEqual(["1"]);
});

test("a heap's item stands midway over its children", () => {
  const sheet = heapTree(gaam.upTo(12).map(cell), 2);
  const xOf = (at) => centreOf(sheet.boxOf(at)).x;
  expectApartAndInside(sheet, gaam.upTo(12));
  for (const at of [0, 1, 2, 3, 4]) expect(xOf(at)).toBeCloseTo((xOf(2 * at + 1) + xOf(2 * at + 2)) / 2);
});

test("a trie has a node for each prefix, and a letter on each edge", () => {
  const sheet = trie(["to", "tea", "ten", "in"], (prefix) =>
    prefix.startsWith("i") ? undefined : cell(prefix.length),
  );
  expectApartAndInside(sheet, ['""', '"t"', '"to"', '"te"', '"tea"', '"ten"']);
  expect(textsOf(sheet).sort().join("")).toBe("012233aenot");
});

test("a bipartite graph has two sides, and a residual edge points back with its flow", () => {
  const vertex = () => ({ look: "plain" });
  const sides = bipartite(2, 3, [[0, 4, 1]], { vertex, edge: () => "plain" }).spots.map(({ x }) => x);
  expect(sides.map((x) => x === sides[0])).toEqual([true, true, false, false, false]);
  const network = (against) => flows([[0], [1]], [[0, 1, 5]], { vertex, flow: () => 3, against });
  const tipOf = (scene) => Number(/^M([\d.]+)/.exec(marksOf(scene).at(-1).path)[1]);
  expect([textsOf(network([])), textsOf(network([0]))]).toEqual([
    ["3/5", "0", "1"],
    ["3", "0", "1"],
  ]);
  expect(tipOf(network([0]))).toBeLessThan(network([]).width / 2);
  expect(tipOf(network([]))).toBeGreaterThan(network([]).width / 2);
});

test("linked nodes keep their places when their arrows turn", () => {
  const list = (next) =>
    linked(
      next.map((to, at) => ({ id: `${at}`, ...cell(at), links: [{ to, look: "plain" }] })),
      ["0", "1", "2"],
      34,
    );
  const [forwards, backwards] = [list(["1", "2", undefined]), list([undefined, "0", "1"])];
  for (const id of [0, 1, 2]) expect(backwards.boxOf(id)).toEqual(forwards.boxOf(id));
  expect(backwards.marks).not.toEqual(forwards.marks);
});

test("a plot is to scale, and leaves out what is beyond its axes", () => {
  const line = (name, f) => ({ name, tone: "ink", points: gaam.upTo(11).map((x) => ({ x, y: f(x) })) });
  const scene = plot([line("n", (x) => x), line("2n", (x) => 2 * x), line("n²", (x) => x * x)], {
    most: { x: 10, y: 40 },
    across: "n",
  });
  const end = (id) => scene.marks.find((mark) => mark.id === id);
  const zero = scene.marks.find(({ text }) => text === "0").y;
  expect(["n", "2n", "n²"].map((id) => (zero - end(id).y) / (zero - end("n").y))).toEqual([
    1,
    2,
    expect.closeTo(3.6),
  ]);
});

test("a pattern's letters stand under those of the text, which cuts it off", () => {
  const letters = (word) => [...word].map(cell);
  const sheet = aligned([{ letters: letters("abcd") }, { letters: letters("cde"), from: 2 }], 4);
  expect(sheet.boxOf("1:2").x).toBe(sheet.boxOf("0:2").x);
  expect(textsOf(sheet).join("")).toBe("abcdcd");
});

test("a segment tree's nodes span exactly their cells of an array under it", () => {
  const childrenOf = (node) => (node < 4 ? [2 * node, 2 * node + 1] : []);
  const [tree, cells] = [
    gaam.segments({ top: 1, childrenOf, node: cell, characters: 3 }),
    array([4, 5, 6, 7].map(cell), { characters: 3 }),
  ];
  for (const [node, first, last] of [
    [1, 0, 3],
    [3, 2, 3],
    [5, 1, 1],
  ])
    expect(centreOf(tree.boxOf(node)).x).toBe(
      centreOf(gaam.spanning(cells.boxOf(first), cells.boxOf(last))).x,
    );
});

test("the line at the height of a bar set aside breaks off for the values in its way", () => {
  const values = [80, 30, 10, 40];
  const bar = (value) => ({ value, look: "plain" });
  const marks = marksOf(gaam.bars(values.map(bar), { scale: values, aside: { ...bar(40), name: "pivot" } }));
  const { path } = marks.find(({ dashed, stroke }) => dashed && stroke === "now");
  const pieces = [...path.matchAll(/M(\S+) [^H]+H([^M]+)/g)].map(([, from, to]) => [+from, +to]);
  const { x } = marks.find(({ text }) => text === "30");
  expect(pieces).toHaveLength(2);
  expect([pieces[0][1], pieces[1][0]]).toEqual([x - 12, x + 12]);
});

test.each([true, false])("no arrowhead covers a note, and notes hold still (compact: %s)", (compact) => {
  const places = [{ x: 120, y: 120 }];
  for (let turn = 0; turn < 24; turn++) {
    const angle = (turn * Math.PI) / 12;
    places[1] = { x: 120 + 120 * Math.cos(angle), y: 120 + 120 * Math.sin(angle) };
    const drawn = (note, look) =>
      gaam.graph(2, [[1, 0, 1]], {
        places,
        compact,
        directed: true,
        vertex: () => ({ look: "plain", note }),
        edge: () => look,
      }).marks;
    for (const note of ["7", "-12", "10/11"]) {
      const [marks, isTag] = [drawn(note, "plain"), ({ id }) => id === "v0:tag"];
      const { x, y, width, height } = marks.find(isTag);
      const inner = { x: x + 2, y: y + 2, width: width - 4, height: height - 4 };
      const corners = [...marks.at(-1).path.matchAll(/[ML](\S+) ([^LZ]+)/g)];
      expect(corners).toHaveLength(3);
      for (const [, x, y] of corners)
        expect(overlap({ x: +x, y: +y, width: 0, height: 0 }, inner)).toBe(false);
      expect(drawn(note, undefined).find(isTag)).toEqual(marks.find(isTag));
    }
  }
});

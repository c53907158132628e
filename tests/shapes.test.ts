// Automatic pictures of contest code: the right view, and never a false one.
import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { record } from "../src/index.ts";
import { IS_SWEEP, sliceOf } from "./support/sweep.ts";

function recordFile(path) {
  const input = `tests/${path.replace(/\.\w+$/, ".in")}`;
  const stdin = existsSync(input) ? readFileSync(input, "utf8") : "";
  return record({
    source: readFileSync(`tests/${path}`, "utf8"),
    language: path.endsWith(".py") ? "python" : "cpp",
    stdin,
  });
}

const viewsOf = ({ pictures }) => Object.fromEntries(pictures.map(({ name, view }) => [name, view]));
const edgesOf = ({ pictures }, isTwoWay = false) =>
  pictures
    .flatMap(({ edges = [] }) =>
      edges.map((ends) => (isTwoWay ? ends.toSorted((a, b) => a - b) : ends).join("-")),
    )
    .sort();

const CONTESTANTS = [
  ["a01.cpp", { w: "graph" }],
  ["a02.cpp", { s: "graph" }],
  ["a03.cpp", { c: "fenwick" }],
  ["a04.cpp", { z: "segments" }],
  ["a05.cpp", { k: "forest" }],
  ["a06.cpp", { x: "trie" }],
  ["a07.cpp", { f: "grid" }],
  ["a08.cpp", { a: "graph" }],
  ["a09.cpp", { p: "nodes" }],
  ["a10.cpp", { v: "plane" }],
  ["a11.cpp", { v: "grid" }],
  ["a12.cpp", { u: "graph" }],
  ["a13.cpp", { e: "cells" }],
  ["a14.cpp", { o: "heap" }],
  ["a15.cpp", { t: "segments" }],
  ["b01.py", { x: "graph" }],
  ["b02.py", { m: "graph" }],
  ["b03.py", { s: "forest" }],
  ["b04.py", { "z.a": "fenwick" }],
  ["b05.py", { r: "trie" }],
  ["b06.py", { w: "grid" }],
  ["b07.py", { y: "graph" }],
  ["b08.py", { k: "segments" }],
  ["b09.py", { p: "cells" }],
  ["b10.py", { t: "graph" }],
  ["b11.py", { t: "cells" }],
  ["b12.py", { u: "graph" }],
  ["b13.py", { z: "cells" }],
  ["b14.py", { c: "grid" }],
  ["b15.py", { v: "bars" }],
];

test.each([...sliceOf(CONTESTANTS.slice(0, 15), 3), ...CONTESTANTS.slice(15)])(
  "%s, whose names say nothing, is drawn as %j",
  async (name, views) => {
    const run = await recordFile(`contestants/${name}`);
    expect(viewsOf(run.at(run.steps.total))).toMatchObject(views);
  },
);

test.each([
  ["forward_star.cpp", { head: "graph", sz: "cells" }, ["1-2", "1-3", "3-4", "3-5"]],
  ["edge_ids.cpp", { g: "graph", vis: "cells" }, ["1-2", "2-3"]],
  ["graph_forms.py", { roads: "graph", pq: "heap", dist: "table" }, ["A-B", "A-C", "B-C"]],
  ["big_dsu.cpp", { p: "forest" }, []],
  ["seg1.cpp", { seg: "segments" }, []],
  ["clutter.cpp", { trie: "trie" }, []],
])("%s is drawn as %j, and as nothing else", async (name, views, edges) => {
  const run = await recordFile(`students/${name}`);
  const last = run.at(run.steps.total);
  expect([viewsOf(last), edgesOf(last)]).toEqual([views, edges]);
});

const ADD = "for _ in range(m):\n    a, b = map(int, input().split())\n";
const search = (neighbours) =>
  `s = set()\ndef f(u):\n    s.add(u)\n    for v in ${neighbours}:\n        if v not in s: f(v)\nfor u in range(1, n + 1):\n    if u not in s: f(u)\n`;
const FORMS = {
  lists: `x = [[] for _ in range(n + 1)]\n${ADD}    x[a].append(b)\n    x[b].append(a)\n${search("x[u]")}`,
  matrix: `x = [[0] * (n + 1) for _ in range(n + 1)]\n${ADD}    x[a][b] = x[b][a] = 1\n${search("[v for v in range(n + 1) if x[u][v]]")}`,
  "a list of edges": `edges = []\n${ADD}    edges.append((a, b))\n`,
  "a forward star": `h, t, k = [-1] * (n + 1), [], []\n${ADD}    for p, q in (a, b), (b, a):\n        t.append(q)\n        k.append(h[p])\n        h[p] = len(t) - 1\ndef row(i):\n    while i >= 0:\n        yield t[i]\n        i = k[i]\n${search("row(h[u])")}`,
  "edge numbers": `x, t = [[] for _ in range(n + 1)], []\n${ADD}    for p, q in (a, b), (b, a):\n        x[p].append(len(t))\n        t.append(q)\n${search("[t[i] for i in x[u]]")}`,
};

const graphs = fc.integer({ min: 4, max: 9 }).chain((n) =>
  fc
    .uniqueArray(fc.uniqueArray(fc.integer({ min: 1, max: n }), { minLength: 2, maxLength: 2 }), {
      minLength: 3,
      maxLength: 12,
      selector: (ends) => `${ends.toSorted()}`,
    })
    .map((edges) => ({ n, edges })),
);

test.each(Object.entries(FORMS))(
  "in each test case, a graph kept as %s is drawn with just its own edges",
  async (_, body) => {
    const source = `for _ in range(int(input())):\n${`n, m = map(int, input().split())\n${body}print(n)`.replace(/^/gm, "    ")}`;
    await fc.assert(
      fc.asyncProperty(fc.array(graphs, { minLength: 1, maxLength: 3 }), async (cases) => {
        const stdin = [
          cases.length,
          ...cases.flatMap(({ n, edges }) => [
            `${n} ${edges.length}`,
            ...edges.map((ends) => ends.join(" ")),
          ]),
        ].join("\n");
        const run = await record({ source, stdin });
        const drawn = [];
        for (let step = 1; step <= run.steps.total; step++)
          if (run.at(step).line === source.split("\n").length) drawn.push(edgesOf(run.at(step), true));
        expect(drawn).toEqual(
          cases.map(({ edges }) => edges.map((ends) => ends.toSorted().join("-")).sort()),
        );
      }),
      { seed: 19, numRuns: IS_SWEEP ? 60 : 4, endOnFailure: true },
    );
  },
);

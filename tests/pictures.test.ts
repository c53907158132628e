import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Pictures } from "../src/auto-pictures/pictures.ts";
import { recordProgram } from "../src/languages/node.ts";
import { Run } from "../src/run/run.ts";
import { marksOf } from "./support/lessons.ts";
import { firstMiddleAndLast } from "./support/scene-text.ts";

async function open(source, language = "python", stdin = "") {
  const { trace } = await recordProgram({ language, source, stdin });
  expect(trace.outcome.status).toBe("finished");
  return new Run(trace, "en", { Pictures });
}

function openFile(path) {
  const [file, input] = [path, path.replace(/\.\w+$/, ".in")].map((each) => new URL(each, import.meta.url));
  return open(
    readFileSync(file, "utf8"),
    path.endsWith(".py") ? "python" : "cpp",
    existsSync(input) ? readFileSync(input, "utf8") : "",
  );
}

const shown = (run) =>
  Object.fromEntries(
    run.pictures.offers({}).flatMap(({ name, view, isShown }) => (isShown ? [[name, view]] : [])),
  );
const textsAt = (run, step, outlook) => marksOf(run.picture(step, outlook)).flatMap(({ text }) => text ?? []);
const stepsOn = (run, line) =>
  Array.from({ length: run.steps }, (_, at) => at + 1).filter(
    (step) => run.trace.steps.line.get(step) === line,
  );

function expectSteady(run) {
  const sizes = new Set();
  for (let step = 1; step <= run.steps; step += Math.ceil(run.steps / 300)) {
    const scene = run.picture(step);
    expect(JSON.stringify(scene)).not.toMatch(/NaN|undefined|null/);
    sizes.add(`${scene.width} ${scene.height}`);
  }
  expect(sizes.size).toBe(1);
}

test.each([
  ["quicksort.py", { numbers: "bars" }],
  ["maze.py", { maze: "grid", steps: "grid", q: "cells" }],
  ["lcs.py", { dp: "grid", s: "cells", t: "cells" }],
  ["bst.py", { Node: "nodes", out: "cells" }],
  ["middle.py", { ListNode: "nodes" }],
  ["cities.py", { roads: "graph", dist: "table", pq: "heap" }],
  ["selection.cpp", { a: "bars" }],
  ["islands.cpp", { g: "grid", mark: "grid" }],
  ["coins.cpp", { dp: "cells", c: "cells" }],
  ["subtree.cpp", { adj: "graph", sz: "cells", h: "cells" }],
  ["sorted_list.cpp", { node: "nodes" }],
  ["mst.cpp", { e: "graph", par: "forest" }],
])("%s gets the picture that a student would draw, at one size throughout", async (name, views) => {
  const run = await openFile(`students/${name}`);
  expect(shown(run)).toEqual(views);
  await expect(firstMiddleAndLast(run)).toMatchFileSnapshot(`students/${name}.snap`);
  expectSteady(run);
  // Whatever else the reader can ask for draws too.
  for (const { name: variable, views: others } of run.pictures.offers({})) {
    for (const view of others) {
      const choices = { [variable]: { view, showing: "pinned" } };
      for (const step of [1, run.steps >> 1, run.steps])
        expect(JSON.stringify(run.picture(step, { choices }))).not.toMatch(/NaN|undefined|null/);
    }
  }
});

test.each(readdirSync(new URL("cases/", import.meta.url)).filter((name) => /\.(py|cpp)$/.test(name)))(
  "the hard case %s draws",
  async (name) => {
    expectSteady(await openFile(`cases/${name}`));
  },
);

test("index variables are pointers, with those that they are computed from; a bound that never moves is not", async () => {
  const run = await open(`a = [1, 3, 5, 7, 9, 11, 13, 15]
n = len(a)
low, high, total = 0, n - 1, 0
while low < high:
    middle = (low + high) // 2
    total += a[n - 1]
    if a[middle] < 11: low = middle + 1
    else: high = middle`);
  const names = textsAt(run, stepsOn(run, 6)[0]).filter((text) => /[a-z]/.test(text));
  expect(names).toEqual(["a", "low", "middle", "high"]);
});

test("a table has arrows from the cells read to the cell written", async () => {
  const run = await openFile("students/lcs.py");
  const marks = marksOf(run.picture(stepsOn(run, 9).at(-1)));
  expect(marks.filter(({ fill, shape }) => shape === "path" && fill === "readInk")).toHaveLength(2);
  expect(marks.filter(({ fill }) => fill === "nowFill")).toHaveLength(1);
});

test("a huge array shows the part in use, and follows the action through a long one", async () => {
  const contest = await openFile("cases/contest_macros.cpp");
  expect(shown(contest)).toEqual({ adj: "graph", dist: "cells", queue: "heap" });
  expect(contest.picture(contest.steps).tables).toContainEqual([
    ["0", "1", "2", "3"],
    ["0", "3e9", "6e9", "6000000001"],
  ]);
  const long = await open("a = [0] * 10**6\nfor i in range(5000):\n    a[i] = i * i");
  expect(textsAt(long, stepsOn(long, 3)[4321])).toEqual(expect.arrayContaining(["4321", "18671041", "i"]));
});

test("a choice of view holds for the whole run; a pinned variable comes first and a hidden one not at all", async () => {
  const run = await open("up = [0, 0, 1, 1]\nb = [4, 3]\nfor i in range(2):\n    b[i] += 1\nup[3] = 2");
  const choices = { up: { view: "forest", showing: "pinned" } };
  expect(run.picture(1, { choices }).tables[1]).toEqual([["0"], ["", "1"], ["", "", "2"], ["", "", "3"]]);
  expect(run.picture(run.steps, { choices }).tables[1].at(-1)).toEqual(["", "", "", "3"]);
  expect(textsAt(run, 3)).toContain("up");
  expect(textsAt(run, 3, { choices: { up: { showing: "hidden" } } })).not.toContain("up");
});

test.each([
  [
    "students/mst.cpp",
    [["1:", "3", "2"], ["2:", "3", "4"], ["3:", "4"], ["4:", "5", "6"], ["5:", "6"], ["6:"]],
  ],
  [
    "adj = [[], [], []]\nfor u, v, w in [(0, 1, 2), (1, 2, 0)]:\n    adj[u].append((w, v))",
    [["0:", "1"], ["1:", "2"], ["2:"]],
  ],
  [
    "adj = [[], [], []]\nfor u, v, w in [(0, 1, 2), (1, 2, 0)]:\n    adj[u].append((v, w))",
    [["0:", "1"], ["1:", "2"], ["2:"]],
  ],
  ["edges = [(1, 2, 3), (3, 1, 2)]\nfor w, u, v in edges:\n    pass", [["1:", "2"], ["2:", "3"], ["3:"]]],
])("a weight is not taken for a vertex in %j", async (program, lists) => {
  const run = await (program.startsWith("students") ? openFile(program) : open(program));
  expect(run.picture(run.steps).tables).toContainEqual(lists);
});

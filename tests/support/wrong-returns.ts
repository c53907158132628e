import { readFileSync } from "node:fs";

const shortened = (name) => ({
  python: [`return ${name}`, `return ${name}[:-1]`],
  cpp: [`return ${name};`, `${name}.pop_back();\n    return ${name};`],
});
const raised = (python, cpp = python) => ({
  python: [`return ${python}`, `return 1 + ${python}`],
  cpp: [`return ${cpp}`, `return ${cpp.replace(/^(pair[({]|\{)?/, "$11 + ")}`],
});
const replaced = (from, to) => ({ python: [from, to], cpp: [from, to] });

/** For each lesson, a change to its last `return` alone, which leaves every invariant whole. */
const EDITS = {
  bfs: shortened("dist"),
  "binary-search": raised("low", "pair{low"),
  bishops: raised("ans"),
  celebrity: raised("candidate"),
  dfs: {
    python: ["(order, [])", "(order[::-1], [])"],
    cpp: ["? order :", "? List(order.rbegin(), order.rend()) :"],
  },
  dijkstra: shortened("dist"),
  "edit-distance": raised("dist[len", "pair(dist"),
  "fast-power": raised("result"),
  fibonacci: {
    ...raised("value"),
    python: ["return value\n\n\ndef naive", "return 1 + value\n\n\ndef naive"],
  },
  hanoi: raised("moves"),
  heap: shortened("taken"),
  huffman: {
    python: ["return codes", "return {}"],
    cpp: ["return codes;", "codes.clear();\n    return codes;"],
  },
  "insertion-sort": shortened("values"),
  "interval-scheduling": shortened("chosen"),
  knapsack: raised("best[len", "pair(best"),
  kruskal: raised("total", "{total"),
  lis: shortened("answer"),
  "max-subarray": raised("best", "{best"),
  "merge-sort": replaced("values, inversions", "values, inversions + 1"),
  "n-queens": shortened("solutions"),
  "segment-tree": raised("query(1"),
  "stable-matching": shortened("held"),
  tromino: raised("tiles", "tile(board, size"),
  "two-pointers": {
    python: ["return answer", "return answer[:1] * 2"],
    cpp: ["return answer;", "answer[1] = answer[0];\n    return answer;"],
  },
};

export const WRONG_RETURNS = Object.entries(EDITS).flatMap(([slug, edits]) =>
  Object.entries(edits).map(([language, [from, to]]) => {
    const name = language === "cpp" ? "listing.cpp" : "listing.py";
    const listing = readFileSync(`lessons/${slug}/${name}`, "utf8");
    const at = listing.lastIndexOf(from);
    return { slug, language, name, source: listing.slice(0, at) + to + listing.slice(at + from.length) };
  }),
);

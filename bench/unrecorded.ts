import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { exec } from "../src/index.ts";
import { recordProgram } from "../src/languages/node.ts";
import { inputFor } from "../tests/support/contest-inputs.ts";
import { folderWith } from "../tests/support/folders.ts";
import { type Figure, medians, milliseconds } from "./figures.ts";

const KERNELS = {
  "a sieve": `int n = 30000000, count = 0; vector<char> seen(n + 1);
    for (long long i = 2; i <= n; i++) if (!seen[i]) { count++; for (long long j = i * i; j <= n; j += i) seen[j] = 1; }
    cout << count;`,
  "a sort": "vector<int> a(2000000); for (int& x : a) x = rng(); sort(a.begin(), a.end()); cout << a[7];",
  "a Dijkstra": `int n = 200000; vector<vector<pair<int, int>>> g(n); vector<long long> d(n, 1e18);
    for (int i = 0; i < 5 * n; i++) { int u = rng() % n, v = rng() % n; g[u].push_back({v, rng() % 1000000}); }
    priority_queue<pair<long long, int>> q; q.push({d[0] = 0, 0});
    while (q.size()) { auto [x, u] = q.top(); q.pop(); if (-x > d[u]) continue;
      for (auto [v, w] : g[u]) if (d[u] + w < d[v]) q.push({-(d[v] = d[u] + w), v}); }
    cout << d[7];`,
  "a map": "map<int, int> m; for (int i = 0; i < 1000000; i++) m[rng() % 200000]++; cout << m.size();",
};

/** With its own 32-bit `sys.maxsize` as infinity, Dijkstra would stop at once. */
const BARE = `import { readFileSync } from "node:fs";
const python = await (await import("pyodide")).loadPyodide();
python.FS.writeFile("input", readFileSync(process.argv[2]));
python.runPython("import os, sys; os.dup2(os.open('input', 0), 0); sys.stdin, sys.stdout = open(0), open('output', 'w')");
python.runPython("sys.maxsize = 2**63 - 1");
const start = performance.now();
python.runPython(readFileSync(process.argv[1], "utf8"));
console.log(performance.now() - start);`;

const timeOf = async (request: Parameters<typeof exec>[0]) => {
  const { status, seconds, error } = await exec({ ...request, limits: { outputBytes: 1e7 } });
  if (status !== "finished") throw new Error(error?.message);
  return 1000 * seconds;
};

/** Needs g++. */
export async function* unrecorded(): AsyncGenerator<Figure> {
  const ratios: number[] = [];
  for (const [name, body] of Object.entries(KERNELS)) {
    const source = `#include <bits/stdc++.h>\nusing namespace std;\nmt19937 rng(1);\nint main() { ${body} }`;
    const binary = join(folderWith(), "native");
    execFileSync("g++", ["-std=gnu++20", "-O2", "-xc++", "-", "-o", binary], { input: source });
    const [value = 0, native = 0] = await medians(
      () => timeOf({ language: "cpp", source }),
      () => milliseconds(() => execFileSync(binary)),
    );
    ratios.push(value / native);
    yield {
      what: `Unrecorded C++, ${name}`,
      value,
      unit: "ms",
      baseline: { what: "g++ -O2", value: native },
      atMost: 3,
    };
  }
  const value = ratios.reduce((sum, ratio) => sum + ratio) / ratios.length;
  yield { what: "Unrecorded C++, on average", value, unit: "times g++ -O2", atMost: 2.5 };

  // A new interpreter's first run is slower, since WebAssembly is optimised as it runs.
  const node = (...words: string[]) => `${execFileSync(process.execPath, words, { maxBuffer: 1e8 })}`;
  for (const problem of ["routes", "inversions", "coins"]) {
    const path = `tests/solutions/${problem}.py`;
    const input = join(folderWith({ input: inputFor(problem) }), "input");
    const ours = ["bin/gaam.js", "exec", path, "--stdin", input, "--max-output", "10", "--json"];
    const [source, stdin] = [readFileSync(path, "utf8"), readFileSync(input, "utf8")];
    const [first = 0, later = 0, plain = 0] = await medians(
      () => 1000 * JSON.parse(node(...ours)).seconds,
      () => timeOf({ language: "python", source, stdin }),
      () => Number(node("--input-type=module", "--eval", BARE, path, input)),
    );
    const against = { unit: "ms", baseline: { what: "bare Pyodide", value: plain }, atMost: 1.1 };
    yield { what: `Unrecorded Python, ${problem}`, value: later, ...against };
    yield { what: "The same, as a new interpreter's first run", value: first, ...against };
  }
}

/** Each makes about 20 million steps before it reads. */
const OPENINGS = {
  cpp: `#include <iostream>
int d[700001];
int main() {
    for (int i = 1; i <= 700000; i++)
        for (int j = i; j <= 700000; j += i)
            d[j]++;
    int x;
    std::cin >> x;
    std::cout << d[x];
}`,
  python: `d = [0] * 700001
for i in range(1, 700001):
    for j in range(i, 700001, i):
        d[j] += 1
print(d[int(input())])`,
};

export async function* folding(): AsyncGenerator<Figure> {
  for (const [language, atLeast] of [
    ["cpp", 10],
    ["python", 5],
  ] as const) {
    const timed = async (from: "input" | 1) => {
      const start = performance.now();
      const program = { language, source: OPENINGS[language], stdin: "12\n", from };
      const { trace } = await recordProgram(program, {
        limits: { steps: 1e8, traceBytes: 4e9, seconds: 600 },
      });
      if (trace.printed().trim() !== "6") throw new Error(JSON.stringify(trace.outcome));
      return performance.now() - start;
    };
    await timed("input");
    const [folded = 0] = await medians(() => timed("input"));
    yield {
      what: `Recording an opening of 20 million steps, in ${language}`,
      value: await timed(1),
      unit: "ms",
      baseline: { what: "folding it", value: folded },
      atLeast,
    };
  }
}

import { execFileSync } from "node:child_process";
import { stress } from "../src/index.ts";
import { linesOf, MISTAKES } from "../tests/mistakes/table.ts";
import { folderWith } from "../tests/support/folders.ts";
import { type Figure, milliseconds } from "./figures.ts";

const FILES = {
  "gen.py":
    "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(1, 8)\nprint(n)\nprint(*[random.randint(1, 9) for _ in range(n)])",
  "a.cpp":
    "#include <bits/stdc++.h>\nusing namespace std;\nint main() { int n; cin >> n; vector<int> a(n); for (int& x : a) cin >> x; sort(a.begin(), a.end()); cout << a.back() << endl; }",
  "b.cpp":
    "#include <bits/stdc++.h>\nusing namespace std;\nint main() { int n, x, m = 0; cin >> n; while (cin >> x) m = max(m, x); cout << m << endl; }",
  "a.py": "input()\nprint(sorted(map(int, input().split()))[-1])",
  "b.py": "input()\nprint(max(map(int, input().split())))",
};
const LOOPS = 100;
const code = (name: keyof typeof FILES) =>
  ({ source: FILES[name], language: name.endsWith("py") ? "python" : "cpp" }) as const;
const CPP = { ...code("a.cpp"), against: code("b.cpp") };
const FORMAT = "n=1..8\nrow n of 1..9";
const PYTHON = { ...code("a.py"), against: code("b.py"), format: FORMAT };

/** Of this process and of those that it has started, in MB. */
function memoryUsed(): number {
  globalThis.gc?.();
  const sizes = `${execFileSync("ps", ["-o", "rss=", "-p", `${process.pid}`, "--ppid", `${process.pid}`])}`;
  return sizes
    .trim()
    .split(/\s+/)
    .reduce((sum, size) => sum + Number(size) / 1000, 0);
}

/** Needs g++. */
export async function* stressing(): AsyncGenerator<Figure> {
  const cwd = folderWith(FILES);
  // Past any shim that would start it slowly.
  const python = `${execFileSync("python3", ["-c", "import sys; print(sys.executable)"])}`.trim();
  for (const name of "ab") execFileSync("g++", ["-O2", `${name}.cpp`, "-o", name], { cwd });
  for (const [what, request, first, second] of [
    ["two C++ programs and a Python generator", { ...CPP, generator: code("gen.py") }, "./a", "./b"],
    ["two Python programs and a format", PYTHON, `${python} a.py`, `${python} b.py`],
  ] as const) {
    const loop = `for i in $(seq ${LOOPS}); do ${python} gen.py $i >in; ${first} <in >1; ${second} <in >2; diff 1 2 || exit 1; done`;
    const native = (1000 * LOOPS) / milliseconds(() => execFileSync("bash", ["-c", loop], { cwd }));
    const { tests, seconds } = await stress({ ...request, tests: 3000 });
    yield {
      what: `Stress, ${what}`,
      value: tests / seconds,
      unit: "tests a second",
      baseline: { what: "a shell loop", value: native },
      atLeast: 10,
    };
  }
}

export async function* stressMemory(): AsyncGenerator<Figure> {
  const request = { ...CPP, against: code("b.py"), format: FORMAT };
  await stress({ ...request, tests: 10_000 });
  const baseline = { what: "after 10,000", value: memoryUsed() };
  await stress({ ...request, tests: 90_000, seed: 10_001 });
  yield { what: "Memory after 100,000 tests", value: memoryUsed(), unit: "MB", baseline, atMost: 1.2 };
}

export async function* mistakes(): AsyncGenerator<Figure> {
  let value = 0;
  for (const [name, { wrong, sure, format, smallest, isValid }] of Object.entries(MISTAKES)) {
    const { input, tests, seconds, verdict } = await stress({ ...wrong, against: sure, format });
    const tokens = input === null ? Number.NaN : linesOf(input).flat().length;
    value += Number(tokens <= 2 * smallest && isValid(linesOf(input)));
    console.log(
      `  ${name}: ${verdict} after ${tests} tests, ${seconds} s; ${tokens} tokens, of ${smallest}: ${JSON.stringify(input)}`,
    );
  }
  yield {
    what: "Mistakes found, on a valid input within twice the smallest",
    value,
    unit: "of 20",
    atLeast: 18,
  };
}

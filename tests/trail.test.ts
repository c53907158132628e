// "Where did it come from?" starts at the wrong token.
import { expect, test } from "vitest";
import { recordProgram } from "../src/languages/node.ts";
import { Run } from "../src/run/run.ts";
import { Viewer } from "../src/worker/viewer.ts";

const DP = "dp = [1, 1, 0, 0]\nfor i in range(2, 4):\n    dp[i] = dp[i - 1] + dp[i - 2]\nlast = 9\n";

async function originIn(source, expected, language = "python") {
  const run = new Run((await recordProgram({ language, source })).trace, "en", { expected });
  const at = (step, slot) =>
    new Viewer(run).view({
      step,
      pictureSize: { width: 9, height: 9 },
      camera: { zoom: 1 },
      panels: { origin: { slot } },
    }).panels.origin;
  return { at, lineOf: (row) => run.trace.steps.line.get(row.step), origin: at(run.firstWrongStep) };
}

test.each([
  ["print(dp[3])", "4", "dp[3] = 3", 3],
  ["print(*dp)", "1 1 5 3", "dp[2] = 2", 3],
  ["print(dp[2], dp[3], last)", "2 4 9", "dp[3] = 3", 3],
  ["print(' '.join(map(str, dp[1:])))", "1 2 4", "dp[3] = 3", 3],
  [
    "out = [f'{x} {x}' for x in dp]\nout.append('7')\ntext = '\\n'.join(out)\nprint(text)",
    "1 1 1 1 2 2 3 3 8",
    "out[4] = '7'",
    6,
  ],
  ["dp.append(dp)\nprint(dp[3], len(dp))", "4 5", "dp[3] = 3", 3],
  ["text = ''\ntext += '5 '\ntext += '6 '\ntext += '7'\nprint(text)", "5 0 7", "text = '5 6 '", 7],
])("%j, where %j was right, leads to %s", async (end, expected, text, line) => {
  const { origin, lineOf } = await originIn(DP + end, expected);
  expect(origin.sources.map((source) => [source.text, lineOf(source)])).toEqual([[text, line]]);
});

test.each([
  ["python", `${DP}def f(n):\n    other = 0\n    return dp[n]\nprint(f(3))`],
  [
    "cpp",
    "#include <iostream>\nint dp[] = {1, 1, 2, 3};\nint f(int n) {\n  int other = 0;\n  return dp[n];\n}\nint main() {\n  std::cout << f(3);\n}",
  ],
])("in %s, it goes on through a returned value", async (language, source) => {
  const { origin, at } = await originIn(source, "4", language);
  expect(origin.sources.map(({ text }) => text)).toEqual(["f(3) = 3"]);
  expect(at(origin.sources[0].step).sources.map(({ text }) => text)).toEqual(["dp[3] = 3"]);
});

import { expect, test } from "vitest";
import { repairFor } from "./repair.ts";

const lines = [
  "def f(x):",
  "    if x:",
  "        return 1",
  "",
  ...Array.from({ length: 8 }, (_, at) => `print(f(${at}))`),
];
const clean = lines.join("\n");

test.each([
  ["right-aligned", (at) => `${`${at}`.padStart(3)} `],
  ["with a bar", (at) => `${`${at}`.padStart(2)} | `],
  ["with a tab", (at) => `${at}\t`],
  ["flush left", (at) => `${at} `],
  ["flush left, padded", (at) => `${at}`.padEnd(4)],
  ["with a full stop", (at) => `${at}. `],
  ["from further down a file", (at) => `${at + 95}: `],
])("line numbers %s are taken off, and the indentation kept", (_, number) => {
  const repair = repairFor(lines.map((line, at) => (number(at + 1) + line).trimEnd()).join("\n"), "python");
  expect(repair).toEqual({ cause: "lineNumbers", line: 1, source: clean });
});

test.each([
  ["python", "x = 1\nprint(“it’s # so”, ‘a’)", "quotes", 2, "x = 1\nprint(\"it’s # so\", 'a')"],
  [
    "python",
    'if x:\n\u00a0\u00a0y = "a\u00a0b" – 1 # “so”',
    "spaces",
    2,
    'if x:\n  y = "a\u00a0b" - 1 # “so”',
  ],
  ["cpp", "\u200fcout << «سلام» << '“'; // ‘c’", "spaces", 1, "cout << \"سلام\" << '“'; // ‘c’"],
])("in %s, %j is mended outside its strings and comments", (language, damaged, cause, line, source) => {
  expect(repairFor(damaged, language)).toEqual({ cause, line, source });
});

test("an ordinary mistake is offered no repair", () => {
  expect(repairFor('print("“a”"\n1 +\n1', "python")).toBe(undefined);
});

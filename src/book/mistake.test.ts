import { expect, test } from "vitest";
import { lineOfFunction } from "./mistake.ts";

test.each([
  ["sum", "def running_sum(a):\n    sum(a)\n# sum(a)\ndef sum(a):\n    pass", 4],
  ["جمع", "def مجمع(a):\n    pass\ndef جمع(a):\n    pass", 3],
])("%s is defined on its own line, and not on one that only holds its letters", (name, source, line) => {
  expect(lineOfFunction(source, name)).toBe(line);
});

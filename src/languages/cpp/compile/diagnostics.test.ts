import { expect, test } from "vitest";
import { longWarnings } from "./diagnostics.ts";
import { Source } from "./source.ts";

test.each([
  ["long x;", "long"],
  ["unsigned long int x;", "long"],
  ["x = 1L << 40;", "1L"],
  ['printf("%5ld", x);', "%5ld"],
  ["x = LONG_MAX;", "LONG_MAX"],
  ["long long x; long double y; long long int z; long unsigned long w;", undefined],
  ['x = 1LL << 40; printf("%lld %lf"); // long', undefined],
  ['#define ll long long\nputs("so long");', undefined],
])("in %j, what depends on the width of long is %s", (source, text) => {
  expect(longWarnings(new Source(source))[0]?.operands.text).toBe(text);
});

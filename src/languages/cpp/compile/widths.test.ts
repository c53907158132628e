import { expect, test } from "vitest";
import { Source } from "./source.ts";
import { edited, widthEdits } from "./widths.ts";

test.each([
  ["unsigned long int x = 1L << 40;", "unsigned long long int x = 1LL << 40;"],
  ["x = LONG_MAX - g[u].size();", "x = LLONG_MAX - gaam::wide(g[u].size());"],
  ["long long x; long double y; long unsigned long w; // long"],
  ['#define ll long long\nputs("so long");'],
  ["template <size_t N> int size() const { return 0; }"],
])("%j is respelled as %j", (source, wide = source) => {
  expect(edited(source, widthEdits(new Source(source)))).toBe(wide);
});

import { expect, test } from "vitest";
import { edgeName } from "./graphs.ts";

test("parallel edges have names of their own, and a copy has its first equal's", () => {
  const list = [
    [0, 1, 5],
    [1, 2, 4],
    [1, 2, 7],
    [1, 2, 7],
  ];
  expect(list.map((edge) => edgeName(edge, list))).toEqual(["0-1", "1-2 (4)", "1-2 (7)", "1-2 (7)'"]);
  expect(edgeName([1, 2, 7], list)).toBe("1-2 (7)");
});

import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { noteProgress, progressIn } from "./progress.ts";

function storing(text) {
  const items = new Map([["gaam.progress.heap", text]]);
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  vi.stubGlobal("navigator", {});
  return items;
}

afterEach(() => vi.unstubAllGlobals());

test("version 1 opens whole, and a worse round does not replace a better", () => {
  storing(readFileSync(new URL("../../../tests/samples/progress-v1.json", import.meta.url), "utf8"));
  const kept = { isWatched: true, predicted: { right: 7, asked: 9 }, isRepaired: true, solved: null };
  expect(progressIn("heap")).toEqual({ ...kept, visitedAt: 1798200000000 });
  noteProgress("heap", { predicted: { right: 2, asked: 9 } });
  noteProgress("heap", { predicted: { right: 7, asked: 30 } });
  noteProgress("heap", {});
  expect(progressIn("heap")).toMatchObject(kept);
  noteProgress("heap", { predicted: { right: 9, asked: 9 } });
  expect(progressIn("heap").predicted).toEqual({ right: 9, asked: 9 });
});

test("a damaged record starts afresh, and a newer version's is left alone", () => {
  storing('{"version":');
  noteProgress("heap", { isWatched: true });
  expect(progressIn("heap")).toMatchObject({ isWatched: true, predicted: null, isRepaired: false });
  const items = storing('{"version":3}');
  noteProgress("heap", { isWatched: true });
  expect(items.get("gaam.progress.heap")).toBe('{"version":3}');
});

test("version 2 opens whole, and a later wrong submission does not undo an accepted one", () => {
  storing(readFileSync(new URL("../../../tests/samples/progress-v2.json", import.meta.url), "utf8"));
  const kept = { isWatched: true, predicted: { right: 7, asked: 9 }, isRepaired: false, solved: "accepted" };
  expect(progressIn("heap")).toEqual({ ...kept, visitedAt: 1798500000000 });
  noteProgress("heap", { solved: "tried" });
  expect(progressIn("heap")).toMatchObject(kept);
});

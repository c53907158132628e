import { readFileSync } from "node:fs";
import { test } from "vitest";
import { edgesOf } from "../../src/lesson/edge-list.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

test("bfs: gaam check tmp", async () => {
  for (const s of ["dijkstra", "dfs", "kruskal"]) {
    const r = await lessonRunner(s, "cpp");
    const now = await r();
    const old = await r({}, [
      readFileSync(`lessons/${s}/listing.cpp`, "utf8"),
      readFileSync(`/tmp/gr/old/${s}/listing.cpp`, "utf8"),
    ]);
    console.log(s, old.report.steps.total, now.report.steps.total);
    if (s !== "dijkstra") continue;
    for (const { run, tell } of [now, await r({ edges: edgesOf("0 1 2, 1 2 2, 0 2 4, 3 4 1") })])
      for (let i = 1; i <= run.steps; i++) {
        if (/0000000|e\+|INF/.test(tell(i))) console.log("SAY", i, tell(i));
        if (/"[^"]*(10000000000|e\+18)[^",]*"/.test(JSON.stringify(run.picture(i)))) console.log("PIC", i);
      }
  }
}, 300000);

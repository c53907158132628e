import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { openLesson } from "../src/cli/open-lesson.ts";
import { firstMismatch } from "../src/judge/output.ts";
import { plain } from "../src/locale/phrase.ts";
import { findingsOf } from "../src/run/findings.ts";
import { folderWith, removeFolders } from "./support/folders.ts";
import { sliceOf } from "./support/sweep.ts";
import { WRONG_RETURNS } from "./support/wrong-returns.ts";

afterAll(removeFolders);

const fileOf = (name, text) => join(folderWith({ [name]: text }), name);
const edited = (slug, from, to, name = "listing.py") => {
  const listing = readFileSync(`lessons/${slug}/${name}`, "utf8");
  expect(listing).toContain(from);
  return fileOf(name, listing.replace(from, to));
};
const open = (slug, listing, ...words) => openLesson(slug, words, { lang: "en", listing });
const told = (run) => findingsOf(run).map(({ text }) => plain(text, "en"));
const gaam = (...words) => spawnSync("node", ["bin/gaam.js", ...words], { encoding: "utf8" });

test.each([
  ["insertion-sort", "wrong_ins_short", "wrong-answer", "holds"],
  ["binary-search", "wrong_bs_return", "wrong-answer", "holds"],
  ["binary-search", "wrong_bs_stub", "wrong-answer", "unchecked"],
  ["knapsack", "wrong_knap_return", "wrong-answer", "holds"],
  ["dijkstra", "wrong_dij_parent", "wrong-answer", "holds"],
  ["dijkstra", "ok_dij_1e18", "accepted", "holds"],
  ["bishops", "ok_bish_plus", "accepted", "holds"],
  ["fast-power", "ok_pow_twostep", "accepted", "holds"],
  ["binary-search", "ok_bs_closed", "accepted", "broken"],
  ["bfs", "ok_bfs_head", "accepted", "broken"],
])("%s with %s: the verdict is %s, and the proof %s", async (slug, name, verdict, proof) => {
  const { run } = await open(slug, `tests/verdicts/${name}.py`);
  expect(run.judgement).toMatchObject({ verdict, proof });
  if (verdict === "wrong-answer") expect(run.judgement.earnsClosing).toBe(false);
});

test.each(sliceOf(WRONG_RETURNS, 48))(
  "a wrong return from $slug's $name exits with 1",
  ({ slug, name, source }) => {
    const { status, stdout } = gaam("run", slug, "--listing", fileOf(name, source));
    expect(stdout).toContain("✗ Wrong answer. It returns");
    expect(stdout).not.toContain("✓");
    expect(status).toBe(1);
  },
);

test("a wrong answer stands beside the right one, and the run opens where it is given", async () => {
  const { run } = await open("insertion-sort", "tests/verdicts/wrong_ins_short.py", "values=3 1 2");
  expect(told(run)).toEqual(["Wrong answer. It returns [1, 3, 2]; a right answer is [1, 2, 3]."]);
  expect(run.firstWrongStep).toBe(run.steps);
});

const ownDijkstra = (rounds) => `
def dijkstra(n, roads, start):
    far = [float("inf")] * n
    far[start] = 0
    for _ in range(${rounds}):
        for a, b, w in roads:
            far[a], far[b] = min(far[a], far[b] + w), min(far[b], far[a] + w)
    return far
`;

test("a listing with other names is judged, and tried on other inputs", async () => {
  const { run, examiner } = await open("dijkstra", fileOf("mine.py", ownDijkstra("n")));
  expect(run.judgement).toMatchObject({ verdict: "accepted", proof: "unchecked" });
  expect((await examiner.tryMany()).rejected).toBeUndefined();

  const lucky = gaam(
    "run",
    "dijkstra",
    "edges=0 1 4",
    "--listing",
    fileOf("mine.py", ownDijkstra(1)),
    "--json",
  );
  const { verdict, counterexample } = JSON.parse(lucky.stdout);
  expect([verdict, lucky.status]).toEqual(["accepted", 1]);
  const words = Object.entries(counterexample.input).map((pair) => pair.join("="));
  const again = await open("dijkstra", fileOf("mine.py", ownDijkstra(1)), ...words);
  expect(again.run.verdict).toBe("wrong-answer");
});

test.each([
  ["d + weight <= dist[v]", "otherWay"],
  ["dist[v] > weight + d", "mended"],
  ["dist[v] == inf", "remains"],
])("Dijkstra's repair %s is %s", async (repair, is) => {
  const { run, examiner } = await open("dijkstra", edited("dijkstra", "d + weight < dist[v]", repair));
  expect(await examiner.judgeRepair(run.input, run.judgement, () => {})).toMatchObject({ is });
});

test("an edit that loops stops within a million steps, and opens on its first broken one", async () => {
  const { run } = await open("binary-search", edited("binary-search", "middle + 1", "middle", "listing.cpp"));
  expect([run.verdict, run.steps]).toEqual(["time-limit", 1_000_000]);
  expect(run.firstWrongStep).toBeLessThan(100);
  expect(plain(run.narration(run.firstWrongStep), "en")).toMatch(/window/);
});

test("a lesson with no checker says that the answer is not judged", async () => {
  const folder = folderWith({
    "listing.py": "def twice(n):\n    return 2 * n\n",
    "mine.py": "def twice(n):\n    return 3 * n\n",
    "en.md": "---\ntitle: Twice\nentry: twice\ninputs:\n  n: 4\n---\n",
  });
  const { run } = await open(folder, join(folder, "mine.py"));
  expect([run.verdict, told(run)]).toEqual([
    undefined,
    ["The answer is not judged: this lesson has no check of answers."],
  ]);
});

test.each([
  ["total 60\n", "\u200ftotal \u202a60\u202c \u200e", undefined],
  ["می\u200cشود", "می\u200cشود\u200c", undefined],
  ["میشود", "می\u200cشود", { token: 1, expected: "می\u200cشود", printed: "میشود", offset: 2 }],
  ["1 61", "1 \u200f60", { token: 2, expected: "60", printed: "61", offset: 3 }],
  ["1", "1 2", { token: 2, expected: "2", printed: null, offset: 1 }],
])("%j against the expected %j", (printed, expected, mismatch) =>
  expect(firstMismatch(printed, expected)).toEqual(mismatch),
);

import fc from "fast-check";
import { expect, test } from "vitest";
import { edgesOf } from "../../src/lesson/edge-list.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc
  .tuple(fc.array(fc.tuple(fc.nat(), fc.boolean(), fc.nat(9)), { maxLength: 7 }), fc.nat())
  .map(([draws, root]) => {
    const list = draws
      .map(([above, isFlipped, rank], at) => ({ ends: [above % (at + 1), at + 1], isFlipped, rank }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ ends, isFlipped }) => [...(isFlipped ? ends.reverse() : ends), 1]);
    return { edges: { vertexCount: list.length + 1, list }, root: root % (list.length + 1) };
  });

await testLesson("tree-traversal", awkward);

const traverse = await lessonRunner("tree-traversal");

/** Walks along the first unused edge, or else steps back. */
function walk({ edges, root }) {
  const [unused, path, pre, post, enter, leave] = [[...edges.list], [root], [root], [], [], []];
  for (enter[root] = 0; path.length > 0; ) {
    const u = path.at(-1);
    const at = unused.findIndex(([a, b]) => a === u || b === u);
    if (at < 0) {
      leave[u] = pre.length;
      post.push(path.pop());
    } else {
      const [[a, b]] = unused.splice(at, 1);
      path.push(a + b - u);
      enter[a + b - u] = pre.push(a + b - u) - 1;
    }
  }
  return [pre, post, enter, leave];
}

test("it agrees with a walk round the tree", async () => {
  for (const input of fc.sample(awkward, { seed: 39, numRuns: 12 }))
    expect(JSON.parse(`[${(await traverse(input)).report.result.slice(1, -1)}]`)).toEqual(walk(input));
});

test.each(["0 1, 1 2, 2 0", "0 1, 1 0", "0 0", "0 1, 2 3"])(
  "%s is refused, as it is no tree",
  async (text) => {
    await expect(traverse({ edges: edgesOf(text) })).rejects.toThrow();
  },
);

test.each([
  ["visit(v, u)", "visit(v, parent)", "goesDown"],
  ["leave[u] = len(preorder)", "leave[u] = len(postorder)", "oneRange"],
  ["postorder.append(u)", "postorder.insert(0, u)", "childrenFirst"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await traverse({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
});

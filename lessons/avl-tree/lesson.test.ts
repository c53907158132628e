import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner, marksOf } from "../../tests/support/lessons.ts";

const awkward = fc.record({ keys: fc.array(fc.integer({ min: -4, max: 5 }), { maxLength: 10 }) });

await testLesson("avl-tree", awkward);

const avl = await lessonRunner("avl-tree");

/** A tree is known by its keys in an order that builds it. Balancing moves one key forward. */
function heightsBySearch(keys) {
  const sides = ([root, ...rest]) => [rest.filter((key) => key < root), rest.filter((key) => key > root)];
  const height = (order) => (order.length > 0 ? 1 + Math.max(...sides(order).map(height)) : 0);
  const taller = (order) => sides(order).sort((a, b) => height(b) - height(a));
  const mended = (order) => {
    if (order.length === 0) return order;
    const whole = [order[0], ...sides(order).flatMap(mended)];
    const [tall, short] = taller(whole);
    if (height(tall) - height(short) < 2) return whole;
    const [, middle] = [whole[0], tall[0], taller(tall)[0][0]].sort((a, b) => a - b);
    return [...new Set([middle, ...whole])];
  };
  let order = [];
  return keys.map((key) => {
    order = mended([...new Set([...order, key])]);
    return height(order);
  });
}

test("its heights are those of a tree that is rebuilt and measured anew", async () => {
  for (const input of fc.sample(awkward, { seed: 41, numRuns: 8 }))
    expect((await avl(input)).run.last.result.numbers()).toEqual(heightsBySearch(input.keys));
});

test("at every step of a double rotation, each key is drawn once in the tree, and in order", async () => {
  const { run } = await avl();
  for (let step = run.stepOfEvent("tipped:3"); step <= run.stepOfEvent("inserted:6"); step++) {
    const spots = run.picture(step).spots.toSorted((a, b) => a.x - b.x);
    expect(spots.map(({ name }) => name).join(" ")).toBe("10 20 30 40 50 60");
  }
  const arrowsAt = (event) =>
    marksOf(run.picture(run.stepOfEvent(event))).filter(
      ({ shape, fill }) => shape === "path" && fill === "now",
    );
  expect(["lift:6", "relinked:6", "inserted:9"].map((event) => arrowsAt(event).length)).toEqual([0, 2, 0]);
});

test.each([
  ["0 if key < node.key", "0 if key > node.key", "ordered"],
  ["< 2:", "< 3:", "balanced"],
  ["    measure(top)\n", "", "rotation"],
])("changing %j to %j breaks %s", async (from, to, id) => {
  const { report } = await avl({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
});

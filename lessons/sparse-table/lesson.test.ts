import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.array(fc.integer({ min: -3, max: 3 }), { maxLength: 9 }).chain((values) => {
  const index = fc.nat(Math.max(0, values.length - 1));
  const query = fc.tuple(index, index).map((ends) => ends.toSorted());
  return fc.array(query, { maxLength: values.length > 0 ? 4 : 0 }).map((queries) => ({ values, queries }));
});

await testLesson("sparse-table", awkward);

const rangeMinimums = await lessonRunner("sparse-table");

test("each answer is the first of its range's items, once they are sorted", async () => {
  for (const input of fc.sample(awkward, { seed: 63, numRuns: 10 })) {
    const wanted = input.queries.map(
      ([first, last]) => input.values.filter((_, at) => at >= first && at <= last).sort((a, b) => a - b)[0],
    );
    expect((await rangeMinimums(input)).run.last.result.numbers()).toEqual(wanted);
  }
});

test("a query that runs backwards is refused", async () => {
  await expect(rangeMinimums({ queries: [[3, 2]] })).rejects.toMatchObject({ field: "queries" });
});

test.each([
  ["[i + half]", "[i + 1]", "filled"],
  ["range(1, n.bit_length())", "range(1, n.bit_length() - 1)", "ready"],
  ["last - (1 << k) + 1", "first", "covered"],
  ["answers.append(min(left, right))", "answers.append(left)", "answered"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await rangeMinimums({ queries: [[2, 6]] }, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});

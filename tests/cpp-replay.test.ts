// A C++ program prints what it does under g++, and the trace holds the values that the program sees.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { recordProgram } from "../src/languages/node.ts";
import { runReport, stepReport } from "../src/run/report.ts";
import { expectShown } from "./support/cpp.ts";
import { IS_SWEEP, sliceOf } from "./support/sweep.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const inputOf = (name) => (existsSync(new URL(`${name}.in`, import.meta.url)) ? read(`${name}.in`) : "");
const contest = readdirSync(new URL("contest/", import.meta.url))
  .filter((name) => name.endsWith(".cpp"))
  .map((name) => `contest/${name.slice(0, -4)}`);

test.each(sliceOf(contest, 6))("%s", async (name) => {
  const { printed, trace } = await expectShown(read(`${name}.cpp`), inputOf(name));
  expect(printed).toBe(read(`${name}.out`));
  expect(trace.warnings).toEqual([]);
});

test.runIf(IS_SWEEP).each([1, 2, 3, 4])("every container, changed at random from seed %i", async (seed) => {
  await expectShown(read("programs/churn.cpp"), `${seed} 500`);
});

describe("the hard cases", () => {
  async function run(name) {
    const source = read(`cases/${name}.cpp`);
    const { trace } = await recordProgram({ language: "cpp", source, stdin: inputOf(`cases/${name}`) });
    expect(runReport(trace, "en")).toMatchObject({
      status: "finished",
      stdout: read(`cases/${name}.out`),
      warnings: [],
    });
    const lines = Array.from({ length: trace.stepCount }, (_, at) => trace.steps.line.get(at + 1));
    return {
      lines,
      on: (line) => lines.flatMap((each, at) => (each === line ? [stepReport(trace, at + 1, "en")] : [])),
    };
  }

  test("containers are values", async () => {
    const { on } = await run("containers");
    const long = '"a_word_too_long_for_the_short_string_buffer"';
    expect(on(26)[0].locals).toEqual({
      n: "4",
      lengths: "[4, 6, 4, 43]",
      counts: `{${long}: 1, "bishop": 1, "rook": 2}`,
      words: `[Word(text="rook", count=2), Word(text=${long}, count=1), Word(text="bishop", count=1)]`,
      distinct: "{4, 6, 43}",
      seen: "[false, false, false, false, true, false, false, false]",
    });
    expect([on(10)[0].locals.n, on(11)[0].writes, on(12)[0].locals.lengths]).toEqual([
      "unset",
      ["n"],
      "[?, ?, ?, ?]",
    ]);
    expect(on(18)[2]).toMatchObject({ reads: ['counts["rook"]'], writes: ['counts["rook"]'] });
    expect(on(22).at(-1).writes).toEqual(["words[0]", "words[1]"]);
  });

  test("macros step by the lines as written, and a huge array is named by the part that changed", async () => {
    const { lines, on } = await run("contest_macros");
    expect(lines.slice(5, 10)).toEqual([15, 16, 17, 18, 15]);
    expect(on(18).map(({ narration }) => narration.split(" ")[0])).toEqual([
      "adj[0]",
      "adj[1]",
      "adj[0]",
      "adj[2]",
    ]);
    expect(on(20)[0].writes).toEqual(["dist"]);
    expect(on(24)[1].locals).toMatchObject({ d: "3000000000", u: "1" });
    expect(lines.filter((line) => line === 30)).toHaveLength(5);
  });

  test("pointers are references, and a variable has no value before its line", async () => {
    const { on } = await run("linked_list");
    expect(on(10).map(({ locals }) => locals.rest)).toEqual([undefined, undefined, undefined, undefined]);
    expect(on(11)[1].locals.rest).toBe("Node(value=3, next=nullptr)");
    expect(on(12)[1]).toMatchObject({
      writes: ["head.next"],
      locals: { head: "Node(value=2, next=Node(value=1, next=nullptr))" },
    });
  });
});

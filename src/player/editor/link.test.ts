import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDraft } from "../storage/drafts.ts";
import { fragmentFor, sharedIn, sharedInPasted } from "./link.ts";
import { parseSetup, parseTests } from "./setup.ts";

const sample = (name) =>
  readFileSync(new URL(`../../../tests/samples/${name}`, import.meta.url), "utf8").trim();
const program = {
  language: "python",
  source: "a = [2, 1]\nprint(input(), 'سلام')\n",
  stdin: "7\n",
  call: "",
  expected: "7 سلام",
  tests: "",
  setup: "",
};
const shared = { ...program, choices: { a: { view: "heap", showing: "pinned" } }, step: 2 };

test("a link and a draft of version 1 still open", () => {
  expect(sharedIn(sample("link-v1.txt"))).toEqual({ ...shared, from: 1 });
  expect(parseDraft("id", sample("draft-v1.json"))).toMatchObject({ ...program, isBorrowed: true });
});

test("a link of version 2 and a draft of version 3 keep their tests and their search", () => {
  const link = sharedIn(sample("link-v2.txt"));
  expect(link).toMatchObject({ source: program.source, from: "input", keepsGoing: true, step: 2 });
  for (const { tests, setup } of [link, parseDraft("id", sample("draft-v3.json"))]) {
    expect(parseTests(tests).tests).toEqual([{ name: "1", input: "7\n", answer: "7 سلام\n" }]);
    expect(parseSetup(setup)).toMatchObject({
      sure: { source: "print(7)" },
      format: "1..9",
      tolerance: "1e-6",
    });
  }
});

test("any program comes back from its link", () => {
  const text = fc.string({ unit: "binary" });
  fc.assert(
    fc.property(text, text, (source, stdin) => {
      expect(sharedIn(fragmentFor({ ...shared, source, stdin }))).toEqual({ ...shared, source, stdin });
    }),
    { seed: 5 },
  );
});

test("a link that is cut anywhere is named as damaged, or is whole enough to give the same program", () => {
  const whole = fragmentFor({ ...shared, step: undefined });
  for (let length = 3; length < whole.length; length++)
    expect(["damaged", { ...shared, step: undefined }]).toContainEqual(sharedIn(whole.slice(0, length)));
  expect(sharedIn(whole.slice(0, 60))).toBe("damaged");
});

test("a newer link, and a small one that unpacks to a huge one, are named as such", () => {
  expect(sharedIn("#p=3abc")).toBe("newer");
  expect(sharedIn(`#p=1${gzipSync(Buffer.alloc(1e8, " ")).toString("base64url")}`)).toBe("large");
});

test("a Python Tutor link gives its code and its input", () => {
  const link = (mode) =>
    `https://pythontutor.com/render.html#code=x%20%3D%201%2B1%0Ay&curInstr=3&py=${mode}&rawInputLstJSON=%5B%224%22%5D`;
  expect(sharedInPasted(` ${link("311")}\n`)).toMatchObject({
    language: "python",
    source: "x = 1+1\ny",
    stdin: "4\n",
  });
  expect(sharedInPasted(link("cpp_g%2B%2B9.3.0")).language).toBe("cpp");
  expect(sharedInPasted(link("java"))).toBe("language");
  expect(sharedInPasted(`# see ${link("3")}`)).toBe(undefined);
});

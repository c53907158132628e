import { expect, test } from "vitest";
import { AT_HAND } from "./at-hand.ts";
import { fill, plain } from "./phrase.ts";

test("numbers take the reader's digits in prose and maths, and stay ASCII in code", () => {
  expect(fill("{n} `{n}` $ {m}$ {m}", { n: 12345, m: 10n ** 20n }, "fa")).toEqual([
    { text: "۱۲٬۳۴۵ " },
    { text: "12345", as: "code" },
    { text: " " },
    { text: " ۱۰۰٬۰۰۰٬۰۰۰٬۰۰۰٬۰۰۰٬۰۰۰٬۰۰۰", as: "maths" },
    { text: " ۱۰۰٬۰۰۰٬۰۰۰٬۰۰۰٬۰۰۰٬۰۰۰٬۰۰۰" },
  ]);
});

test("a word agrees with its number", () => {
  expect([0, 1, 2].map((n) => plain(fill("{n} {n|tile|tiles}", { n }, "en"), "en"))).toEqual([
    "0 tiles",
    "1 tile",
    "2 tiles",
  ]);
});

test("a value is never read as a template", () => {
  expect(fill("`{a}`", { a: "`{b}` $x$", b: 1 }, "en")).toEqual([{ text: "`{b}` $x$", as: "code" }]);
});

test("code is isolated in Persian plain text", () => {
  expect(plain(fill("خانه‌ی `(2, 5)`", {}, "fa"), "fa")).toBe("خانه‌ی \u2066(2, 5)\u2069");
});

test("each message has the same values in both languages, and Persian letters", () => {
  const { en, fa } = AT_HAND;
  const shown = (text) => new Set(text.match(/(?<=\{)\w+(?=\})/g));
  const used = (text) => new Set(text.match(/(?<=\{)\w+/g));
  const unlike = (values) =>
    Object.keys(en).filter((key) => `${[...values(fa[key])].sort()}` !== `${[...values(en[key])].sort()}`);
  expect(unlike(shown)).toEqual([]);
  // This one has its number only to choose an English word's form.
  expect(unlike(used)).toEqual(["solve.passed.samples"]);
  expect(Object.values(fa).join(" ")).not.toMatch(/[يك]/);
});

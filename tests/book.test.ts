// What must be true of the book as a whole. Each lesson's own tests are in its folder.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { loadBook } from "../src/book/book.ts";
import { foldForSearch, search } from "../src/locale/search.ts";
import { entryFor } from "../src/site/catalogue.tsx";

const { lessons: book } = await loadBook();
const hasCompiler = spawnSync("g++", ["--version"]).status === 0;

test.skipIf(!hasCompiler)("the C++ listings compile under g++ without a warning", () => {
  // In one unit, because g++ takes seconds over the header that each of them includes.
  const parts = book.map(
    ({ slug, listings }, index) => `namespace lesson${index} {\n#line 1 "${slug}"\n${listings.cpp}}`,
  );
  const input = ["#include <bits/stdc++.h>", ...parts].join("\n").replace(/(?<=\n)#include .*/g, "");
  const flags = ["-std=gnu++20", "-Wall", "-Wextra", "-fsyntax-only", "-xc++", "-"];
  expect(spawnSync("g++", flags, { input, encoding: "utf8" })).toMatchObject({ status: 0, stderr: "" });
});

test("the book has its 24 lessons in order", () => {
  expect(book.map(({ slug }) => slug).join(" ")).toBe(
    "tromino hanoi celebrity max-subarray binary-search two-pointers insertion-sort fast-power merge-sort " +
      "n-queens interval-scheduling stable-matching huffman fibonacci knapsack edit-distance lis bishops " +
      "bfs dfs dijkstra kruskal heap segment-tree",
  );
});

const entries = book.map((files) => ({ ...entryFor(files), slug: files.slug }));
const found = (query) => search(entries, query).map(({ slug }) => slug);

const NAMES = {
  tromino: "کاشی‌کاری با ترومینو|کاشی‌کاری|tromino tiling",
  hanoi: "برج هانوی|برج‌های هانوی|Hanoi",
  celebrity: "ستاره‌ی مشهور|celebrity problem",
  "max-subarray":
    "زیرآرایه‌ی بیشینه|بزرگ‌ترین زیردنباله‌ی متوالی|زیرآرایه با بیشترین مجموع|maximum subarray|kadane",
  "binary-search": "جست‌وجوی دودویی|باینری سرچ|binary search",
  "two-pointers": "دو اشاره‌گر|تو پوینتر|two pointers",
  "insertion-sort": "مرتب‌سازی درجی|اینزرشن سورت|insertion sort",
  "fast-power": "توان‌رسانی سریع|توان‌رسانی دودویی|محاسبه‌ی توان|تقسیم و غلبه|fast power",
  "merge-sort": "مرتب‌سازی ادغامی|مرج سورت|نابه‌جایی|وارونگی|تقسیم و حل|تقسیم و غلبه|inversion",
  "n-queens": "مسئله‌ی n وزیر|هشت وزیر|پس‌گرد|عقب‌گرد|بک‌ترک|N-Queens|backtracking",
  "interval-scheduling": "زمان‌بندی بازه‌ها|انتخاب فعالیت|حریصانه|گریدی|greedy",
  "stable-matching": "تطابق پایدار|گیل-شاپلی|ازدواج پایدار|گریدی",
  huffman: "کدگذاری هافمن|هافمن کدینگ|گریدی|Huffman coding",
  fibonacci: "فیبوناچی|به‌خاطرسپاری|ممویز کردن|برنامه‌نویسی پویا|دی‌پی|memoisation",
  knapsack: "کوله‌پشتی|برنامه‌ریزی پویا|دی‌پی|dynamic programming",
  "edit-distance": "فاصله‌ی ویرایش|تراز دنباله‌ها|فاصله‌ی ویرایشی|لون‌اشتاین|دی‌پی",
  lis: "بزرگ‌ترین زیردنباله‌ی افزایشی|طولانی‌ترین زیردنباله‌ی صعودی|LIS|longest increasing subsequence",
  bishops: "فیل‌ها|فیل روی صفحه‌ی شطرنج|دی‌پی",
  bfs: "جست‌وجوی سطح‌اول|جست‌وجوی اول سطح|بی‌اف‌اس|BFS",
  dfs: "جست‌وجوی عمق‌اول|جست‌وجوی اول عمق|دی‌اف‌اس|ترتیب توپولوژیک|مرتب‌سازی توپولوژیک|topological order",
  dijkstra: "دایکسترا|دکسترا|دایجسترا|کوتاه‌ترین مسیر|shortest path",
  kruskal:
    "کروسکال|کراسکال|درخت فراگیر کمینه|درخت پوشای کمینه|مجموعه‌های مجزا|DSU|minimum spanning tree|disjoint sets",
  heap: "هرم|هیپ|پشته|صف اولویت|priority queue",
  "segment-tree": "درخت بازه‌ای|درخت بازه‌ها|سگمنت تری|segment tree",
};

test.each(Object.entries(NAMES))(
  "a search finds %s by each of its names, however it is typed",
  (slug, names) => {
    for (const name of names.split("|")) {
      const arabic = name.replaceAll("ی", "ي").replaceAll("ک", "ك");
      const spellings = [name, arabic, ...[" ", ""].map((gap) => name.replaceAll("\u200c", gap))];
      for (const typed of [...spellings, name.replaceAll("ه‌ی ", "ه "), name.replaceAll("ه‌ی ", "هٔ ")])
        expect(found(typed), typed).toContain(slug);
    }
  },
);

test("a search finds only what matches", () => {
  expect(found("جستجوي دودويي")).toEqual(["binary-search"]);
  expect(found("sort merge")).toEqual(["merge-sort"]);
  expect(found("xylophone")).toEqual([]);
  expect(found(" ")).toHaveLength(book.length);
  expect(foldForSearch("رأسِ بـزرگ")).toBe("راسبزرگ");
});

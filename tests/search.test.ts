import { expect, test } from "vitest";
import { loadBook } from "../src/book/book.ts";
import { Finder } from "../src/search/finder.ts";
import { termsOf } from "../src/search/terms.ts";
import { searchEntries } from "../src/site/search-entries.ts";

const book = await loadBook();
const finder = new Finder(searchEntries(book));
const found = (query) => finder.find(query);

/** As students type them. Where several lessons would do, any of those may come first. */
const SEARCHES = {
  "Dijkstra's algorithm": "dijkstra",
  dijsktra: "dijkstra",
  djikstra: "dijkstra",
  دیکسترا: "dijkstra",
  "الگوریتم دایجسترا": "dijkstra",
  "کوتاهترین مسیر در گراف وزن دار": "dijkstra",
  "shortest path unweighted": "bfs",
  "الگوریتم کروسکال": "kruskal",
  "kruskals mst": "kruskal",
  "درخت پوشای مینیمم": "kruskal prim",
  "minimum spanning trees": "kruskal prim",
  "union find": "kruskal disjoint-sets",
  "مساله کوله پشتی": "knapsack",
  "کولهپشتی صفر و یک": "knapsack",
  "0/1 knapsack problem": "knapsack",
  napsack: "knapsack",
  DP: "fibonacci",
  "دی پی": "fibonacci",
  "dynamic programing": "fibonacci",
  "برنامه نویسی پویا": "fibonacci",
  memoization: "fibonacci",
  "سری فیبوناچی": "fibonacci",
  هیپ: "heap",
  heaps: "heap",
  "priority queue c++": "heap",
  "صف اولویت دار": "heap",
  "سگمنت تری": "segment-tree",
  segtree: "segment-tree",
  "range sum query with updates": "segment-tree fenwick-tree",
  "باینری سرچ": "binary-search",
  "جستجوی دودویی": "binary-search",
  "binary serach": "binary-search",
  lower_bound: "binary-search",
  "two sum": "two-pointers",
  "2 pointers": "two-pointers",
  "مرتب سازی درجی": "insertion-sort",
  mergesort: "merge-sort",
  "تعداد نابجایی ها": "merge-sort",
  "how to count inversions": "merge-sort",
  "توان سریع": "fast-power",
  "modular exponentiation": "fast-power",
  "8 queens": "n-queens",
  "هشت وزیر": "n-queens",
  "بک ترکینگ": "n-queens subsets",
  "activity selection problem": "interval-scheduling",
  "الگوریتم حریصانه": "interval-scheduling",
  "gale shapley": "stable-matching",
  "ازدواج پایدار": "stable-matching",
  "کد هافمن": "huffman",
  "hufman tree": "huffman",
  levenshtein: "edit-distance",
  "longest increasing subsequence nlogn": "lis",
  "بلندترین زیر دنباله صعودی": "lis",
  "kadanes algorithm": "max-subarray",
  "برجهای هانوی": "hanoi",
  "بی اف اس": "bfs",
  "پیمایش عمقی گراف": "dfs",
  toposort: "dfs",
  "detect cycle in directed graph": "dfs",
  "کاشی کاری": "tromino",
  "big o notation": "counting-steps",
  "برعکس کردن لینک لیست": "linked-list",
  "valid parentheses": "stack-brackets",
  "پارشال سام": "prefix-sums",
  "قضیه مستر": "master-theorem",
  "کوییک سورت": "quicksort",
  "kth smallest element": "quickselect",
  hashmap: "hash-table",
  "درخت avl": "avl-tree",
  DSU: "disjoint-sets",
  "خرد کردن پول": "coin-change",
  "ضرب زنجیره ای ماتریس ها": "interval-dp",
  "negative cycle detection": "bellman-ford floyd-warshall",
  فلوید: "floyd-warshall",
  "باینری سرچ روی جواب": "search-the-answer",
  "longest substring without repeating characters": "sliding-window",
  "number of islands": "flood-fill",
  "فروشنده دوره گرد": "bitmask-dp",
  "یال برشی": "bridges",
  scc: "strong-components",
  "مسیر اویلری": "euler-tour",
  "قطر درخت": "tree-diameter",
  "دی پی روی درخت": "tree-dp",
  lca: "binary-lifting",
  "next greater element": "monotonic-stack",
  فنویک: "fenwick-tree",
  "rmq o(1)": "sparse-table",
  "سگمنت لیزی": "lazy-segment-tree",
  "ب م م": "euclid",
  "prime numbers": "sieve",
  "ncr mod p": "binomials",
  "sprague grundy": "winning-positions",
  "مچینگ دوبخشی": "bipartite-matching",
  "max flow min cut": "max-flow",
  "rabin karp": "string-hashing",
  kmp: "prefix-function",
  "درخت ترای": "trie",
  "shoelace formula": "polygon-area",
  "کانوکس هال": "convex-hull",
  "line sweep": "sweep-line",
};

test("of 100 searches, at least 95 put the right lesson first", () => {
  const missed = Object.entries(SEARCHES).flatMap(([query, slugs]) =>
    slugs.split(" ").includes(found(query)[0]) ? [] : `${query}: ${found(query).slice(0, 3)}`,
  );
  expect(Object.keys(SEARCHES)).toHaveLength(100);
  expect(missed.length, missed.join("\n")).toBeLessThanOrEqual(5);
});

test("a lesson's title puts it first, and each of its other names finds it, however it is typed", () => {
  // A name may be its chapter's too, which finds all of that first.
  const longestChapter = Math.max(...book.chapters.map(({ lessons }) => lessons.length));
  const missed = [];
  for (const { slug, text } of book.lessons)
    for (const { words } of Object.values(text))
      for (const name of [words.title, ...words.keywords]) {
        const arabic = name.replaceAll("ی", "ي").replaceAll("ک", "ك");
        const spellings = [name, arabic, ...[" ", ""].map((gap) => name.replaceAll("\u200c", gap))];
        for (const typed of [...spellings, name.replaceAll("ه‌ی ", "ه "), name.replaceAll("ه‌ی ", "هٔ ")])
          if (
            !found(typed)
              .slice(0, name === words.title ? 1 : longestChapter)
              .includes(slug)
          )
            missed.push(`${typed}: ${found(typed)[0]}`);
      }
  expect(missed).toEqual([]);
});

test("a search finds a word that only an article has, a word half typed, and nothing for nonsense", () => {
  expect(found("Edsger")).toContain("dijkstra");
  expect(found("knaps")[0]).toBe("knapsack");
  expect(found("xylophone")).toEqual([]);
  expect(found("sort merge")[0]).toBe("merge-sort");
  expect(termsOf("رأسِ بـزرگ")).toEqual(["راس", "بزرگ"]);
});

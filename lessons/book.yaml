chapters:
  - id: foundations
    title: { fa: پایه‌ها, en: Foundations }
    keywords: [مقدمات, basics]
    lessons: [counting-steps, prefix-sums, linked-list, stack-brackets, queue, dynamic-array]
  - id: induction
    title: { fa: استقرا, en: Induction }
    lessons: [tromino, hanoi, celebrity, max-subarray]
  - id: searching
    title: { fa: جست‌وجو و مرتب‌سازی, en: Searching and sorting }
    lessons: [binary-search, search-the-answer, two-pointers, sliding-window, insertion-sort, counting-sort]
  - id: divide
    title: { fa: تقسیم و حل, en: Divide and conquer }
    keywords: [تقسیم و غلبه]
    lessons: [fast-power, merge-sort, master-theorem, quicksort, quickselect, sorting-bound]
  - id: structures
    title: { fa: داده‌ساختارها, en: Data structures }
    keywords: [ساختمان داده]
    lessons: [heap, heapsort, hash-table, binary-search-tree, avl-tree, disjoint-sets, monotonic-stack]
  - id: ranges
    title: { fa: پرسش روی بازه‌ها, en: Range queries }
    keywords: [کوئری بازه‌ای]
    lessons: [sparse-table, fenwick-tree, segment-tree, lazy-segment-tree]
  - id: backtracking
    title: { fa: پس‌گرد, en: Backtracking }
    keywords: [عقب‌گرد, بک‌ترک]
    lessons: [subsets, n-queens]
  - id: greedy
    title: { fa: الگوریتم‌های حریصانه, en: Greedy algorithms }
    keywords: [گریدی]
    lessons: [interval-scheduling, stable-matching, huffman]
  - id: dynamic
    title: { fa: برنامه‌نویسی پویا, en: Dynamic programming }
    keywords: [برنامه‌ریزی پویا, دی‌پی, DP]
    lessons:
      [
        fibonacci,
        grid-paths,
        coin-change,
        knapsack,
        lcs,
        edit-distance,
        lis,
        interval-dp,
        bitmask-dp,
        bishops,
      ]
  - id: graphs
    title: { fa: گراف, en: Graphs }
    lessons: [flood-fill, bfs, dfs, dag-dp, bridges, strong-components, euler-tour]
  - id: weighted
    title: { fa: گراف وزن‌دار, en: Weighted graphs }
    lessons: [dijkstra, bellman-ford, floyd-warshall, kruskal, prim]
  - id: trees
    title: { fa: درخت, en: Trees }
    lessons: [tree-traversal, tree-diameter, tree-dp, binary-lifting]
  - id: flows
    title: { fa: شار و تطابق, en: Flows and matchings }
    lessons: [bipartite-matching, max-flow]
  - id: numbers
    title: { fa: عدد و بازی, en: Numbers and games }
    keywords: [نظریه‌ی اعداد, number theory]
    lessons: [euclid, sieve, binomials, winning-positions]
  - id: strings
    title: { fa: رشته, en: Strings }
    lessons: [string-hashing, prefix-function, trie]
  - id: geometry
    title: { fa: هندسه, en: Geometry }
    keywords: [هندسه‌ی محاسباتی, computational geometry]
    lessons: [sweep-line, polygon-area, convex-hull]

routes:
  - title: { fa: یک ترم دانشگاه, en: A university term }
    summary:
      fa: درس داده‌ساختارها و الگوریتم‌ها، هفته به هفته.
      en: A course on data structures and algorithms, week by week.
    stages:
      - title: { fa: "هفته‌ی ۱: هزینه‌ی الگوریتم", en: "Week 1: what an algorithm costs" }
        lessons: [counting-steps, prefix-sums]
      - title: { fa: "هفته‌ی ۲: لیست، پشته و صف", en: "Week 2: lists, stacks and queues" }
        lessons: [linked-list, stack-brackets, queue, dynamic-array]
      - title: { fa: "هفته‌ی ۳: بازگشت و استقرا", en: "Week 3: recursion and induction" }
        lessons: [hanoi, tromino, celebrity, max-subarray]
      - title: { fa: "هفته‌ی ۴: جست‌وجو و مرتب‌سازی", en: "Week 4: searching and sorting" }
        lessons: [binary-search, two-pointers, insertion-sort]
      - title: { fa: "هفته‌ی ۵: تقسیم و حل", en: "Week 5: divide and conquer" }
        lessons: [fast-power, merge-sort, master-theorem]
      - title: { fa: "هفته‌ی ۶: باز هم مرتب‌سازی", en: "Week 6: more on sorting" }
        lessons: [quicksort, quickselect, sorting-bound, counting-sort]
      - title: { fa: "هفته‌ی ۷: هرم و درهم‌سازی", en: "Week 7: heaps and hashing" }
        lessons: [heap, heapsort, hash-table]
      - title: { fa: "هفته‌ی ۸: درخت‌های جست‌وجو", en: "Week 8: search trees" }
        lessons: [binary-search-tree, avl-tree]
      - title: { fa: "هفته‌ی ۹: پس‌گرد", en: "Week 9: backtracking" }
        lessons: [subsets, n-queens]
      - title: { fa: "هفته‌ی ۱۰: الگوریتم‌های حریصانه", en: "Week 10: greedy algorithms" }
        lessons: [interval-scheduling, huffman, stable-matching]
      - title: { fa: "هفته‌ی ۱۱: برنامه‌نویسی پویا", en: "Week 11: dynamic programming" }
        lessons: [fibonacci, coin-change, knapsack]
      - title: { fa: "هفته‌ی ۱۲: دنباله‌ها و بازه‌ها", en: "Week 12: sequences and intervals" }
        lessons: [lcs, edit-distance, lis, interval-dp]
      - title: { fa: "هفته‌ی ۱۳: پیمایش گراف", en: "Week 13: searching a graph" }
        lessons: [bfs, dfs, tree-traversal]
      - title: { fa: "هفته‌ی ۱۴: کوتاه‌ترین مسیر", en: "Week 14: shortest paths" }
        lessons: [dijkstra, bellman-ford, floyd-warshall]
      - title: { fa: "هفته‌ی ۱۵: درخت فراگیر کمینه", en: "Week 15: spanning trees" }
        lessons: [disjoint-sets, kruskal, prim]
  - title: { fa: المپیاد کامپیوتر, en: The olympiad }
    summary:
      fa: از اولین مسابقه تا مرحله‌های آخر، سطح به سطح.
      en: From a first contest to the final rounds, level by level.
    stages:
      - title: { fa: "سطح ۱: اولین مسابقه", en: "Level 1: a first contest" }
        lessons:
          [
            counting-steps,
            prefix-sums,
            insertion-sort,
            binary-search,
            two-pointers,
            stack-brackets,
            queue,
            euclid,
            sieve,
          ]
      - title: { fa: "سطح ۲: بازگشت و استقرا", en: "Level 2: recursion and induction" }
        lessons:
          [hanoi, tromino, celebrity, max-subarray, subsets, n-queens, flood-fill, fast-power, merge-sort]
      - title: { fa: "سطح ۳: ترفندهای پرکاربرد", en: "Level 3: everyday techniques" }
        lessons:
          [
            search-the-answer,
            hash-table,
            sliding-window,
            monotonic-stack,
            interval-scheduling,
            sweep-line,
            heap,
            huffman,
          ]
      - title: { fa: "سطح ۴: برنامه‌نویسی پویا", en: "Level 4: dynamic programming" }
        lessons:
          [
            fibonacci,
            grid-paths,
            coin-change,
            knapsack,
            lcs,
            lis,
            edit-distance,
            binomials,
            winning-positions,
          ]
      - title: { fa: "سطح ۵: گراف و درخت", en: "Level 5: graphs and trees" }
        lessons:
          [
            bfs,
            dfs,
            dag-dp,
            tree-traversal,
            tree-diameter,
            dijkstra,
            bellman-ford,
            floyd-warshall,
            disjoint-sets,
            kruskal,
            prim,
          ]
      - title: { fa: "سطح ۶: بازه‌ها، رشته‌ها و دی‌پی سخت‌تر", en: "Level 6: ranges, strings and harder DP" }
        lessons:
          [
            sparse-table,
            fenwick-tree,
            segment-tree,
            tree-dp,
            interval-dp,
            bitmask-dp,
            bishops,
            string-hashing,
            prefix-function,
            trie,
          ]
      - title: { fa: "سطح ۷: مرحله‌های آخر", en: "Level 7: the final rounds" }
        lessons:
          [
            lazy-segment-tree,
            binary-lifting,
            bridges,
            strong-components,
            euler-tour,
            stable-matching,
            bipartite-matching,
            max-flow,
            polygon-area,
            convex-hull,
          ]

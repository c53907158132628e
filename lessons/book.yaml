chapters:
  - id: induction
    title: { fa: استقرا, en: Induction }
    lessons: [tromino, hanoi, celebrity, max-subarray]
  - id: searching
    title: { fa: جست‌وجو و مرتب‌سازی, en: Searching and sorting }
    lessons: [binary-search, two-pointers, insertion-sort]
  - id: divide
    title: { fa: تقسیم و حل, en: Divide and conquer }
    keywords: [تقسیم و غلبه]
    lessons: [fast-power, merge-sort]
  - id: structures
    title: { fa: داده‌ساختارها, en: Data structures }
    keywords: [ساختمان داده]
    lessons: [heap, segment-tree]
  - id: backtracking
    title: { fa: پس‌گرد, en: Backtracking }
    keywords: [عقب‌گرد, بک‌ترک]
    lessons: [n-queens]
  - id: greedy
    title: { fa: الگوریتم‌های حریصانه, en: Greedy algorithms }
    keywords: [گریدی]
    lessons: [interval-scheduling, stable-matching, huffman]
  - id: dynamic
    title: { fa: برنامه‌نویسی پویا, en: Dynamic programming }
    keywords: [برنامه‌ریزی پویا, دی‌پی, DP]
    lessons: [fibonacci, knapsack, edit-distance, lis, bishops]
  - id: graphs
    title: { fa: گراف, en: Graphs }
    lessons: [bfs, dfs, dijkstra, kruskal]

routes:
  - title: { fa: یک ترم دانشگاه, en: A university term }
    summary:
      fa: درس طراحی الگوریتم‌ها، هفته به هفته.
      en: A course on algorithms, week by week.
    stages:
      - title: { fa: "هفته‌ی ۱: بازگشت و استقرا", en: "Week 1: recursion and induction" }
        lessons: [hanoi, tromino]
      - title: { fa: "هفته‌ی ۲: طراحی با استقرا", en: "Week 2: design by induction" }
        lessons: [celebrity, max-subarray]
      - title: { fa: "هفته‌ی ۳: جست‌وجو و مرتب‌سازی", en: "Week 3: searching and sorting" }
        lessons: [binary-search, two-pointers, insertion-sort]
      - title: { fa: "هفته‌ی ۴: تقسیم و حل", en: "Week 4: divide and conquer" }
        lessons: [fast-power, merge-sort]
      - title: { fa: "هفته‌ی ۵: صف اولویت", en: "Week 5: priority queues" }
        lessons: [heap]
      - title: { fa: "هفته‌ی ۶: پس‌گرد", en: "Week 6: backtracking" }
        lessons: [n-queens]
      - title: { fa: "هفته‌ی ۷: الگوریتم‌های حریصانه", en: "Week 7: greedy algorithms" }
        lessons: [interval-scheduling, huffman, stable-matching]
      - title: { fa: "هفته‌ی ۸: برنامه‌نویسی پویا", en: "Week 8: dynamic programming" }
        lessons: [fibonacci, knapsack]
      - title: { fa: "هفته‌ی ۹: دنباله‌ها", en: "Week 9: sequences" }
        lessons: [edit-distance, lis]
      - title: { fa: "هفته‌ی ۱۰: پیمایش گراف", en: "Week 10: searching a graph" }
        lessons: [bfs, dfs]
      - title: { fa: "هفته‌ی ۱۱: کوتاه‌ترین مسیر", en: "Week 11: shortest paths" }
        lessons: [dijkstra]
      - title: { fa: "هفته‌ی ۱۲: درخت فراگیر کمینه", en: "Week 12: spanning trees" }
        lessons: [kruskal]
  - title: { fa: المپیاد کامپیوتر, en: The olympiad }
    summary:
      fa: از اولین مسابقه تا مرحله‌های آخر، سطح به سطح.
      en: From a first contest to the final rounds, level by level.
    stages:
      - title: { fa: "سطح ۱: اولین مسابقه", en: "Level 1: a first contest" }
        lessons:
          [insertion-sort, binary-search, two-pointers, max-subarray, hanoi, n-queens, interval-scheduling]
      - title: { fa: "سطح ۲: استقرا، دی‌پی و گراف", en: "Level 2: induction, DP and graphs" }
        lessons: [tromino, celebrity, fast-power, merge-sort, fibonacci, knapsack, bfs, dfs]
      - title: { fa: "سطح ۳: الگوریتم‌های کلاسیک", en: "Level 3: the classics" }
        lessons: [heap, huffman, lis, edit-distance, dijkstra, kruskal]
      - title: { fa: "سطح ۴: مرحله‌های آخر", en: "Level 4: the final rounds" }
        lessons: [segment-tree, bishops, stable-matching]

samples:
  - input: |
      5 4
      2 3 7 8 11
      1 4 5 7
    output: |
      1
      6
      9
      12
edges:
  - |
    1 2
    1
    1 1000000000
  - |
    6 3
    1 2 3 4 5 6
    2 1 6
  - |
    2 4
    999999999 1000000000
    1 999999998 999999999 1000000000
large:
  - |
    n=10^5 q=50000
    row n of 1..10^9 sorted distinct
    row q of 1..10^9
  - |
    n=10^5 q=50000
    row n of 1..10^6 sorted distinct
    row q of 850000..910000

samples:
  - input: |
      9
      2 9 4 6 7 5 5 3 1
    output: |
      7
edges:
  - |
    1
    1000000000
  - |
    4
    7 7 7 7
  - |
    5
    5 4 3 2 1
  - |
    6
    1 2 3 3 2 1
large:
  - |
    n=100000
    row n of 1..10^9
  - |
    n=100000
    row n of 1..10^6 sorted

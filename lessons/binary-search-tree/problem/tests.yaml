samples:
  - input: |
      7
      5 2 8 4 3 2 7
    output: |
      1 2 2 3 4 2 3
edges:
  - |
    1
    1000000000
  - |
    4
    6 6 6 6
  - |
    7
    1 7 2 6 3 5 4
  - |
    6
    6 5 4 3 2 1
large:
  - |
    n=100000
    row n of 1..10^9 descending
  - |
    n=50000
    row n of 1..10^5

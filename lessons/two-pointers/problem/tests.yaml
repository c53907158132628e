samples:
  - input: |
      7
      2 7 3 9 6 4 3
    output: |
      24
edges:
  - |
    2
    1 1000000000
  - |
    5
    1 2 50 2 1
  - |
    6
    3 1 20 20 1 3
  - |
    5
    1000000000 1000000000 1000000000 1000000000 1000000000
large:
  - |
    n=150000
    row n of 1..10^9
  - |
    n=150000
    row n/2 of 1..10^9 sorted row n/2 of 1..10^9 descending

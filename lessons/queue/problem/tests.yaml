samples:
  - input: |
      5 2
      0 1 3 4 12
      4 3 5 2 1
    output: |
      4 7 -1 9 13
edges:
  - |
    4 1
    0 0 2 3
    2 1 2 1
  - |
    8 3
    5 5 5 5 8 8 8 8
    1 1 1 1 1 1 1 1
large:
  - |
    n=80000 65000
    row n of 0..10^8 sorted
    row n of 1..10^5
  - |
    n=50000 20
    row n of 0..10^9 sorted
    row n of 1..42000

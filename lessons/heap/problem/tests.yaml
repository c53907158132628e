samples:
  - input: |
      5
      0 1 3 7 20
      5 4 2 1 3
    output: |
      5 12 7 8 23
edges:
  - |
    1
    1000000000
    1000000
  - |
    5
    3 3 3 3 3
    2 1 2 1 2
  - |
    4
    0 1 2 12
    10 2 5 1
  - |
    3
    0 1 1
    5 3 2
large:
  - |
    n=40000
    row n of 0..10^9 sorted
    row n of 1..10^6
  - |
    n=40000
    row n of 0..10^6 sorted
    row n of 1..100

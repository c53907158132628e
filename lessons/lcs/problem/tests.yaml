samples:
  - input: |
      3 3 3
      2 3 10
      1 2 3
      3 1 2
    output: |
      20
edges:
  - |
    2 1 1
    4 7
    1
    2
  - |
    1 3 1
    5
    1 1 1
    1
  - |
    1 1 3
    1000000000
    1
    1 1 1
  - |
    4 4 4
    3 2 2 2
    1 2 3 4
    2 3 4 1
large:
  - |
    k=30 m=700 n=700
    row k of 1..10^9
    row m of 1..k
    row n of 1..k

samples:
  - input: |
      6 6
      1 2 4
      1 3 6
      2 3 3
      2 4 7
      3 5 8
      4 5 1
    output: |
      0 4 4 7 7 -1
edges:
  - |
    1 0
  - |
    3 1
    2 3 5
  - |
    4 5
    1 1 1
    1 2 1000000000
    2 1 999999999
    2 3 1000000000
    3 4 1
large:
  - |
    n=40000 m=48000
    graph n m connected weights 1..10^9

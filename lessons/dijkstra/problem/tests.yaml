samples:
  - input: |
      6 5 2
      1 5
      1 2 7
      1 3 2
      3 2 3
      2 4 1
      4 5 4
    output: |
      0 5 2 4 0 -1
edges:
  - |
    1 0 1
    1
  - |
    4 5 1
    1
    1 1 1
    1 2 1000000000
    2 3 1000000000
    3 2 999999999
    3 4 1000000000
large:
  - |
    n=30000 m=35000 k=10000
    row k of 1..n distinct
    graph n m connected weights 1..10^9
  - |
    n=30000 n-1 1
    n
    repeat n-1 as i: i i+1 10^8..10^9

samples:
  - input: |
      6 6
      5 3 7 1 2 8
      1 2
      2 3
      3 1
      3 4
      4 5
      6 5
    output: |
      11
edges:
  - |
    1 1
    7
    1 1
  - |
    3 0
    1000000000 1000000000 1000000000
  - |
    3 3
    5 4 1
    1 2
    2 1
    1 3
large:
  - |
    n=30000 m=55000
    row n of 1..10^9
    graph n m directed
  - |
    n=30000 n+999
    row n of 1..10^9
    repeat n-1 as i: i i+1
    repeat 1000: a=101..n a-100..a

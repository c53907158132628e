samples:
  - input: |
      5 5
      2 3 4 5 7
      1 2
      3 4
      4 5
      2 3
      1 3
    output: |
      21
      12
      9
      7
      7
edges:
  - |
    1 1
    5
    1 1
  - |
    3 5
    1000000000 1000000000 1000000000
    2 2
    1 2
    2 1
    3 2
    1 2
  - |
    5 5
    1 2 4 8 16
    1 1
    5 3
    2 4
    3 4
    1 2
large:
  - |
    n=30000 m=45000
    row n of 1..10^9
    graph n m connected
  - |
    n=30000 n-1
    row n of 1..10^9
    repeat n-1 as i:
      either:
        1 i+1
        i+1 1

samples:
  - input: |
      6 4 3
      1 2
      2 3
      3 4
      4 6
      4 2
      1 6
      1 5
    output: |
      3
      1
      4
  - input: |
      4 2 2
      1 2
      3 4
      2 3
      1 2
    output: |
      3
      -1
edges:
  - |
    2 0 3
    1 1
    2 1
    2 2
  - |
    6 7 3
    1 2
    1 3
    3 4
    4 5
    5 6
    2 5
    3 3
    4 4
    6 4
    2 6
large:
  - |
    n=30000 m=35000 q=30000
    graph n m connected
    repeat q: 1..n 1..n
  - |
    n=30000 n-1 q=30000
    repeat n-1 as i: i i+1
    repeat q: 1..n 1..n

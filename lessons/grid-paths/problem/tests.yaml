samples:
  - input: |
      3 4 1 3
      1 3
      2 2
      3 1
      1 4
    output: |
      1
      6
      7
edges:
  - |
    2 2 0 4
    1 1
    1 2
    2 1
    2 2
  - |
    3 3 1 2
    3 3
    2 2
    3 3
  - |
    5 4 3 3
    3 1
    1 2
    3 1
    4 1
    3 2
    5 3
large:
  - |
    n=300 m=300 k=3000 q=20000
    repeat k:
      2..n-1 2..m-1
    repeat q:
      1..n 1..m

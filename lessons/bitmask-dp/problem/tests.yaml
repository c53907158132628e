samples:
  - input: |
      4 1
      1 2
    output: |
      2
edges:
  - |
    2 0
  - |
    2 1
    2 1
  - |
    6 3
    2 3
    6 1
    4 5
  - |
    5 3
    3 1
    3 2
    3 5
large:
  - |
    n=15 m=8
    graph n m simple
  - |
    n=15 m=30
    graph n m simple

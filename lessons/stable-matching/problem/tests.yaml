samples:
  - input: |
      3
      1 2 3
      2 1 3
      1 2 3
      2 1 3
      1 2 3
      3 1 2
    output: |
      -1 -1 3
edges:
  - |
    1
    1
    1
  - |
    3
    2 3 1
    3 1 2
    1 2 3
    3 1 2
    1 2 3
    2 3 1
  - |
    4
    1 2 3 4
    2 1 4 3
    3 4 1 2
    4 3 2 1
    4 3 2 1
    3 4 1 2
    2 1 4 3
    1 2 3 4
large:
  - |
    n=250
    repeat n: permutation n
    repeat n: permutation n
  - |
    n=250
    repeat n: row n of 1..n distinct sorted
    repeat n: permutation n
